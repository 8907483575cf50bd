// Holds a live list's rows in place while the host points at it, so that a click reaches the row that they aimed at.

const HOLD_MS = 2000;

let pointer = { list: "", at: 0 };
/** @type {Map<string, any[]>} */
const drawn = new Map();

/** @param {Event} event a move of the pointer, or a key */
export function trackPointer({ target }) {
  const list = target instanceof Element && target.closest("[data-list]")?.getAttribute("data-list");
  pointer = { list: list || "", at: performance.now() };
}

/**
 * Returns the rows to render. While the host points at their list, each stays in its place, and only its figures
 * change.
 * @template T
 * @param {string} list the `data-list` of their element
 * @param {T[]} rows
 * @param {(row: T) => number | string} idOf
 * @returns {T[]}
 */
export function steadyRows(list, rows, idOf) {
  const held = pointer.list === list && performance.now() - pointer.at < HOLD_MS && drawn.get(list);
  const fresh = new Map(held ? rows.map((row) => [idOf(row), row]) : []);
  const shown = held ? held.map((row) => fresh.get(idOf(row)) ?? row) : rows;
  drawn.set(list, shown);
  return shown;
}

/**
 * The second half of a double click would land on whatever the first has brought under the pointer.
 * @param {MouseEvent} event
 */
export function ignoreSecondClick(event) {
  if (event.detail < 2 || !(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  event.stopPropagation();
}
