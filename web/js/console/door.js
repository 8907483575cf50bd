// Taking the token, and giving it up.

import { change } from "./state.js";

/** @param {string} token */
export function unlock(token) {
  change({ token, trouble: "" });
}

/** The link has the token in its fragment, which no request carries. This takes it out of the address bar. */
export function takeLinkedToken() {
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.pathname);
  unlock(token);
}

/** The reload leaves nothing in memory, the pass included. */
export function lock() {
  change({ token: "", slips: [], live: null, dialog: null });
  location.reload();
}
