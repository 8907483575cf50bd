// The page's own words, in the player's language.

import { state } from "./state.js";

const RETRY_MS = 1000;
/**
 * The server's words for these say what to type, and without that they would leave the player stuck.
 * @type {Record<string, string | undefined>}
 */
const REFUSALS = {
  name_taken: "name-taken",
  members_only: "members-only",
  no_such_race: "no-such-race",
  nobody_races: "nobody-races",
  no_such_game: "no-such-game",
  even_treasures: "odd-treasures",
};

/** @type {{code: string, name: string, texts: Record<string, string>}[]} */
export let languages = [];

/** Nothing can be shown without the texts, so this tries until they come. */
export async function loadLanguages() {
  for (;;) {
    languages = await fetch("api/texts").then((response) => response.json()).catch(() => []);
    if (languages.length > 0) return;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {string} code */
export function isLang(code) {
  return languages.some((language) => language.code === code);
}

/**
 * @param {string} key a message of locales/, without its `page-`
 * @param {Record<string, string | number>} values for its variables
 */
export function t(key, values = {}) {
  const { texts } = languages.find(({ code }) => code === state.lang) ?? languages[0];
  return texts[key].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {{code: string, message: string}} error */
export function explain({ code, message }) {
  const key = REFUSALS[code];
  return key ? t(key) : withoutCommands(message);
}

/**
 * The server quotes what to type, where the page has a button. That is in a sentence after the first, or
 * in an example that ends the first.
 * @param {string} text
 */
export function withoutCommands(text) {
  const [first, ...others] = text.replace(/\. (?=[\p{Lu}`])/gu, ".\0").split("\0");
  return [first.replace(/[,:][^,:`]*`[^`]*`\.$/, "."), ...others.filter((it) => !it.includes("`"))].join(" ");
}

/** @param {string} table like `dig 8 8 10`, `championship hotcold` or `hunt` */
export function title(table) {
  const [game, ...setting] = table.split(" ");
  if (setting.length === 3) return `${t(game)} ${setting[0]}×${setting[1]}, ${setting[2]}`;
  return [game, ...setting].map((word) => t(word)).join(" · ");
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function secondsLeft() {
  return Math.max(Math.ceil((state.clockEndsAt - performance.now()) / 1000), 0);
}

export function timeLeft() {
  return clock(secondsLeft());
}

/** @param {number} count @param {"minute" | "hour" | "day"} unit */
export function amount(count, unit) {
  return count.toLocaleString(state.lang, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * Roughly, in one unit.
 * @param {number} seconds
 */
export function timeSpan(seconds) {
  const [minutes, hours] = [Math.ceil(seconds / 60), Math.round(seconds / 3600)];
  if (minutes < 120) return amount(minutes, "minute");
  return hours < 48 ? amount(hours, "hour") : amount(Math.round(hours / 24), "day");
}

/** @param {number} number */
export function decimal(number) {
  return number.toLocaleString(state.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/**
 * Only a certainty is 0 or 100.
 * @param {number} chance
 */
export function percent(chance) {
  const isCertain = chance === 0 || chance === 1;
  return isCertain ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
}

/** @param {number} chance */
export function inPercent(chance) {
  return t("percent", { number: percent(chance) });
}

/** @param {number} points @param {boolean} isProvisional */
export function rating(points, isProvisional) {
  return isProvisional ? `${points}?` : String(points);
}

/** @param {string} name */
export function isGuest(name) {
  return /^guest-\d+$/.test(name);
}
