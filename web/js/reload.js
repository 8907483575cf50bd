// Hands a little state from a page to the one that a reload puts in its place. A closed tab that is restored gets none
// of it, since somebody else may be sitting there by then.

import { scopedName } from "./site.js";

/** Not every browser tells a restored tab from a reloaded one, so the time counts too. */
const LONGEST_RELOAD_MS = 10_000;

/** @typedef {{confirmedPass: string, hostPass: string}} Handover */

export function isReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload";
}

/** @param {() => Handover} gather is called as the page goes */
export function handOver(gather) {
  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem(scopedName("handover"), JSON.stringify({ ...gather(), at: Date.now() }));
    } catch {
      // Without storage, a reload is a new visit.
    }
  });
}

/** @returns {Partial<Handover>} */
export function takeHandover() {
  const { at, ...handover } = JSON.parse(takeFromTab("handover") || "{}");
  return isReload() && Date.now() - at < LONGEST_RELOAD_MS ? handover : {};
}

/**
 * Reads an item of the tab's own storage, and deletes it. Earlier releases have left `key` and `token` there.
 * @param {"handover" | "key" | "token"} item
 */
export function takeFromTab(item) {
  try {
    const value = sessionStorage.getItem(scopedName(item));
    sessionStorage.removeItem(scopedName(item));
    return value ?? "";
  } catch {
    return "";
  }
}
