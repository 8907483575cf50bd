// Which part of a board is scrolled into sight. Ten thousand tiles are too many to draw for each move.

import { update } from "./state.js";

/** @import {Cell} from "./protocol.js" */

/** Cells that are drawn beyond each edge, so that scrolling meets no gap. */
const SPARE = 3;

/** The first and last row and column to draw, and whether the board goes on below and to the right. */
export let sight = { top: 0, bottom: 0, left: 0, right: 0, hasMoreBelow: false, hasMoreRight: false };

/** The cell that each board was last scrolled to. @type {WeakMap<Element, string>} */
const followed = new WeakMap();
const resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => look(target)));

/**
 * The props for the element that scrolls.
 * @param {Cell | null} cell is brought into sight whenever it changes
 */
export function scrolling(cell) {
  return {
    onscroll: (/** @type {{target: Element}} */ { target }) => look(target),
    /** @param {Element} board */
    drawn(board) {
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

/** The width of the numbers along the edge, and of a cell. @param {Element} board */
function measure(board) {
  const [corner, first] = board.querySelector(".board-row")?.children ?? [];
  return [corner, first].map((label) => label.getBoundingClientRect().width);
}

/** @param {Element} board */
function look(board) {
  if (!board.isConnected) return;
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = board;
  const [axis, size] = measure(board);
  const cellAt = (/** @type {number} */ offset) => Math.floor(offset / size);
  const fresh = {
    top: cellAt(scrollTop) - SPARE,
    bottom: cellAt(scrollTop + clientHeight - axis) + SPARE,
    left: cellAt(scrollLeft) - SPARE,
    right: cellAt(scrollLeft + clientWidth - axis) + SPARE,
    hasMoreBelow: board.scrollHeight - scrollTop - clientHeight > size / 2,
    hasMoreRight: board.scrollWidth - scrollLeft - clientWidth > size / 2,
  };
  if (JSON.stringify(fresh) === JSON.stringify(sight)) return;
  sight = fresh;
  update();
}

/**
 * A cell that is partly in sight stays where it is, since it may be under a finger.
 * @param {Element} board @param {Cell} cell
 */
function reveal(board, [row, col]) {
  const [axis, size] = measure(board);
  const centred = (/** @type {number} */ index, /** @type {number} */ start, /** @type {number} */ length) =>
    (index + 1) * size > start && index * size < start + length ? start : (index + 0.5) * size - length / 2;
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = board;
  board.scrollTo(centred(col, scrollLeft, clientWidth - axis), centred(row, scrollTop, clientHeight - axis));
}
