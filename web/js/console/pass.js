// The pass that this browser holds in place of the host's token. All of the console's tabs share it.

import { readStored, writeStored } from "../storage.js";

/** The server ends an unused pass after this long too, but its clock stands still while it sleeps. */
const PASS_LIFETIME_MS = 5 * 60_000;

export function storedPass() {
  return readStored("console-pass");
}

/** @param {string} pass empty to forget it */
export function storePass(pass) {
  writeStored("console-pass", pass);
  noteOpenTab();
}

export function noteOpenTab() {
  writeStored("console-seen", String(Date.now()));
}

/** Whether no tab has been open for a pass's lifetime. A clock that has been set back counts as that too. */
export function isAbandoned() {
  return Math.abs(Date.now() - Number(readStored("console-seen"))) > PASS_LIFETIME_MS;
}
