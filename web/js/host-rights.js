// The host's rights on the players' page. They end with a socket, so the tab sends the token or a host's pass on each
// new one. The token is kept only in memory, and a reload hands over only the pass.

import { state, update } from "./state.js";
import { t } from "./texts.js";
import { timeoutSignal } from "./timeout.js";

/** @import {Socket} from "./socket.js" */

const TIMEOUT_MS = 5000;

let token = "";

/** @param {string} path @param {RequestInit} options */
function post(path, options = { headers: { Authorization: `Bearer ${state.hostPass}` } }) {
  return fetch(`host/api/${path}`, { method: "POST", signal: timeoutSignal(TIMEOUT_MS), ...options }).catch(() => null);
}

/** @param {string} typed the `admin TOKEN` command that has succeeded, in any language */
export async function keepHostRights(typed) {
  token = typed.trim().replace(/^\S+\s+/, "");
  await renewPass();
  update({ isHost: !!token, whyNoLongerHost: "" });
}

export function dropHostRights(whyNoLongerHost = "") {
  if (state.hostPass) post("logout");
  token = "";
  update({ isHost: false, hostPass: "", whyNoLongerHost });
}

/** @param {Socket} socket one that has just opened */
export async function regainHostRights(socket) {
  if (!token && !state.hostPass) return;
  const reply = await socket.request(`admin ${token || state.hostPass}`);
  if (reply?.error) return dropHostRights(token ? reply.error.message : t("token-again"));
  if (!reply) return;
  update({ isHost: true });
  renewPass();
}

/**
 * Renews the host's pass. A page that the server has closed for being idle drops the rights instead, so that the next
 * person does not find them.
 */
export function maintainHostRights() {
  if (state.isHost && state.connection === "closed") dropHostRights(t("token-again"));
  else if (state.isHost) renewPass();
}

/** A pass ends when the server stops, and the token then gets a new one. */
async function renewPass() {
  const isGood = state.hostPass && (await post("renew"))?.status !== 401;
  if (isGood || !token) return;
  const response = await post("pass", { body: token });
  const hostPass = response?.ok && (await response.text().catch(() => ""));
  if (hostPass && token) update({ hostPass });
}

/**
 * Opens the console with the pass. The link itself does not have it, because a projector would show it to the class.
 * The token is never used here, because the browser's history keeps the address.
 * @param {MouseEvent} event
 */
export function openHostConsole(event) {
  event.preventDefault();
  open(state.hostPass ? `host#token=${encodeURIComponent(state.hostPass)}` : "host", "_blank", "noopener");
}
