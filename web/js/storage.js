// The browser's local storage, which all of its tabs share.

import { scopedName } from "./site.js";

/**
 * The items that belong to one player. pass.js explains `pass`, `own`, `minutes` and `ends`. `secret` is the id of a
 * replayed game that may not be reviewed yet, and a game's `-size` is the last one chosen in its options. Earlier
 * releases have left the rest, of which `key`, `name` and `lang` are still read.
 */
const PLAYERS_ITEMS = /** @type {const} */ ([
  "pass", "own", "minutes", "ends", "secret", "dig-size", "hotcold-size", "duel-size",
  "key", "name", "lang", "comeback", "unnamed",
]);
/** @typedef {typeof PLAYERS_ITEMS[number] | "dismissed" | "console-pass" | "console-seen"} Item */

/**
 * Items stay here if the browser refuses storage, so that its player can still come back after a dropped connection.
 */
const unstored = new Map();

/** @param {Item} item @returns {string} */
export function readStored(item) {
  try {
    return unstored.get(item) ?? localStorage.getItem(scopedName(item)) ?? "";
  } catch {
    return "";
  }
}

/** @param {Item} item @param {string} value empty to forget it */
export function writeStored(item, value) {
  try {
    if (value) localStorage.setItem(scopedName(item), value);
    else localStorage.removeItem(scopedName(item));
    unstored.delete(item);
  } catch {
    unstored.set(item, value);
  }
}

export function forgetPlayer() {
  for (const item of PLAYERS_ITEMS) writeStored(item, "");
}
