// The pass that this browser holds in place of the host's token. All of the console's tabs share it.

import { ownName } from "../site.js";

const ITEM = ownName("console-pass");
/** When a tab of the console was last open. */
const SEEN_ITEM = ownName("console-seen");
/** The server ends an unused pass after this long too, but its clock stands still while it sleeps. */
const LIFE_MS = 5 * 60_000;

/** Without storage, the pass lasts until a reload. */
let unstored = "";

export function recallPass() {
  try {
    return unstored || (localStorage.getItem(ITEM) ?? "");
  } catch {
    return "";
  }
}

/** @param {string} pass empty to forget it */
export function rememberPass(pass) {
  try {
    if (pass) localStorage.setItem(ITEM, pass);
    else localStorage.removeItem(ITEM);
    unstored = "";
  } catch {
    unstored = pass;
  }
  noteOpenTab();
}

export function noteOpenTab() {
  try {
    localStorage.setItem(SEEN_ITEM, String(Date.now()));
  } catch {
    // Then no pass is stored either.
  }
}

/** Whether no tab has been open for a pass's life. A clock that has been set back counts as that too. */
export function isAbandoned() {
  try {
    return Math.abs(Date.now() - Number(localStorage.getItem(SEEN_ITEM))) > LIFE_MS;
  } catch {
    return false;
  }
}
