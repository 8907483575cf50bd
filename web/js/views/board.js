// The grid that every game is drawn on, with the numbers of its rows and columns.

import { h } from "../dom.js";

/** @import {Content, Props} from "../dom.js" */
/** @import {Game} from "../protocol.js" */

const LARGE_AREA = 900;

/**
 * @param {Game} game
 * @param {Props} props
 * @param {(row: number, col: number) => Content} tile
 * @param {Content[]} pieces what moves above the tiles
 */
export function board({ rows, cols, round, table }, props, tile, ...pieces) {
  const count = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index);
  const label = (/** @type {number | string} */ text) => h("span.axis", { "aria-hidden": "true" }, text);
  const role = props.role === "grid" && "row";
  return h("div.board-frame", { class: rows * cols > LARGE_AREA && "large" },
    h("div.board", { ...props, key: `${table} ${round}`, style: { "--rows": rows, "--cols": cols } },
      h("div.board-row", { "aria-hidden": "true" }, label(""), count(cols).map(label)),
      count(rows).map((row) =>
        h("div.board-row", { role }, label(row), count(cols).map((col) => tile(row, col))),
      ),
      pieces,
    ),
  );
}

/**
 * Whether `cell` is that row and column.
 * @param {(number | undefined)[] | null | undefined} cell @param {number} row @param {number} col
 */
export function isAt(cell, row, col) {
  return cell?.[0] === row && cell[1] === col;
}
