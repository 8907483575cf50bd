// The browser's pass, which it stores in place of a player's key because the server can end it.
//
// A guest's pass lasts, and so does one on a device that its player has called their `own`. Any other is a shared
// login. The server ends that some `minutes` after its last connection, but counts no time while it is off, so the
// browser also notes when it `ends`.

import { forgetPlayer, recall, remember } from "./memory.js";
import { tellOfGain } from "./siblings.js";
import { update } from "./state.js";

/** @import {EventData} from "./protocol.js" */

const NOTICE_MS = 60_000;
let noticeTimer = 0;

/** @param {EventData["pass"]} bought @param {{isRegistered: boolean, isOwnDevice: boolean}} holder */
export function keepPass({ pass, minutes }, { isRegistered, isOwnDevice }) {
  for (const item of /** @type {const} */ (["ends", "key", "name", "lang"])) remember(item, "");
  remember("own", isOwnDevice ? "yes" : "");
  remember("minutes", String(minutes));
  if (isRegistered) putOffEnd();
  // This comes last, since the other tabs act on it.
  remember("pass", pass);
  update({ pass, isOwnDevice, isVouched: true });
  tellOfGain();
}

/** The notice offers to make the login last, so whoever sits down later must not find it. */
export function announceSharedLogin() {
  update({ isSharedLoginNew: true });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => update({ isSharedLoginNew: false }), NOTICE_MS);
}

/** The pass is a registered player's, and is in use now. */
export function putOffEnd() {
  if (!recall("own") && sharedMinutes()) remember("ends", String(Date.now() + 60_000 * sharedMinutes()));
}

export const sharedMinutes = () => Number(recall("minutes"));

export const isSharedLogin = () => !!recall("ends");

export const isGuestsPass = () => !!recall("pass") && !recall("own") && !isSharedLogin();

export const hasRunOut = () => isSharedLogin() && Number(recall("ends")) <= Date.now();

/** A pass begins with its player's id. With no pass, this is NaN. */
export const holderId = () => parseInt(recall("pass"));

/** The browser forgets its player, and no longer follows their link. */
export function forgetHolder() {
  if (recall("pass")) refuseLinkOf(holderId());
  forgetPlayer();
}

/**
 * A link with a key stays in the browser's history, where the next person would find it.
 * @param {number} id
 */
export function refuseLinkOf(id) {
  if (!isLinkRefused(id)) remember("dismissed", `${recall("dismissed")} ${id}`.trim());
}

/** @param {number} id */
export function isLinkRefused(id) {
  return recall("dismissed").split(" ").includes(String(id));
}
