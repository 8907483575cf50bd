// The coach's buttons, its words and its review. The heat map is on the board itself.

import { consult, showReviewed } from "../actions.js";
import { h } from "../dom.js";
import { state, update } from "../state.js";
import { percent, t } from "../words.js";
import { button, figures, icon } from "./parts.js";

/** @import {Game, Move, Review, ReviewedMove} from "../protocol.js" */

/** More rows than this help nobody. The figures still count every move. */
const MOST_ROWS = 200;

export function coachButtons() {
  const { odds, isCoachThinking } = state;
  const toggleOdds = () => (odds ? update({ odds: null }) : consult("odds"));
  const busy = { "aria-busy": String(isCoachThinking) };
  return h("div.row", {},
    button([icon("hint"), t("hint")], () => consult("hint"), busy),
    button([icon("odds"), t("odds")], toggleOdds, { ...busy, "aria-pressed": String(!!odds) }),
  );
}

export function advice() {
  const { hint, odds } = state;
  // What follows these in a hunt is lists of cells, which the board shows better.
  const [move, why] = hint?.text.split("\n") ?? [];
  return (hint || odds) && h("section.card.advice", {},
    h("h2", {}, t("coach")),
    hint && h("div", {}, h("p.hint", {}, move), h("p", {}, why)),
    hint?.guards && h("p.muted", {}, t("risk-about")),
    odds && h("p.muted", {}, odds.text),
  );
}

/** @param {Review} review @param {Game} game */
export function review({ result, score, par, par_kind, luck, left_out, rounds }, { variant }) {
  const signed = new Intl.NumberFormat(state.lang, { signDisplay: "exceptZero", maximumFractionDigits: 1 });
  const headings = ["#", t("move"), t(variant ? "odds" : "risk"), t("outcome")];
  const unlisted = rounds.reduce((sum, { moves }) => sum + Math.max(moves.length - MOST_ROWS, 0), left_out);
  /** @param {Review["rounds"][0]} round @param {number} index */
  const body = (round, index) => {
    const earlier = rounds.slice(0, index).reduce((sum, { score }) => sum + score, 0);
    const heading = `${t("round")} ${index + 1}: ${round.score} · ${t("par")} ${round.par}`;
    return h("tbody", {},
      rounds.length > 1 && h("tr", {}, h("th", { colspan: headings.length }, heading)),
      round.moves.slice(0, MOST_ROWS).map((move) => reviewedMove(move, earlier + move.number)),
    );
  };
  return h("section.card.review", {},
    h("h2", { tabindex: -1 }, t("review")),
    figures([[t("score"), score], [t("par"), par], [t("luck"), signed.format(luck)]]),
    h("p.muted", {}, t("review-about")),
    result === "abandoned" && h("p.muted", {}, t("abandoned")),
    par_kind !== "hinted" && h("p.muted", {}, t(`${par_kind}-par`)),
    h("div.moves", {}, h("table", {},
      h("thead", {}, h("tr", {}, headings.map((heading) => h("th", {}, heading)))),
      rounds.map(body),
    )),
    unlisted > 0 && h("p.muted", {}, t("left-out", { count: unlisted })),
  );
}

/** @param {ReviewedMove} move @param {number} numberInGame */
function reviewedMove(move, numberInGame) {
  const { outcome, better, exact } = move;
  const odds = (/** @type {Move} */ { chance }) => (exact ? "" : "~") + t("percent", { number: percent(chance) });
  const isShown = state.scene?.replay?.move === numberInGame;
  return h("tr", { class: isShown && "own", onclick: () => showReviewed(numberInGame) },
    h("td.muted", {}, move.number),
    h("td", {}, h("button.link", {}, name(move))),
    h("td", {}, odds(move)),
    h("td", {},
      outcome === "empty" || outcome === "moved" ? (move.clue ?? "") : h("b", {}, t(outcome)),
      move.wasted && h("small.problem", {}, t("wasted")),
      better && h("small.muted", {}, t("better", { move: `${name(better)} (${odds(better)})` })),
    ),
  );
}

/** @param {Move} move */
function name({ direction, row, col }) {
  return direction ? t(`${direction}-step`) : `${row},${col}`;
}
