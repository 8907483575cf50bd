// The coach's buttons and its words during a game. The heat map is on the board itself.

import { askCoach } from "../actions.js";
import { h } from "../dom.js";
import { describeOdds, hintReason, hintedMove, likeliestCells } from "../game-text.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { button, icon } from "./widgets.js";

/** @import {Game} from "../protocol.js" */

export function coachButtons() {
  const { odds, isCoachThinking } = state;
  const toggleOdds = () => (odds ? update({ odds: null }) : askCoach("odds"));
  const busy = { "aria-busy": String(isCoachThinking) };
  return h("div.row", {},
    button([icon("hint"), t("hint")], () => askCoach("hint"), busy),
    button([icon("odds"), t("odds")], toggleOdds, { ...busy, "aria-pressed": String(!!odds) }),
  );
}

/** @param {Game} game */
export function advice(game) {
  const { hint, odds } = state;
  return (hint || odds) && h("section.card.advice", {},
    h("h2", {}, t("coach")),
    hint && h("div", {}, h("p.hint", {}, hintedMove(hint)), h("p", {}, hintReason(hint, game))),
    hint?.guards && h("p.muted", {}, t("risk-about")),
    odds && h("p.muted", {}, `${describeOdds(odds, game)} ${likeliestCells(odds)}`),
  );
}
