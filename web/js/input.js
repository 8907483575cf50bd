// Keyboard, mouse and touch input on a board.

import { seek } from "./actions.js";
import { run } from "./commands.js";
import { isAccidentalKey } from "./double-press.js";
import { isInDuel, state, update } from "./state.js";

/** @import {Cell, Direction, Game} from "./protocol.js" */

const LONG_PRESS_MS = 400;
/** A finger that moves further than this is not tapping. */
const SLIP_PX = 24;

/** @type {Record<Direction, Cell>} */
export const OFFSETS = { left: [0, -1], up: [-1, 0], down: [1, 0], right: [0, 1] };
/** @type {Record<string, Direction | undefined>} */
const DIRECTIONS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right",
};
/** @type {Record<string, string | undefined>} */
const SEEKS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };
/** @type {Record<string, Cell | undefined>} */
const JUMPS = { Home: [0, -Infinity], End: [0, Infinity], PageUp: [-10, 0], PageDown: [10, 0] };

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { viewState, tab, review, finishedRound } = state;
  const target = /** @type {Element} */ (event.target);
  if (isAccidentalKey(event)) return event.preventDefault();
  const jump = target.matches(".board .tile") && JUMPS[event.key];
  const isToCorner = event.ctrlKey && jump && jump[1];
  const isBrowsers = (event.ctrlKey && !isToCorner) || event.altKey || event.metaKey;
  if (target.closest("input, select, dialog") || isBrowsers || !viewState) return;
  const game = tab === "play" && !review ? (finishedRound ?? viewState.game) : null;
  const isLive = (viewState.to_move || isInDuel()) && !finishedRound;
  const [direction, place] = [DIRECTIONS[event.code], SEEKS[event.key]];
  if (event.key === "/") {
    update({ isCommandBoxOpen: true, focus: ".console input" });
  } else if (game && viewState.replay && place) {
    seek(place);
  } else if (game && isLive && !game.variant && direction) {
    if (!event.repeat) run(direction);
  } else if (game && (isLive || target.closest(".board")) && direction) {
    moveCursor(game, OFFSETS[direction]);
  } else if (game && jump) {
    moveCursor(game, isToCorner ? [jump[1], jump[1]] : jump);
  } else if (game?.variant && isLive && event.key.toLowerCase() === "m") {
    if (!event.repeat) run(`mark ${cursorOn(game).join(" ")}`);
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * Clamps a cell to the board. The cursor may be outside it, since a replay may have a smaller board than the game under
 * it.
 * @param {Game} game @param {number[]} cell
 * @returns {Cell}
 */
export function cursorOn({ rows, cols }, [row, col] = state.cursor) {
  return [Math.max(Math.min(row, rows - 1), 0), Math.max(Math.min(col, cols - 1), 0)];
}

/** @param {Game} game @param {Cell} offset */
function moveCursor(game, offset) {
  const next = cursorOn(game).map((at, axis) => at + offset[axis]);
  update({ cursor: cursorOn(game, next), focus: ".board [tabindex='0']" });
}

/** The press that is under way. It is kept here because each render makes new handlers. */
let press = { x: 0, y: 0, isTouch: false, isSpent: false, timer: 0 };

/**
 * The handlers for a board. Each press does one of these things at most, and a swipe only scrolls.
 * @param {object} on
 * @param {(cell: Cell) => void} on.tap
 * @param {(cell: Cell) => void} [on.hold] a long press or a right click
 */
export function gestures({ tap, hold }) {
  const stopHolding = () => clearTimeout(press.timer);
  return {
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      stopHolding();
      const isTouch = event.pointerType !== "mouse";
      press = { x: event.clientX, y: event.clientY, isTouch, isSpent: false, timer: 0 };
      if (!isTouch || !hold) return;
      press.timer = setTimeout(() => {
        press.isSpent = true;
        withCell(event, hold);
      }, LONG_PRESS_MS);
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP_PX) stopHolding();
    },
    onpointerup: stopHolding,
    onpointercancel: stopHolding,
    /** @param {MouseEvent} event */
    onclick(event) {
      const isFromKeyboard = event.detail === 0;
      if (isFromKeyboard || !press.isSpent) withCell(event, tap);
    },
    /** @param {MouseEvent} event */
    oncontextmenu(event) {
      event.preventDefault();
      // Android also sends this event after a long press, which the timer has handled already.
      if (hold && !press.isTouch) withCell(event, hold);
    },
  };
}

/** @param {Event} event @param {(cell: Cell) => void} act */
function withCell({ target }, act) {
  const place = /** @type {Element} */ (target).closest("[data-cell]")?.getAttribute("data-cell");
  if (place) act(/** @type {Cell} */ (place.split(",").map(Number)));
}
