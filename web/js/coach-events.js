// Updates the page's state from the coach's events: advice, reviews, second tries and costs.

import { BOARD } from "./focus.js";
import { hintReason, hintedMove, likeliestCells } from "./game-text.js";
import { refreshList } from "./lists.js";
import { speak, toast } from "./notices.js";
import { describeComment, describeComparison, describeRetry, retriedCell } from "./review-text.js";
import { isInDuel, state, update } from "./state.js";

/** @import {EventData, Message} from "./protocol.js" */

/** @param {EventData["review" | "duel_review"]} review */
function onReview(review) {
  const picked = review.game_id && state.picked?.gameId === review.game_id ? state.picked : null;
  update({ review, picked, tab: "play", focus: picked ? ".opened .button" : ".review h1", isNewScreen: !picked });
}

/** @param {EventData["lesson" | "duel_lesson"]} lesson */
function onLesson(lesson) {
  update({ picked: state.review && { ...lesson, gameId: state.review.game_id } });
}

/** @param {EventData["retrying" | "puzzle"]} retrying */
function onSecondTry(retrying) {
  const status = () => describeRetry(retrying);
  update({ retrying, status, cursor: retriedCell(retrying) ?? state.cursor });
  speak(status());
}

/** @param {EventData["compared" | "puzzle_answer"]} compared */
function onCompared(compared) {
  // The server repeats this event after a reconnect.
  if (state.compared) return;
  const status = () => describeComparison(compared);
  update({ compared, status });
  speak(status());
}

/**
 * A cost comes whenever the coach has worked it out, and the player may have moved on by then.
 * @param {EventData["cost"]} cost @param {Message} viewState
 */
function onCost(cost, { game, to_move }) {
  const [text] = cost.text.split("\n");
  if (cost.game_id === game?.id) {
    update({ cost });
    speak(text);
  } else if (to_move || isInDuel()) {
    // A toast could cover the board, and speech would break into that of the moves.
    update({ earlierCost: text });
  } else {
    toast({ text });
  }
  if (state.tab === "me" || state.tab === "challenge") refreshList();
}

/** On a phone the coach's card is below the fold, but the status line is not. */
const isCoachOutOfSight = () => matchMedia("(max-width: 58rem)").matches;

/** @type {{[Name in keyof EventData]?: (event: EventData[Name], viewState: Message) => void}} */
export const COACH_HANDLERS = {
  odds(odds) {
    update({ odds });
    speak(likeliestCells(odds));
  },
  cell_odds(cellOdds) {
    update({ cellOdds });
    speak(cellOdds.text);
  },
  comment(comment) {
    const met = state.status;
    update({ comment, status: isCoachOutOfSight() ? () => `${met()} ${describeComment(comment)}` : met });
    speak(describeComment(comment));
  },
  review: onReview,
  duel_review: onReview,
  lesson: onLesson,
  duel_lesson: onLesson,
  retrying: onSecondTry,
  puzzle: onSecondTry,
  compared: onCompared,
  puzzle_answer: onCompared,
  hint(hint, { game }) {
    if (!game) return;
    const { row, col } = hint;
    const reason = () => hintReason(hint, game);
    update({ hint, status: isCoachOutOfSight() ? reason : state.status });
    // Moving the cursor scrolls the hinted cell into view, and gives it the keyboard's focus.
    if (row !== undefined && col !== undefined) update({ cursor: [row, col], focus: BOARD });
    speak(`${hintedMove(hint)}. ${reason()}`);
  },
  cost: onCost,
};
