// The board of dig and hotcold.

import { run, tryRun } from "../commands.js";
import { inPercent, percent } from "../format.js";
import { speak } from "../notices.js";
import { retriedCell } from "../review-text.js";
import { isInDuel, state, update } from "../state.js";
import { t } from "../texts.js";
import { board, isAt } from "./board.js";

/** @import {Cell, Field, Tile} from "../protocol.js" */
/** @import {Look, Looks} from "./board.js" */

/** @param {Field} game @param {boolean} isLive whether the player can move on it */
export function field(game, isLive) {
  return board(game, {
    label: t("board"),
    looks: (row, col) => looks(game, row, col),
    play: isLive && {
      tap: (cell) => play(game, cell, state.isMarking ? "mark" : "dig"),
      hold: (cell) => play(game, cell, "mark"),
    },
    follow: (isLive && !state.compared && retriedCell(state.retrying)) || game.last_dig,
  });
}

/** @param {Field} game @param {Cell} cell @param {"dig" | "mark"} verb */
function play(game, cell, verb) {
  const tile = game.board[cell[0]][cell[1]];
  // The cursor is set without a render, which would only delay that of the reply.
  state.cursor = cell;
  if (tile === "mark" && verb === "dig") {
    update({ status: () => t("mark-is-safe") });
    speak(t("mark-is-safe"));
  } else if (verb === "dig" && isInDuel() && !state.viewState?.to_move) {
    // A dig out of turn is not sent. It could arrive just after the opponent's miss, and would then be made blind.
    update();
  } else {
    // A cell that is open already shows no error, since this may be the second half of a double click.
    (isClosed(tile) ? run : tryRun)(`${verb} ${cell.join(" ")}`);
  }
}

/** @param {Field} game @param {number} row @param {number} col @returns {Looks} */
function looks(game, row, col) {
  const { hint } = state;
  // A finished round lingers for a moment, while the odds are already the next one's.
  const odds = game === state.finishedRound ? null : state.odds;
  const tile = game.board[row][col];
  const chance = isClosed(tile) ? (odds?.chances[row]?.[col] ?? null) : null;
  return [
    { ...tileLook(tile), words: describe(tile) },
    game.missed?.some((cell) => isAt(cell, row, col)) && { class: "missed", text: "", words: t("missed") },
    chance !== null && chanceLook(chance),
    ownerLook(game, row, col),
    isAt(game.last_dig, row, col) && { class: "last" },
    game.their_last_digs?.some((cell) => isAt(cell, row, col)) && { class: "their-last", words: t("their-last") },
    isAt([hint?.row, hint?.col], row, col) && { class: "hinted", words: t("hint") },
  ];
}

/** @param {Field} game @param {number} row @param {number} col @returns {Look | false | undefined} */
export function ownerLook({ board, their_treasures }, row, col) {
  const isTheirs = board[row][col] === "treasure" && their_treasures?.some((cell) => isAt(cell, row, col));
  return isTheirs && { class: "theirs", words: t("theirs") };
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

/** @param {Tile} tile @returns {Look} */
export function tileLook(tile) {
  if (typeof tile === "number") {
    return { class: `clue clue-${tile}${tile > 99 ? " long" : ""}`, text: tile || "" };
  }
  if (tile === "treasure") return { class: "treasure" };
  return tile === "mark" ? { class: "closed marked", text: "×" } : { class: "closed" };
}

/** @param {number} chance @returns {Look} */
export function chanceLook(chance) {
  const number = percent(chance);
  const look = { style: { "--chance": chance }, text: number, words: inPercent(chance) };
  return { ...look, class: chance > 0.6 ? "chance likely" : "chance" };
}
