// What outlives a reload. A browser has one player, whom all its tabs share, unless a tab keeps its own.

import { ownName } from "./site.js";

/**
 * `own` is set if the player has said that the device is theirs. `secret` is the id of a replayed game
 * that has no review yet. Pages from before there were keys have left the rest, of which `name` and `lang` are read.
 */
const ITEMS = /** @type {const} */ (["key", "own", "secret", "name", "lang", "comeback", "unnamed"]);
/** @typedef {typeof ITEMS[number]} Item */

/** A browser that refuses storage can still play, and come back after a dropped line. */
const unstored = new Map();

/** Whether the memory ends with this tab, and is hidden from the others. */
export let isTabOnly = hasKey("sessionStorage");

/** @param {"sessionStorage" | "localStorage"} name */
function hasKey(name) {
  try {
    return !!window[name].getItem(ownName("key"));
  } catch {
    return false;
  }
}

const storage = () => (isTabOnly ? sessionStorage : localStorage);

/** @param {Item} item @returns {string} */
export function recall(item) {
  try {
    return unstored.get(item) ?? storage().getItem(ownName(item)) ?? "";
  } catch {
    return "";
  }
}

/** @param {Item} item @param {string} value empty to forget it */
export function remember(item, value) {
  try {
    if (value) storage().setItem(ownName(item), value);
    else storage().removeItem(ownName(item));
    unstored.delete(item);
  } catch {
    unstored.set(item, value);
  }
}

/**
 * A change leaves nothing behind in the other storage.
 * @param {boolean} isWanted
 */
export function setTabOnly(isWanted) {
  if (isWanted !== isTabOnly) forgetAll();
  isTabOnly = isWanted;
}

/** The host's token is never shared with another tab, and ends with this one. */
let token = "";
try {
  token = sessionStorage.getItem(ownName("token")) ?? "";
} catch {
  // Then it lasts until a reload.
}

export const recallToken = () => token;

/** @param {string} value empty to forget it */
export function rememberToken(value) {
  token = value;
  try {
    if (value) sessionStorage.setItem(ownName("token"), value);
    else sessionStorage.removeItem(ownName("token"));
  } catch {
    // As above.
  }
}

/** All of the player, to whom the token does not belong. */
export function forgetAll() {
  unstored.clear();
  try {
    for (const item of ITEMS) storage().removeItem(ownName(item));
  } catch {
    // Then nothing was stored.
  }
  // The tab's next guest must not turn into a player whom another tab has given the browser.
  isTabOnly &&= hasKey("localStorage");
}
