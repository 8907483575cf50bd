// The coach's buttons and its words during a game. The heat map is on the board itself.

import { askCoach } from "../actions.js";
import { h } from "../dom.js";
import { describeOdds, hintReason, hintedMove, likeliestCells } from "../game-text.js";
import { describeComment, describeReason } from "../review-text.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { field } from "./modal.js";
import { button, form, icon } from "./widgets.js";

/** @import {Game} from "../protocol.js" */

export function coachButtons() {
  const { odds, isCoachThinking } = state;
  const toggleOdds = () => (odds ? update({ odds: null, cellOdds: null }) : askCoach("odds"));
  const busy = { "aria-busy": String(isCoachThinking) };
  return h("div.row", {},
    button([icon("hint"), t("hint")], () => askCoach("hint"), busy),
    button([icon("odds"), t("odds")], toggleOdds, { ...busy, "aria-pressed": String(!!odds) }),
  );
}

/** @param {Game} game */
export function advice(game) {
  const { hint, odds, cellOdds, comment } = state;
  return (hint || odds || cellOdds || comment) && h("section.card.advice", {},
    // A comment names the coach itself.
    h("h2", { class: comment && "unseen" }, t("coach")),
    comment && h("p.comment", {}, h("b", {}, describeComment(comment)), " ", describeReason(comment.choice)),
    hint && h("div", {}, h("p.hint", {}, hintedMove(hint)), h("p", {}, hintReason(hint, game))),
    hint?.guards && h("p.muted", {}, t("risk-about")),
    odds && h("p.muted", {}, `${describeOdds(odds, game)} ${likeliestCells(odds)}`),
    (odds || cellOdds) && cellQuestion(game),
    cellOdds && h("p.working", {}, cellOdds.text),
  );
}

/**
 * Asks how one cell's chance is counted. The cell is typed, because a tap on it would be a move.
 * @param {Game} game
 */
function cellQuestion({ rows, cols }) {
  /** @param {string} name @param {number} length */
  const coordinate = (name, length) =>
    field(t(name), { name, type: "number", min: 0, max: length - 1, required: true });
  return form(({ row, col }) => askCoach(`odds ${Number(row)} ${Number(col)}`), { class: "row cell-question" },
    coordinate("row", rows),
    coordinate("col", cols),
    h("button.button", {}, t("explain")),
  );
}
