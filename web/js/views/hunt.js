// The hunt: its board, the distances to the diamonds, and buttons to step with.

import { exclusively, run } from "../commands.js";
import { h } from "../dom.js";
import { OFFSETS } from "../input.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { board, isAt } from "./board.js";
import { chanceLook } from "./field.js";
import { icon, iconButton } from "./widgets.js";

/** @import {Cell, Direction, Hunt} from "../protocol.js" */
/** @import {Looks} from "./board.js" */

const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(OFFSETS));
/** A diamond that may be in more cells than this is not drawn: it would cover the board. */
const MOST_GUESSES = 4;
/** Early on nearly any cell may hide a guard, and only the nearest matter. */
const MOST_RISKS = 8;

/** @param {Hunt} game @param {boolean} isLive whether the player can move on it */
export function hunt(game, isLive) {
  const [row, col] = game.hunter;
  /** @param {Cell} cell */
  const tap = (cell) => {
    const direction = directionTo(game, ...cell);
    // Until the hunter has moved, a second tap on that cell would be a step past it.
    if (direction) exclusively(async () => void (await run(direction)));
  };
  return board(game, {
    label: t("hunter-at", { row, col }),
    looks: (row, col) => looks(game, row, col),
    play: isLive && { tap },
    pieces: [h("span.piece", { style: { "--row": row, "--col": col } })],
  });
}

/** @param {Hunt} game @param {number} row @param {number} col */
function directionTo({ hunter }, row, col) {
  return DIRECTIONS.find((direction) => isAt(OFFSETS[direction], row - hunter[0], col - hunter[1]));
}

/** @param {Hunt} game @param {number} row @param {number} col @returns {Looks} */
function looks(game, row, col) {
  const { odds, hint } = state;
  const isHere = (/** @type {Cell | null} */ cell) => isAt(cell, row, col);
  const direction = directionTo(game, row, col);
  const chance = odds?.chances[row][col];
  const layout = game.layout ?? game.missed;
  const diamond = 1 + (layout?.findIndex((pair) => isHere(pair.diamond)) ?? -1);
  const guess = 1 + (hint?.diamonds?.findIndex((cells) => cells.length <= MOST_GUESSES && cells.some(isHere)) ?? -1);
  return [
    isHere(game.hunter) ? { words: t("hunter") } : !layout && trailLook(game, row, col),
    direction && { class: "near" },
    diamond > 0 && { class: "diamond", text: diamond, words: `${t("diamond")} ${diamond}` },
    guess > 0 && !chance && { class: "diamond guess", text: guess, words: t("maybe-diamond", { number: guess }) },
    layout?.some((pair) => isHere(pair.guard)) && { class: "guard", words: t("caught") },
    isHere(game.caught_at) && { class: "last" },
    hint?.guards?.slice(0, MOST_RISKS).some(isHere) && { class: "risky", words: t("maybe-guard") },
    !!chance && chanceLook(chance),
    direction && direction === hint?.direction && { class: "hinted", words: t("hint") },
  ];
}

/** @param {Hunt} game @param {number} row @param {number} col @returns {Looks[0]} */
export function trailLook({ trail }, row, col) {
  const isHere = (/** @type {Cell} */ cell) => isAt(cell, row, col);
  if (trail?.guards.some(isHere)) return { class: "guard", words: t("caught") };
  if (trail?.diamonds.some(isHere)) return { class: "diamond collected", words: t("diamond") };
  return trail?.walked.some(isHere) && { class: "walked", words: t("walked") };
}

/** @param {Hunt} game */
export function distances({ distances, earlier_distances, caught_at }) {
  return h("ol.distances", { "aria-label": t("distances") }, distances.map((steps, index) => {
    // Being sent back to the start by a guard is not a step, so it shows no trend.
    const change = steps === null || caught_at ? 0 : steps - (earlier_distances[index] ?? steps);
    const trend = change < 0 ? "nearer" : change > 0 && "further";
    return h("li", { class: steps === null ? "found" : trend },
      h("span.gem", { "aria-hidden": "true" }, index + 1),
      steps === null ? h("b", { role: "img", "aria-label": t("found") }, icon("check")) : h("b", {}, steps),
      trend && icon(change < 0 ? "down" : "up"),
    );
  }));
}

export function stepButtons() {
  return h("div.steps", {}, DIRECTIONS.map((direction) =>
    iconButton(direction, t(`${direction}-step`), () => run(direction), {
      class: direction === state.hint?.direction && "primary",
    }),
  ));
}
