// A review's findings, put into words from their data.

import { decimal, percent, t } from "./words.js";

/** @import {Choice, Comparison, EventData, Lesson, Aim, Praise, Review} from "./protocol.js" */

/** @param {Aim} move */
export function moveName({ direction, row, col }) {
  return direction ? t(`${direction}-step`).toLocaleLowerCase() : `${row},${col}`;
}

/** @param {Review} review */
export function sumInWords({ variant, score, to_go, ...figures }) {
  const usual = t(variant ? "usual-digs" : "usual-steps", { usual: decimal(figures.usual) });
  const amount = decimal(Math.abs(figures.luck));
  const luck = figures.luck === 0 ? t("no-luck") : t(figures.luck > 0 ? "good-luck" : "bad-luck", { luck: amount });
  const cost = decimal(figures.cost);
  if (to_go === 0) return t("sum", { usual, cost, luck, score });
  return t("sum-unfinished", { usual, cost, luck, score, rest: decimal(to_go) });
}

/** @param {Praise} praise */
export function praiseInWords(praise) {
  return t(`${praise.kind}-praise`, { ...praise, number: "move" in praise ? praise.move : 0 });
}

/** @param {Lesson} lesson */
export function lessonInWords({ move: number, choice }) {
  const own = moveName(choice);
  if (!choice.better) return t("no-lesson", { number, own });
  return t("lesson", { number, own, cost: decimal(choice.cost), better: moveName(choice.better) });
}

/** @param {Choice} choice */
export function reasonInWords({ reason, better, chance }) {
  if (!reason || !better) return "";
  const share = (/** @type {number} */ part) => t("percent", { number: percent(part) });
  const [own, other] = reason.kind === "telling" ? [reason.own, reason.better] : [chance, better.chance];
  const name = reason.kind === "used_up" && reason.shows === 1 ? "used-up-one" : reason.kind.replace("_", "-");
  return t(`${name}-reason`, {
    better: moveName(better),
    own: share(own),
    other: share(other),
    ...("clue" in reason && { clue: reason.clue.join(","), shows: reason.shows }),
    ...("chance" in reason && { chance: share(reason.chance) }),
    ...("diamond" in reason && { diamond: reason.diamond }),
  });
}

/** @param {EventData["retrying"]} retrying */
export function retryInWords({ move: number, was }) {
  return t("retrying", { number, was: moveName(was) });
}

/** @param {Comparison} comparison */
export function comparisonInWords({ change, was, now }) {
  const [cost, before] = [decimal(now.cost), decimal(was.cost)];
  return t("compared", { change: t(`${change}-change`), own: moveName(now), cost, was: moveName(was), before });
}
