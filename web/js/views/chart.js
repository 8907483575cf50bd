// Line charts of a player's latest scores and costs, of a game's cost and luck, and of the chance to win a duel.

import { h } from "../dom.js";
import { decimal, inPercent } from "../format.js";
import { tenths } from "../review-text.js";
import { t } from "../texts.js";

/** @import {Content} from "../dom.js" */
/** @import {DuelDig, ReviewedMove, Trend} from "../protocol.js" */

/** @typedef {(number | null)[]} Series two or more games, the oldest first, with null for one that was given up */

/** @param {Series} scores @param {number | null} average */
export function scoreChart(scores, average) {
  const label = t("recent-scores", { scores: listed(scores, String) });
  return gamesChart(scores, average, String, label, t("lower-is-better"));
}

/** @param {Series} costs @param {number | null} skill @param {Trend} trend */
export function costChart(costs, skill, trend) {
  const label = t("recent-costs", { costs: listed(costs, tenths) });
  return gamesChart(costs, skill, decimal, label, t("costs-trend", { trend: t(`${trend}-trend`) }));
}

/** @param {Series} series @param {(value: number) => string} format */
function listed(series, format) {
  return series.map((value) => (value === null ? t("given-up") : format(value))).join(", ");
}

/**
 * A game that was given up counts for far more than any other. It is only marked, or it would flatten the line.
 * @param {Series} series @param {number | null} mean @param {(value: number) => string} format
 * @param {string} label @param {string} words
 */
function gamesChart(series, mean, format, label, words) {
  const played = series.filter((value) => value !== null);
  const { x, y, line, dots, figure } = plot(played, series.length, format);
  const [first, last] = [series.findIndex((value) => value !== null), series.lastIndexOf(played[played.length - 1])];
  const marks = series.map((value, index) => (value === null ? `M${x(index)} -8V108` : "")).join("");
  const caption = h("figcaption.legend.muted", {},
    h("span", {}, words),
    marks && h("span", {}, h("i.given-up"), t("off-the-scale")),
  );
  // The mean counts those games too, and so may be off the scale itself.
  const isOnScale = mean !== null && Math.min(...played) <= mean && mean <= Math.max(...played);
  return figure(label, caption, [
    played.length > 0 && h("path.area", { d: `${line(series)}L${x(last)} 108H${x(first)}z` }),
    isOnScale && h("path.mean", { d: `M0 ${y(mean)}H100` }),
    marks && h("path.given-up", { d: marks }),
    h("path.line", { d: line(series) }),
    h("path.dots", { d: dots(series, () => true) }),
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

/** @param {string} label @param {DuelDig[]} digs @param {number} [turning] */
export function winChart(label, digs, turning) {
  const chances = [digs[0].chance_to_win[0], ...digs.map(({ chance_to_win }) => chance_to_win[1])];
  const { y, line, dots, figure } = plot([0, 1], chances.length, inPercent);
  return figure(label, h("figcaption.muted", {}, `${t("move")} 1–${digs.length}`), [
    h("path.mean", { d: `M0 ${y(0.5)}H100` }),
    h("path.line", { d: line(chances) }),
    h("path.dots.cost", { d: dots(chances, (index) => index === turning) }),
  ]);
}

/** @param {number[]} range all that has to fit @param {number} points @param {(value: number) => string} format */
function plot(range, points, format) {
  const [least, most] = [Math.min(...range), Math.max(...range)];
  const y = (/** @type {number} */ value) => (most > least ? (100 * (most - value)) / (most - least) : 50);
  const x = (/** @type {number} */ index) => (100 * index) / (points - 1);
  /** @param {Series} values @param {(index: number) => boolean} isWanted */
  const places = (values, isWanted = () => true) =>
    values.flatMap((value, index) => (value !== null && isWanted(index) ? `${x(index)} ${y(value)}` : []));
  const ends = range.length > 0 ? [...new Set([most, least])] : [];
  return {
    x,
    y,
    line: (/** @type {Series} */ values) => places(values).map((at, index) => (index ? "L" : "M") + at).join(""),
    /**
     * Each dot is a stroke of no length, which stays round however the chart is stretched.
     * @param {Series} values @param {(index: number) => boolean} isDotted
     */
    dots: (values, isDotted) => places(values, isDotted).map((at) => `M${at}h0`).join(""),
    /** @param {string} label @param {Content} caption @param {Content[]} paths */
    figure: (label, caption, paths) => h("figure.chart", {},
      h("div.scale", { "aria-hidden": "true" }, ends.map((end) => h("span", {}, format(end)))),
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label }, paths),
      caption,
    ),
  };
}
