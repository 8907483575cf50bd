// What outlives the page. All of a browser's tabs share it.

import { ownName } from "./site.js";

/**
 * pass.js explains `pass`, `own`, `minutes` and `ends`. `secret` is the id of a replayed game that has no review yet.
 * Earlier releases have left the rest, of which `key`, `name` and `lang` are read.
 */
const PLAYERS_ITEMS = /** @type {const} */ ([
  "pass", "own", "minutes", "ends", "secret", "key", "name", "lang", "comeback", "unnamed",
]);
/** @typedef {typeof PLAYERS_ITEMS[number] | "dismissed"} Item */

/** A browser that refuses storage can still play, and come back after a dropped line. */
const unstored = new Map();

/** @param {Item} item @returns {string} */
export function recall(item) {
  try {
    return unstored.get(item) ?? localStorage.getItem(ownName(item)) ?? "";
  } catch {
    return "";
  }
}

/** @param {Item} item @param {string} value empty to forget it */
export function remember(item, value) {
  try {
    if (value) localStorage.setItem(ownName(item), value);
    else localStorage.removeItem(ownName(item));
    unstored.delete(item);
  } catch {
    unstored.set(item, value);
  }
}

export function forgetPlayer() {
  for (const item of PLAYERS_ITEMS) remember(item, "");
}
