// Puts a review's findings into words.

import { inPercent } from "./format.js";
import { t } from "./texts.js";

/** @import {Choice, DuelLesson, EventData, Lesson, MistakeKind, MoveTarget, Praise, Review} from "./protocol.js" */

/**
 * Formats a figure with one decimal. It has a point in every language, since a comma would make it look like a cell.
 * @param {number} figure
 */
export function tenths(figure) {
  return figure.toFixed(1).replace("-0.0", "0.0");
}

/** @param {number} figure @param {string | null} variant */
function moves(figure, variant) {
  return t(variant ? "amount-digs" : "amount-steps", { amount: tenths(figure) });
}

/** @param {MoveTarget} move */
export function moveName({ direction, row, col }) {
  return direction ? t(`${direction}-step`).toLocaleLowerCase() : `${row},${col}`;
}

/** @param {Review} review */
export function describeSum({ variant, score, to_go, ...figures }) {
  const usual = moves(figures.usual, variant);
  const amount = tenths(Math.abs(figures.luck));
  const luck = figures.luck === 0 ? t("no-luck") : t(figures.luck > 0 ? "good-luck" : "bad-luck", { luck: amount });
  const cost = tenths(figures.cost);
  if (to_go === 0) return t("sum", { usual, cost, luck, score });
  return t("sum-unfinished", { usual, cost, luck, score, rest: tenths(to_go) });
}

/** @param {Praise} praise */
export function describePraise(praise) {
  return t(`${praise.kind}-praise`, { ...praise, number: "move" in praise ? praise.move : 0 });
}

/** @param {Lesson} lesson */
export function describeLesson({ move: number, game, choice }) {
  const own = moveName(choice);
  if (!choice.better) return t("no-lesson", { number, own });
  return t("lesson", { number, own, cost: moves(choice.cost, game.variant), better: moveName(choice.better) });
}

/** @param {Lesson} comment */
export function describeComment({ game, choice }) {
  const own = moveName(choice);
  if (!choice.better) return t("good-comment", { own });
  return t("costly-comment", { own, cost: moves(choice.cost, game.variant), better: moveName(choice.better) });
}

/** @param {MistakeKind} kind */
export function mistakeName(kind) {
  return t(`${kind.replace("_", "-")}-mistake`);
}

/** @param {Choice} choice */
export function describeReason(choice) {
  const { reason, better, chance } = choice;
  if (!reason || !better) return "";
  const [own, other] = reason.kind === "telling" ? [reason.own, reason.better] : [chance, better.chance];
  const name = reason.kind === "used_up" && reason.shows === 1 ? "used-up-one" : reason.kind.replace("_", "-");
  const why = t(`${name}-reason`, {
    cell: moveName(choice),
    better: moveName(better),
    own: inPercent(own),
    other: inPercent(other),
    ...("clue" in reason && { clue: reason.clue.join(","), shows: reason.shows }),
    ...("chance" in reason && { chance: inPercent(reason.chance) }),
    ...("diamond" in reason && { diamond: reason.diamond }),
  });
  return better.chance === 1 ? `${why} ${t("certain-treasure", { better: moveName(better) })}` : why;
}

/** @param {DuelLesson} lesson @param {string | null} name the player whose side is shown, if that is somebody else */
export function describeDuelLesson({ move: number, turn, row, col, clue, chance, chance_to_win, better }, name) {
  const [cell, odds, [was, now]] = [`${row},${col}`, inPercent(chance), chance_to_win.map(inPercent)];
  return [
    turn === "yours" && name
      ? t("named-dig", { number, name, cell, odds })
      : t(turn === "yours" ? "your-dig" : "their-dig", { number, cell, odds }),
    clue ? t("dig-missed", { clue }) : t(clue === 0 ? "dig-opened" : "dig-hit"),
    name ? t("named-chance-went", { name, was, now }) : t("chance-went", { was, now }),
    better ? t("better-dig", { better: better.join(",") }) : t("no-better-dig"),
  ].join(" ");
}

/** @param {EventData["retrying" | "puzzle"]} retrying */
export function describeRetry(retrying) {
  if (retrying.event === "puzzle") return t("puzzle-about");
  return t("retrying", { number: retrying.move, was: moveName(retrying.was) });
}

/**
 * Returns the cell that was dug at the first try. A hunt has none, and a puzzle does not tell it.
 * @param {EventData["retrying" | "puzzle"] | null} retrying @returns {import("./protocol.js").Cell | null}
 */
export function retriedCell(retrying) {
  const { row, col = 0 } = retrying?.event === "retrying" ? retrying.was : {};
  return row === undefined ? null : [row, col];
}

/** @param {EventData["puzzle_answer"]} answer */
function describePuzzleAnswer({ was, now }) {
  const own = moveName(now);
  if (now.better) return t("puzzle-missed", { own, cost: tenths(now.cost), better: moveName(now.better) });
  return t("puzzle-right", { own, was: moveName(was), cost: tenths(was.cost) });
}

/** @param {EventData["compared" | "puzzle_answer"]} compared */
export function describeComparison(compared) {
  if (compared.event === "puzzle_answer") return describePuzzleAnswer(compared);
  const { change, was, now } = compared;
  const [cost, before] = [tenths(now.cost), tenths(was.cost)];
  return t("compared", { change: t(`${change}-change`), own: moveName(now), cost, was: moveName(was), before });
}
