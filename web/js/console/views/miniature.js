// A miniature of a board. It is a handful of SVG paths whatever its size, so that hundreds can be shown.

import { h } from "../../dom.js";

/** @import {View} from "../../dom.js" */
/** @import {Picture} from "../../protocol.js" */

/** Each layer's class, with the characters that stand for its cells in the server's rows. */
const LAYERS = { shut: ".xH", dug: "0123456789o", gold: "+", walker: "H" };

/**
 * Each glyph is an SVG path in a box of 3 by 5, within a cell of 10 by 10.
 * @type {Record<string, string | undefined>}
 */
const GLYPHS = {
  1: "m.3 1l1.4-1v5",
  2: "m0 .6c1-1.4 4-.4 2.6 1.5l-2.6 2.9h3",
  3: "h3l-1.8 2c2.6 0 2.4 3.8-1.2 2.8",
  4: "m2.4 5v-5l-2.6 3.6h3.6",
  5: "m3 0h-2.7l-.2 2.1c4-.9 3.8 3.8-.1 2.7",
  6: "m2.2 0l-2 2.8a1.5 1.5 0 1 0 .1-.2",
  7: "h3l-2 5",
  8: "m1.5 2.2a1.1 1.1 0 1 1 .01 0a1.4 1.4 0 1 1-.01 0",
  9: "m.8 5l2-2.8a1.5 1.5 0 1 0-.1.2",
  x: "m0 1l3 3m0-3l-3 3",
};

/** The cache holds this many miniatures, which is several screenfuls. */
const CACHE_SIZE = 1000;

/** @type {Map<string, View>} */
const cache = new Map();

/**
 * Miniatures are cached, since most boards have not changed since the last poll.
 * @param {Picture} board
 */
export function miniature(board) {
  if (cache.size > CACHE_SIZE) cache.clear();
  const key = [board.table, board.last, board.rows].join();
  const view = cache.get(key) ?? draw(board);
  cache.set(key, view);
  return view;
}

/** @param {Picture} miniature */
function draw({ rows, last, table }) {
  const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x: 10 * x, y: 10 * y })));
  const layer = (/** @type {string} */ signs) =>
    cells.map(({ sign, x, y }) => (signs.includes(sign) ? `M${x + 2} ${y + 2}h6v6h-6z` : "")).join("");
  const glyphs = cells.map(({ sign, x, y }) => GLYPHS[sign] && `M${x + 3.5} ${y + 2.5}${GLYPHS[sign]}`).join("");
  const viewBox = `0 0 ${10 * rows[0].length} ${10 * rows.length}`;
  return h("svg.miniature", { viewBox, "class": table.match(/hotcold|hunt/)?.[0], "aria-hidden": "true" },
    Object.entries(LAYERS).map(([name, signs]) => h(`path.${name}`, { d: layer(signs) })),
    h("path.glyphs", { d: glyphs }),
    last && h("path.latest", { d: `M${10 * last[1] + 0.5} ${10 * last[0] + 0.5}h9v9h-9z` }),
  );
}
