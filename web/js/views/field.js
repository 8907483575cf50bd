// The board of dig and hotcold.

import { ask, say } from "../commands.js";
import { h } from "../dom.js";
import { gestures } from "../input.js";
import { state, update } from "../state.js";
import { percent, t } from "../words.js";
import { board, isAt } from "./board.js";

/** @import {Cell, Field, Tile} from "../protocol.js" */

/** @param {Field} game @param {boolean} isLive whether the player can move on it */
export function field(game, isLive) {
  /** @param {Cell} cell @param {boolean} isMark */
  const play = (cell, isMark) => {
    update({ cursor: cell });
    // A double click would otherwise be scolded for its second half.
    (isClosed(game.board[cell[0]][cell[1]]) ? say : ask)(`${isMark ? "mark" : "dig"} ${cell.join(" ")}`);
  };
  const handlers = gestures({ tap: (cell) => play(cell, state.isMarking), hold: (cell) => play(cell, true) });
  const props = {
    role: "grid",
    "aria-label": t("board"),
    class: [game.variant, isLive && "live", game.result].filter(Boolean).join(" "),
    ...(isLive && handlers),
  };
  return board(game, props, (row, col) => cell(game, row, col));
}

/** @param {Field} game @param {number} row @param {number} col */
function cell(game, row, col) {
  const { hint, cursor } = state;
  // A finished round lingers for a moment, while the odds are already the next one's.
  const odds = game === state.finishedRound ? null : state.odds;
  const tile = game.board[row][col];
  const chance = isClosed(tile) ? (odds?.chances[row]?.[col] ?? null) : null;
  const { text, ...look } = chance === null || tile === "mark" ? tileLook(tile) : chanceLook(chance);
  const classes = [
    look.class,
    isAt(game.last_dig, row, col) && "last",
    isAt([hint?.row, hint?.col], row, col) && "hinted",
  ];
  const spokenChance = chance === null ? "" : `, ${t("percent", { number: percent(chance) })}`;
  return h("button.tile", {
    role: "gridcell",
    class: classes.filter(Boolean).join(" "),
    style: look.style,
    tabindex: isAt(cursor, row, col) ? 0 : -1,
    "data-cell": `${row},${col}`,
    "aria-label": `${t("cell", { row, col })}: ${describe(tile)}${spokenChance}`,
  }, text);
}

/** @param {Tile} tile */
function isClosed(tile) {
  return tile === null || tile === "mark";
}

/** @param {Tile} tile */
function describe(tile) {
  if (typeof tile === "number") return tile;
  return t(tile === "mark" ? "marked" : (tile ?? "closed"));
}

/** @param {Tile} tile */
export function tileLook(tile) {
  if (typeof tile === "number") return { class: `clue clue-${tile}`, style: { "--clue": tile }, text: tile || "" };
  if (tile === "treasure") return { class: "treasure", text: "" };
  return tile === "mark" ? { class: "closed marked", text: "×" } : { class: "closed", text: "" };
}

/** @param {number} chance */
export function chanceLook(chance) {
  const strength = chance > 0.6 ? "likely" : "";
  return { class: `closed chance ${strength}`, style: { "--chance": chance }, text: percent(chance) };
}
