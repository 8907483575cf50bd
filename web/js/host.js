// The host's rights. They end with a line, so the tab shows the token or a pass on each new one. The token is only in
// memory, and the pass is what a reload hands over.

import { deadline } from "./deadline.js";
import { state, update } from "./state.js";
import { t } from "./words.js";

/** @import {Line} from "./line.js" */

const PATIENCE_MS = 5000;

let token = "";

/** @param {string} path @param {RequestInit} options */
function post(path, options = { headers: { Authorization: `Bearer ${state.hostPass}` } }) {
  return fetch(`host/api/${path}`, { method: "POST", signal: deadline(PATIENCE_MS), ...options }).catch(() => null);
}

/** @param {string} typed the line that has won the rights, in any language */
export async function keepRights(typed) {
  token = typed.trim().replace(/^\S+\s+/, "");
  await renewPass();
  update({ isHost: !!token, whyNoLongerHost: "" });
}

export function dropRights(whyNoLongerHost = "") {
  if (state.hostPass) post("logout");
  token = "";
  update({ isHost: false, hostPass: "", whyNoLongerHost });
}

/** @param {Line} line a new one */
export async function regainRights(line) {
  if (!token && !state.hostPass) return;
  const reply = await line.ask(`admin ${token || state.hostPass}`);
  if (reply?.error) return dropRights(token ? reply.error.message : t("token-again"));
  if (!reply) return;
  update({ isHost: true });
  renewPass();
}

/** The rights do not wait for whoever finds a page that the server has closed for being idle. */
export function tendRights() {
  if (state.isHost && state.line === "closed") dropRights(t("token-again"));
  else if (state.isHost) renewPass();
}

/** A pass ends with the server, and then the token buys another. */
async function renewPass() {
  const isGood = state.hostPass && (await post("renew"))?.status !== 401;
  if (isGood || !token) return;
  const answer = await post("pass", { body: token });
  const hostPass = answer?.ok && (await answer.text().catch(() => ""));
  if (hostPass && token) update({ hostPass });
}

/**
 * The pass joins the address only now, since a link shows its address to a whole class. The browser's history keeps
 * that address, so it never has the token.
 * @param {MouseEvent} event
 */
export function openHostConsole(event) {
  event.preventDefault();
  open(state.hostPass ? `host#token=${encodeURIComponent(state.hostPass)}` : "host", "_blank", "noopener");
}
