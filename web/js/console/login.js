// Logging in to the console, and out of it.

import { takeFromTab } from "../reload.js";
import { scopedName } from "../site.js";
import { endPass } from "./api.js";
import { isAbandoned, noteOpenTab, storedPass } from "./pass.js";
import { consoleState, updateConsole } from "./state.js";

/** Tells the other tabs of a logout, since one that has a typed token would get in again by itself. */
const logouts = new BroadcastChannel(scopedName("console-logout"));

export function startLogin() {
  // An earlier release kept the token in the tab's storage. Taking it deletes it.
  takeFromTab("token");
  if (isAbandoned()) endPass();
  // A closed tab can be brought back with its storage, and slips have the pupils' keys.
  updateConsole({ slips: storedPass() ? consoleState.slips : [] });
  takeLinkedToken();
  addEventListener("hashchange", takeLinkedToken);
  addEventListener("pagehide", noteOpenTab);
  // The Back button can bring back a page that has been away for any time.
  addEventListener("pageshow", ({ persisted }) => persisted && isAbandoned() && logOut());
  logouts.onmessage = clearTab;
}

/** @param {string} token */
export function logIn(token) {
  updateConsole({ token, isLinked: false, errorKey: "" });
}

export function hasCredentials() {
  return !!(consoleState.token || storedPass());
}

export function logOut() {
  endPass();
  logouts.postMessage(null);
  clearTab();
}

/** Clears this tab, and reloads it so that nothing stays in memory. */
function clearTab() {
  updateConsole({ token: "", slips: [], live: null, dialog: null });
  location.reload();
}

/** Takes a link's token out of the address bar. It is in the fragment, which no request carries. */
function takeLinkedToken() {
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.pathname);
  updateConsole({ token, isLinked: true, errorKey: "" });
}
