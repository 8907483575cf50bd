// Line charts of a player's latest scores, of a game's cost and luck, and of the chance to win a duel.

import { h } from "../dom.js";
import { inPercent } from "../format.js";
import { tenths } from "../review-text.js";
import { t } from "../texts.js";

/** @import {Content} from "../dom.js" */
/** @import {DuelDig, ReviewedMove} from "../protocol.js" */

/**
 * @param {number[]} scores two or more, the oldest first
 * @param {number | null} average
 */
export function chart(scores, average) {
  const { y, line, dots, figure } = plot(scores, scores.length, String);
  return figure(t("recent-scores", { scores: scores.join(", ") }), h("figcaption.muted", {}, t("lower-is-better")), [
    h("path.area", { d: `${line(scores)}V108H0z` }),
    average !== null && h("path.mean", { d: `M0 ${y(average)}H100` }),
    h("path.line", { d: line(scores) }),
    h("path.dots", { d: dots(scores, () => true) }),
  ]);
}

/**
 * Charts the running totals of cost and luck, move by move.
 * @param {ReviewedMove[]} moves
 */
export function courseChart(moves) {
  const [costs, lucks] = /** @type {const} */ (["cost", "luck"]).map((name) => {
    let sum = 0;
    return [0, ...moves.map((move) => (sum += move[name]))];
  });
  const { y, line, dots, figure } = plot([...costs, ...lucks, 1], costs.length, tenths);
  const [cost, luck] = [`${t("cost")} ${tenths(costs[moves.length])}`, `${t("luck")} ${tenths(lucks[moves.length])}`];
  const legend = h("figcaption.legend", {},
    h("span", {}, h("i.cost"), t("cost")),
    h("span", {}, h("i.luck"), t("luck")),
    h("span.muted", {}, `${t("move")} 1–${moves.length}`),
  );
  return figure(`${t("through-the-game")}: ${cost}, ${luck}`, legend, [
    h("path.mean", { d: `M0 ${y(0)}H100` }),
    h("path.line.luck", { d: line(lucks) }),
    h("path.line.cost", { d: line(costs) }),
    h("path.dots.cost", { d: dots(costs, (index) => !!moves[index - 1]?.better) }),
  ]);
}

/** @param {DuelDig[]} digs @param {number} [turning] */
export function winChart(digs, turning) {
  const chances = [digs[0].chance_to_win[0], ...digs.map(({ chance_to_win }) => chance_to_win[1])];
  const { y, line, dots, figure } = plot([0, 1], chances.length, inPercent);
  return figure(t("through-the-duel"), h("figcaption.muted", {}, `${t("move")} 1–${digs.length}`), [
    h("path.mean", { d: `M0 ${y(0.5)}H100` }),
    h("path.line", { d: line(chances) }),
    h("path.dots.cost", { d: dots(chances, (index) => index === turning) }),
  ]);
}

/** @param {number[]} range all that has to fit @param {number} points @param {(value: number) => string} format */
function plot(range, points, format) {
  const [least, most] = [Math.min(...range), Math.max(...range)];
  const y = (/** @type {number} */ value) => (most > least ? (100 * (most - value)) / (most - least) : 50);
  /** @param {number} value @param {number} index */
  const at = (value, index) => `${(100 * index) / (points - 1)} ${y(value)}`;
  return {
    y,
    line: (/** @type {number[]} */ values) => `M${values.map(at).join("L")}`,
    /**
     * Each dot is a stroke of no length, which stays round however the chart is stretched.
     * @param {number[]} values @param {(index: number) => boolean} isDotted
     */
    dots: (values, isDotted) => values.map((it, index) => (isDotted(index) ? `M${at(it, index)}h0` : "")).join(""),
    /** @param {string} label @param {Content} caption @param {Content[]} paths */
    figure: (label, caption, paths) => h("figure.chart", {},
      h("div.scale", { "aria-hidden": "true" }, [...new Set([most, least])].map((end) => h("span", {}, format(end)))),
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label }, paths),
      caption,
    ),
  };
}
