// The coach's buttons and its words during a game. The heat map is on the board itself.

import { consult } from "../actions.js";
import { h } from "../dom.js";
import { state, update } from "../state.js";
import { hintedMove, hintsReason, likeliestCells, oddsInWords } from "../wording.js";
import { t } from "../words.js";
import { button, icon } from "./parts.js";

/** @import {Game} from "../protocol.js" */

export function coachButtons() {
  const { odds, isCoachThinking } = state;
  const toggleOdds = () => (odds ? update({ odds: null }) : consult("odds"));
  const busy = { "aria-busy": String(isCoachThinking) };
  return h("div.row", {},
    button([icon("hint"), t("hint")], () => consult("hint"), busy),
    button([icon("odds"), t("odds")], toggleOdds, { ...busy, "aria-pressed": String(!!odds) }),
  );
}

/** @param {Game} game */
export function advice(game) {
  const { hint, odds } = state;
  return (hint || odds) && h("section.card.advice", {},
    h("h2", {}, t("coach")),
    hint && h("div", {}, h("p.hint", {}, hintedMove(hint)), h("p", {}, hintsReason(hint, game))),
    hint?.guards && h("p.muted", {}, t("risk-about")),
    odds && h("p.muted", {}, `${oddsInWords(odds, game)} ${likeliestCells(odds)}`),
  );
}
