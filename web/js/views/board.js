// The grid that every game is drawn on, with the numbers of its rows and columns.

import { h } from "../dom.js";
import { cursorOn, gestures } from "../input.js";
import { update } from "../state.js";
import { t } from "../texts.js";
import { scrollingProps, viewport } from "../viewport.js";

/** @import {Content, Props} from "../dom.js" */
/** @import {Cell, Game} from "../protocol.js" */

/**
 * One thing that a cell shows. A cell has the classes, styles and words of all its looks, and the last one's text.
 * @typedef {{class?: string, style?: Props, text?: string | number, words?: string | number}} Look
 * @typedef {(Look | false | null | undefined)[]} Looks
 */

/** On a board with more cells than this, only the part in view is rendered. */
const LARGE_AREA = 900;
/** Along a side that is longer than this, a sketch shows only the cells near the marked ones. */
const SKETCHED_SIDE = 12;
const NEAR = 2;

/**
 * @param {Game} game
 * @param {object} parts
 * @param {string} parts.label
 * @param {(row: number, col: number) => Looks} parts.looks
 * @param {Parameters<typeof gestures>[0] | false} parts.play what a press does, if the player can move
 * @param {Cell | null} [parts.follow] is scrolled into view whenever it changes
 * @param {Content[]} [parts.pieces] what moves above the tiles
 */
export function board(game, { label, looks, play, follow = null, pieces = [] }) {
  const { rows, cols, round, table, variant, result } = game;
  const isLarge = rows * cols > LARGE_AREA;
  // In a hunt the arrows are steps, so the board itself has the focus.
  const cursor = play && !variant ? null : cursorOn(game);
  const isRowInView = (/** @type {number} */ row) => !isLarge || (viewport.top <= row && row <= viewport.bottom);
  const isColInView = (/** @type {number} */ col) => !isLarge || (viewport.left <= col && col <= viewport.right);

  /** @param {number} row @param {number} col */
  const cell = (row, col) => {
    const isCursor = isAt(cursor, row, col);
    if (!isCursor && !(isRowInView(row) && isColInView(col))) return null;
    return tile(variant ? "button" : "span", row, col, looks(row, col), cursor && (isCursor ? 0 : -1));
  };
  /** @param {number} row */
  const line = (row) => isRowInView(row) || row === cursor?.[0]
    ? h("div.board-row", { role: "row", "aria-rowindex": row + 1 }, axis(row), count(cols).map((col) => cell(row, col)))
    : h("div.board-row");

  const props = {
    key: `${table} ${round}`,
    role: "grid",
    tabindex: cursor ? -1 : 0,
    "aria-label": label,
    "aria-rowcount": rows,
    "aria-colcount": cols,
    class: classes(variant ?? "hunt", play && "live", isLarge && "large", result),
    style: { "--rows": rows, "--cols": cols },
    ...gestures(play || { tap: (cursor) => update({ cursor }) }),
    ...scrollingProps(follow),
  };
  const fadedEdges = classes(viewport.hasMoreBelow && "more-below", viewport.hasMoreRight && "more-right");
  return h("div.board-frame", {},
    h("div.board-window", { class: fadedEdges },
      h("div.board", props,
        h("div.board-row.numbers", { "aria-hidden": "true" }, axis(""), count(cols).map(axis)),
        count(rows).map(line),
        pieces,
      ),
    ),
  );
}

/**
 * A small picture of a board, which the words beside it explain.
 * @param {Game} game @param {string} label @param {Cell[]} marked @param {(row: number, col: number) => Looks} looks
 */
export function sketch({ rows, cols, variant }, label, marked, looks) {
  const [shownRows, shownCols] = [rows, cols].map((length, side) => count(length)
    .filter((at) => length <= SKETCHED_SIDE || marked.some((cell) => Math.abs(cell[side] - at) <= NEAR))
    .flatMap((at, index, shown) => (index > 0 && at > shown[index - 1] + 1 ? [null, at] : [at])));
  /** @param {number | null} row @param {number | null} col */
  const cell = (row, col) => {
    if (row === null || col === null) return axis("");
    const { text, props } = blend(looks(row, col));
    return h("span.tile", props, text);
  };
  const props = { role: "img", "aria-label": label, class: variant ?? "hunt", style: { "--cols": shownCols.length } };
  // Numbers of two digits are wider than such columns, so they take turns on two lines.
  const isNarrow = shownCols.length > 10;
  return h("div.sketch", props,
    [axis(""), ...shownCols.map((col) => h("span.axis", { class: isNarrow && "staggered" }, col ?? "…"))],
    shownRows.flatMap((row) => [axis(row ?? "…"), ...shownCols.map((col) => cell(row, col))]),
  );
}

/** @param {Looks} given */
function blend(given) {
  const looks = given.filter((look) => !!look);
  const style = Object.assign({}, ...looks.map((look) => look.style));
  return {
    props: { class: classes(...looks.map((look) => look.class)), style },
    text: looks.filter(({ text }) => text !== undefined).pop()?.text,
    words: looks.filter(({ words }) => words !== undefined).map(({ words }) => words).join(", "),
  };
}

/** @param {string} tag @param {number} row @param {number} col @param {Looks} given @param {number | null} tabindex */
function tile(tag, row, col, given, tabindex) {
  const { props, text, words } = blend(given);
  return h(`${tag}.tile`, {
    role: "gridcell",
    tabindex,
    class: props.class,
    style: { "grid-column": col + 2, ...props.style },
    "data-cell": `${row},${col}`,
    "aria-colindex": col + 1,
    "aria-label": t("cell", { row, col }) + (words && `: ${words}`),
  }, text);
}

/** @param {number | string} text */
function axis(text) {
  return h("span.axis", { "aria-hidden": "true" }, text);
}

/** @param {number} length */
function count(length) {
  return Array.from({ length }, (_, index) => index);
}

/** @param {unknown[]} names */
function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Whether `cell` is that row and column.
 * @param {(number | undefined)[] | null | undefined} cell @param {number} row @param {number} col
 */
export function isAt(cell, row, col) {
  return cell?.[0] === row && cell[1] === col;
}
