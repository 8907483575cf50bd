// Keys and fingers.

import { seek } from "./actions.js";
import { say } from "./commands.js";
import { state, update } from "./state.js";

/** @import {Cell, Direction, Field} from "./protocol.js" */

const LONG_PRESS_MS = 400;
/** A finger that moves further than this is not tapping. */
const SWIPE_PX = 24;

/** @type {Record<Direction, Cell>} */
export const OFFSETS = { left: [0, -1], up: [-1, 0], down: [1, 0], right: [0, 1] };
/** @type {Record<string, Direction | undefined>} */
const DIRECTIONS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
  KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right",
};
/** @type {Record<string, string | undefined>} */
const SEEKS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { scene, tab, finishedRound } = state;
  const isTyping = /** @type {Element} */ (event.target).closest("input, select, dialog");
  if (isTyping || event.ctrlKey || event.altKey || event.metaKey || !scene) return;
  const game = tab === "play" && scene.to_move && !finishedRound ? scene.game : null;
  const [direction, place] = [DIRECTIONS[event.code], SEEKS[event.key]];
  if (event.key === "/") {
    update({ isConsoleOpen: true, focus: ".console input" });
  } else if (tab === "play" && scene.replay && place) {
    seek(place);
  } else if (game?.variant && direction) {
    moveCursor(game, direction);
  } else if (game?.variant && event.key.toLowerCase() === "m") {
    say(`mark ${state.cursor.join(" ")}`);
  } else if (game && direction) {
    // Every step counts, so a key that is held takes only one.
    if (!event.repeat) say(direction);
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {Field} field @param {Direction} direction */
function moveCursor({ rows, cols }, direction) {
  const [row, col] = state.cursor.map((at, axis) => at + OFFSETS[direction][axis]);
  if (row >= 0 && row < rows && col >= 0 && col < cols) update({ cursor: [row, col] });
  update({ focus: ".board [tabindex='0']" });
}

/** @type {Element | null} */
let lastButton = null;

/**
 * The second half of a double tap must not fall on whatever the first has brought under the finger.
 * @param {MouseEvent} event
 */
export function ignoreStrayTap(event) {
  const button = /** @type {Element} */ (event.target).closest(".button:not(.stage *), .exit, .picture");
  if (event.detail > 1 && lastButton && lastButton !== button) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastButton = button;
  }
}

/** The press that is going on. It is kept here because each drawing makes new handlers. */
let press = { x: 0, y: 0, isTouch: false, isSpent: false, timer: 0 };

/**
 * The handlers for a board. Each press does one of these things at most.
 * @param {object} on
 * @param {(cell: Cell) => void} on.tap
 * @param {(cell: Cell) => void} [on.hold] a long press or a right click
 * @param {(direction: Direction) => void} [on.swipe]
 */
export function gestures({ tap, hold, swipe }) {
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
      const [right, down] = [event.clientX - press.x, event.clientY - press.y];
      if (!event.buttons || press.isSpent || Math.hypot(right, down) < SWIPE_PX) return;
      stopHolding();
      if (!swipe) return;
      press.isSpent = true;
      if (Math.abs(right) > Math.abs(down)) swipe(right > 0 ? "right" : "left");
      else swipe(down > 0 ? "down" : "up");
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
      // Android sends this after a long press, which the timer has seen to.
      if (hold && !press.isTouch) withCell(event, hold);
    },
  };
}

/** @param {Event} event @param {(cell: Cell) => void} act */
function withCell({ target }, act) {
  const place = /** @type {Element} */ (target).closest("[data-cell]")?.getAttribute("data-cell");
  if (place) act(/** @type {Cell} */ (place.split(",").map(Number)));
}
