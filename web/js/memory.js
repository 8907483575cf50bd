// What outlives a reload. A game belongs to its tab; a name and a language also pass to new tabs.

/** @typedef {"name" | "lang" | "comeback" | "unnamed"} Key */

/** @param {Key} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  try {
    if (sessionStorage.getItem(key) === value) return;
    sessionStorage.setItem(key, value);
    if (key === "name" || key === "lang") localStorage.setItem(key, value);
  } catch {
    // A browser that refuses storage can still play.
  }
}
