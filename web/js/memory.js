// What outlives a tab. A browser has one player, whom all its tabs share.

/**
 * `review` is the id of the game whose review is open. `name` and `lang` are only read: pages from
 * before there were keys have left them.
 * @typedef {"key" | "review" | "name" | "lang"} Item
 */

/** A browser that refuses storage can still play, and come back after a dropped line. */
const unstored = new Map();

/** @param {Item} item @returns {string} */
export function recall(item) {
  try {
    return unstored.get(item) ?? localStorage.getItem(item) ?? "";
  } catch {
    return "";
  }
}

/** @param {Item} item @param {string} value empty to forget it */
export function remember(item, value) {
  try {
    if (value) localStorage.setItem(item, value);
    else localStorage.removeItem(item);
    unstored.delete(item);
  } catch {
    unstored.set(item, value);
  }
}

export function forgetAll() {
  unstored.clear();
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // Then nothing was stored.
  }
}
