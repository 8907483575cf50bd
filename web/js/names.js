// Sorts and searches lists of names.

import { state } from "./state.js";

/** @template T @param {T[]} rows @param {(row: T) => string} nameOf */
export function alphabetical(rows, nameOf) {
  const { compare } = new Intl.Collator(state.lang, { numeric: true });
  return [...rows].sort((a, b) => compare(nameOf(a), nameOf(b)));
}

/**
 * Whether the name has the searched text in it, whatever the case and the accents.
 * @param {string} name @param {string} search
 */
export function isFound(name, search) {
  return folded(name).includes(folded(search));
}

/** @param {string} text */
function folded(text) {
  return text.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
}
