// Formats titles, times and numbers in the current language.

import { state } from "./state.js";
import { t } from "./texts.js";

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

export function secondsLeft(endsAt = state.clockEndsAt) {
  return Math.max(Math.ceil((endsAt - performance.now()) / 1000), 0);
}

export function timeLeft() {
  return clock(secondsLeft());
}

/** @param {number} count @param {"minute" | "hour" | "day"} unit */
export function amount(count, unit) {
  return count.toLocaleString(state.lang, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * Formats a duration roughly, in a single unit.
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

/** @param {number} margin half the width of a mean's 95% interval */
export function plusMinus(margin) {
  return `±${decimal(margin)}`;
}

/**
 * Rounds a chance to whole percent. Only a certainty becomes 0 or 100.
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

/**
 * The formats are kept by language, since making one is slow and the console redraws hundreds of dates twice a second.
 * @type {Record<string, Intl.DateTimeFormat>}
 */
const dateFormats = {};

/** @param {number | string} time as `Date` takes it */
export function dateAndTime(time) {
  dateFormats[state.lang] ??= new Intl.DateTimeFormat(state.lang, { dateStyle: "medium", timeStyle: "short" });
  return dateFormats[state.lang].format(new Date(time));
}
