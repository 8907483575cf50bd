// A second try at a reviewed move or at a puzzle, and how it compares with the first.

import { askCoach } from "../actions.js";
import { runOnce } from "../commands.js";
import { h } from "../dom.js";
import { describeComparison, describeReason, describeRetry } from "../review-text.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { retryButton } from "./lesson.js";
import { button } from "./widgets.js";

/** @import {EventData} from "../protocol.js" */

function isPuzzle() {
  return state.retrying?.event === "puzzle" || state.compared?.event === "puzzle_answer";
}

export function secondTry() {
  const { retrying, compared } = state;
  return (compared || retrying) && h("section.card.second-try", {},
    h("h2", { tabindex: -1 }, t(isPuzzle() ? "puzzle" : "second-try")),
    compared ? outcome(compared) : retrying && h("p", {}, describeRetry(retrying)),
    // The review would give a puzzle's answer away.
    (compared || !isPuzzle()) && button(t(isPuzzle() ? "review-its-game" : "back-to-review"), () => askCoach("review")),
  );
}

/** @param {EventData["compared" | "puzzle_answer"]} compared */
function outcome(compared) {
  const { move, was, now } = compared;
  const explained = (/** @type {typeof now} */ choice) =>
    h("p", {}, `${describeComparison(compared)} ${describeReason(choice)}`);
  if (compared.event === "compared") return [explained(now), retryButton(move, false)];
  const days = compared.again_in_days;
  return [
    // A good answer is explained by what was wrong with the game's own move.
    explained(now.better ? now : was),
    h("p", {}, h("b", {}, days === null ? t("puzzle-solved") : t("puzzle-returns", { days }))),
    puzzleButton(t("next-puzzle"), true),
  ];
}

/** @param {string} label */
export function puzzleButton(label, isPrimary = false) {
  return button(label, () => runOnce("puzzle"), { class: isPrimary && "primary" });
}
