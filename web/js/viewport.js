// Tracks which part of a board is scrolled into view. Ten thousand tiles are too many to render for each move.

import { update } from "./state.js";

/** @import {Cell} from "./protocol.js" */

/** This many cells are rendered beyond each edge, so that scrolling shows no gap. */
const OVERSCAN = 3;

/** The first and last row and column to render, and whether the board goes on below and to the right. */
export const viewport = { top: 0, bottom: 0, left: 0, right: 0, hasMoreBelow: false, hasMoreRight: false };

/** The cell that each board was last scrolled to. @type {WeakMap<Element, string>} */
const followed = new WeakMap();
const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => updateViewport(target)));

/**
 * Returns the props for the element that scrolls.
 * @param {Cell | null} cell is scrolled into view whenever it changes
 */
export function scrollingProps(cell) {
  return {
    onscroll: (/** @type {{target: Element}} */ { target }) => updateViewport(target),
    /** @param {Element} board */
    afterRender(board) {
      if (followed.get(board) === String(cell)) return;
      if (!followed.has(board)) {
        resizes.disconnect();
        resizes.observe(board);
      }
      followed.set(board, String(cell));
      if (cell) reveal(board, cell);
    },
  };
}

/**
 * Returns the width of the row numbers, and that of a cell.
 * @param {Element} board
 */
function measure(board) {
  const [corner, first] = board.querySelector(".board-row")?.children ?? [];
  return [corner, first].map((label) => label.getBoundingClientRect().width);
}

/** @param {Element} board */
function updateViewport(board) {
  if (!board.isConnected) return;
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = board;
  const [axis, size] = measure(board);
  const cellAt = (/** @type {number} */ offset) => Math.floor(offset / size);
  const fresh = {
    top: cellAt(scrollTop) - OVERSCAN,
    bottom: cellAt(scrollTop + clientHeight - axis) + OVERSCAN,
    left: cellAt(scrollLeft) - OVERSCAN,
    right: cellAt(scrollLeft + clientWidth - axis) + OVERSCAN,
    hasMoreBelow: board.scrollHeight - scrollTop - clientHeight > size / 2,
    hasMoreRight: board.scrollWidth - scrollLeft - clientWidth > size / 2,
  };
  if (JSON.stringify(fresh) === JSON.stringify(viewport)) return;
  Object.assign(viewport, fresh);
  update();
}

/**
 * Scrolls a cell to the middle. One that is partly in view stays where it is, since it may be under a finger.
 * @param {Element} board @param {Cell} cell
 */
function reveal(board, [row, col]) {
  const [axis, size] = measure(board);
  const centred = (/** @type {number} */ index, /** @type {number} */ start, /** @type {number} */ length) =>
    (index + 1) * size > start && index * size < start + length ? start : (index + 0.5) * size - length / 2;
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = board;
  board.scrollTo(centred(col, scrollLeft, clientWidth - axis), centred(row, scrollTop, clientHeight - axis));
}
