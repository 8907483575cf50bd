// The page's own words, in the player's language.

import { state } from "./state.js";
import { TEXTS } from "./texts.js";

/** @import {Lang} from "./protocol.js" */
/** @typedef {keyof typeof TEXTS} Key */

/** In the order of the texts. */
export const LANGUAGES = { en: "English", et: "Eesti", tr: "Türkçe" };

/** @param {string} code @returns {code is Lang} */
export function isLang(code) {
  return Object.hasOwn(LANGUAGES, code);
}

/** @param {Key} key @param {Record<string, string | number>} values for each `{name}` */
export function t(key, values = {}) {
  const text = TEXTS[key][Object.keys(LANGUAGES).indexOf(state.lang)];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} table like `dig 8 8 10`, `championship hotcold` or `hunt` */
export function title(table) {
  const [game, ...setting] = /** @type {Key[]} */ (table.split(" "));
  if (setting.length === 3) return `${t(game)} ${setting[0]}×${setting[1]}, ${setting[2]}`;
  return [game, ...setting].map((word) => t(word)).join(" · ");
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Only a certainty is 0 or 100.
 * @param {number} chance
 */
export function percent(chance) {
  const isCertain = chance === 0 || chance === 1;
  return isCertain ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
}

/** @param {string} name */
export function isGuest(name) {
  return /^guest-\d+$/.test(name);
}
