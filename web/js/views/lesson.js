// One move of a review: why another was better, the board as it was, and a way to try it again.

import { runOnce } from "../commands.js";
import { h } from "../dom.js";
import { OFFSETS } from "../input.js";
import { describeLesson, describeReason } from "../review-text.js";
import { t } from "../texts.js";
import { isAt, sketch } from "./board.js";
import { ownerLook, tileLook } from "./field.js";
import { distances, trailLook } from "./hunt.js";
import { button, icon } from "./widgets.js";

/** @import {Cell, Game, Lesson, Move} from "../protocol.js" */

/** @param {Lesson} lesson @param {boolean} isFirst */
export function lessonView(lesson, isFirst = false) {
  return h("div.lesson", {}, explanation(lesson), retryButton(lesson.move, isFirst));
}

/** @param {Lesson} lesson */
export function explanation(lesson) {
  const { move: number, game, choice } = lesson;
  const [own, better] = [cellOf(choice, game), choice.better && cellOf(choice.better, game)];
  const clue = choice.reason && "clue" in choice.reason ? choice.reason.clue : null;
  return [
    h("p", {}, h("b", {}, describeLesson(lesson)), " ", describeReason(choice)),
    !game.variant && distances(game),
    ...boardBefore(game, number, { own, better, clue }, t("chosen")),
  ];
}

/**
 * A sketch of the board before a move, and its legend.
 * @param {Game} game @param {number} number
 * @param {{own: Cell, better: Cell | null, clue?: Cell | null}} cells @param {string} ownLabel
 */
export function boardBefore(game, number, { own, better, clue = null }, ownLabel) {
  return [
    sketch(game, t("board-before", { number }), [own, better, clue].filter((cell) => !!cell), (row, col) => [
      plainLook(game, row, col),
      game.variant && ownerLook(game, row, col),
      isAt(clue, row, col) && { class: "last" },
      isAt(own, row, col) && { class: "own-move" },
      isAt(better, row, col) && { class: "better-move" },
    ]),
    h("p.legend", { "aria-hidden": "true" },
      h("span", {}, h("i.own-move"), ownLabel),
      better && h("span", {}, h("i.better-move"), t("coachs")),
    ),
  ];
}

/** @param {number} number @param {boolean} isPrimary */
export function retryButton(number, isPrimary) {
  const label = [icon("again"), t("retry", { number })];
  return button(label, () => runOnce(`retry ${number}`), { class: isPrimary && "primary" });
}

/** @param {Game} game @param {number} row @param {number} col */
function plainLook(game, row, col) {
  if (game.variant) return tileLook(game.board[row][col]);
  return isAt(game.hunter, row, col) ? { class: "hunter" } : trailLook(game, row, col);
}

/** @param {Move} move @param {Game} game as it was before the move @returns {Cell} */
function cellOf({ direction, row = 0, col = 0 }, game) {
  if (game.variant || !direction) return [row, col];
  return [game.hunter[0] + OFFSETS[direction][0], game.hunter[1] + OFFSETS[direction][1]];
}
