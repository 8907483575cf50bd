// Logging in and out.

import { ownName } from "../site.js";
import { endPass } from "./api.js";
import { isAbandoned, noteOpenTab, recallPass } from "./pass.js";
import { change, desk } from "./state.js";

/** Tells the other tabs of a logout, since one that has a typed token would get in again by itself. */
const logouts = new BroadcastChannel(ownName("console-logout"));

export function openDoor() {
  forgetStoredToken();
  if (isAbandoned()) endPass();
  // A closed tab can be brought back with its storage, and slips have the pupils' keys.
  change({ slips: recallPass() ? desk.slips : [] });
  takeLinkedToken();
  addEventListener("hashchange", takeLinkedToken);
  addEventListener("pagehide", noteOpenTab);
  // The Back button can bring back a page that has been away for any time.
  addEventListener("pageshow", ({ persisted }) => persisted && isAbandoned() && logOut());
  logouts.onmessage = clearTab;
}

/** @param {string} token */
export function logIn(token) {
  change({ token, isLinked: false, trouble: "" });
}

export function hasWayIn() {
  return !!(desk.token || recallPass());
}

export function logOut() {
  endPass();
  logouts.postMessage(null);
  clearTab();
}

/** The reload leaves nothing in memory. */
function clearTab() {
  change({ token: "", slips: [], live: null, dialog: null });
  location.reload();
}

/** The link has its ticket in the fragment, which no request carries. This takes it out of the address bar. */
function takeLinkedToken() {
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.pathname);
  change({ token, isLinked: true, trouble: "" });
}

/** An earlier release kept the token here. */
function forgetStoredToken() {
  try {
    sessionStorage.removeItem(ownName("token"));
  } catch {
    // Then nothing was stored.
  }
}
