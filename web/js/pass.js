// The browser's pass, which it stores in place of a player's key because the server can end it.
//
// A guest's pass lasts, and so does one on a device that its player has called their `own`. Any other is a shared
// login. The server ends that some `minutes` after its last connection, but counts no time while it is off, so the
// browser also notes when it `ends`.

import { announcePlayerHere } from "./other-tabs.js";
import { update } from "./state.js";
import { forgetPlayer, readStored, writeStored } from "./storage.js";

/** @import {EventData} from "./protocol.js" */

const NOTICE_MS = 60_000;
let noticeTimer = 0;

/** @param {EventData["pass"]} issued @param {{isRegistered: boolean, isOwnDevice: boolean}} holder */
export function storePass({ pass, minutes }, { isRegistered, isOwnDevice }) {
  for (const item of /** @type {const} */ (["ends", "key", "name", "lang"])) writeStored(item, "");
  writeStored("own", isOwnDevice ? "yes" : "");
  writeStored("minutes", String(minutes));
  if (isRegistered) extendSharedLogin();
  // The pass is stored last, since the other tabs act as soon as it changes.
  writeStored("pass", pass);
  update({ pass, isOwnDevice, isConfirmed: true });
  announcePlayerHere();
}

/**
 * Shows for a minute that the login is a shared one. The notice offers to make it last, so whoever sits down later must
 * not find it.
 */
export function announceSharedLogin() {
  update({ isSharedLoginNew: true });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => update({ isSharedLoginNew: false }), NOTICE_MS);
}

/**
 * Moves the end of a shared login further off. The caller knows that the pass is a registered player's, and is in use.
 */
export function extendSharedLogin() {
  if (!readStored("own") && sharedMinutes()) writeStored("ends", String(Date.now() + 60_000 * sharedMinutes()));
}

export const sharedMinutes = () => Number(readStored("minutes"));

export const isSharedLogin = () => !!readStored("ends");

export const isGuestPass = () => !!readStored("pass") && !readStored("own") && !isSharedLogin();

export const hasSharedLoginEnded = () => isSharedLogin() && Number(readStored("ends")) <= Date.now();

/** The id of the player whose pass is stored, or NaN if there is none. A pass begins with that id. */
export const holderId = () => parseInt(readStored("pass"));

/** Forgets the browser's player, and refuses their link from now on. */
export function forgetHolder() {
  if (readStored("pass")) refuseLinkOf(holderId());
  forgetPlayer();
}

/**
 * Refuses a player's link from now on. It stays in the browser's history, where the next person would find it.
 * @param {number} id
 */
export function refuseLinkOf(id) {
  if (!isLinkRefused(id)) writeStored("dismissed", `${readStored("dismissed")} ${id}`.trim());
}

/** @param {number} id */
export function isLinkRefused(id) {
  return readStored("dismissed").split(" ").includes(String(id));
}
