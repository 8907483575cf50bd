// Logging in, logging out and registering.

import { ensurePass, exclusively, sendTyped } from "./commands.js";
import { clearPage, connect, endSharedLogin, restartAsGuest, send, untilConnected } from "./connection.js";
import { isGuest } from "./format.js";
import { dropHostRights } from "./host-rights.js";
import { hasRecentInput } from "./idle.js";
import { qrCodeOf } from "./keys.js";
import { eventIn, hasEvent } from "./messages.js";
import {
  announceSharedLogin, extendSharedLogin, forgetHolder, hasSharedLoginEnded, isGuestPass, isSharedLogin, refuseLinkOf,
} from "./pass.js";
import { requestPass } from "./resume-login.js";
import { state, update } from "./state.js";
import { explainError, t } from "./texts.js";

/** @import {IdentityCheck} from "./state.js" */

/** @param {string} key */
export async function logIn(key) {
  const reply = await sendTyped(`login ${key}`, true);
  if (reply && !reply.error) update({ dialog: null, problem: "", isGreeting: false });
  return reply;
}

/** Handles "Not me". A guest has no slip to come back by, so they are asked first, and offered their key. */
export async function leave() {
  if (!isGuestPass()) return logOut();
  if (state.connection === "elsewhere") {
    // The dialog needs the guest's name and key, which only a connection can give.
    connect();
    await untilConnected();
  }
  update({ isLeaving: isGuestPass(), problem: "" });
}

export async function logOut() {
  dropHostRights();
  await send("logout", true);
  // The reply resets the page by itself, but without a connection there is no reply.
  if (state.viewState || state.pass) restartAsGuest();
}

/**
 * Handles a yes to "Are you NAME?".
 * @param {IdentityCheck} identityCheck
 */
export function confirmIdentity({ isByLink, registered }, isOwnDevice = false) {
  if (isByLink) {
    forgetHolder();
    clearPage();
    update({ key: state.linkedKey, linkedKey: "", isOwnDevice });
    if (registered && !isOwnDevice) announceSharedLogin();
  }
  update({ isConfirmed: true, isGreeting: false });
  connect();
}

/** @param {IdentityCheck} identityCheck */
export function denyIdentity({ isByLink, player_id }) {
  if (!isByLink) return logOut();
  refuseLinkOf(player_id);
  update({ linkedKey: "" });
  return connect();
}

/** @param {boolean} isOwnDevice */
export async function chooseDevice(isOwnDevice) {
  const was = state.isOwnDevice;
  update({ isOwnDevice });
  const key = state.key || (await fetchKey());
  const isIssued = key && (await requestPass((command) => send(command, true), key, isOwnDevice));
  update(isIssued ? { key, isSharedLoginNew: false } : { isOwnDevice: was });
}

/**
 * Extends a shared login while it is connected, or while somebody waits at the page for the connection to come back.
 */
export function maintainSharedLogin() {
  if (hasSharedLoginEnded()) return endSharedLogin();
  const isAwaited = (state.connection === "lost" || state.connection === "connecting") && hasRecentInput();
  if (isSharedLogin() && state.isConfirmed && (state.connection === "open" || isAwaited)) extendSharedLogin();
}

/** A registered player's key is in memory only while something on the screen needs it. */
export function dropUnneededKey() {
  const { viewState, pass, dialog, isSharedLoginNew } = state;
  const isNeeded = isSharedLoginNew || dialog === "registered" || dialog === "rename";
  if (viewState?.registered && pass && !isNeeded) state.key = "";
}

export async function showKey() {
  await ensurePass();
  const { pass } = state;
  const key = await fetchKey();
  if (!key) return update({ problem: t("no-key") });
  const qrCode = await qrCodeOf(key);
  if (pass === state.pass) update({ shownKey: { key, qrCode }, problem: "" });
}

async function fetchKey() {
  return eventIn(await send("pass key", true), "key")?.key;
}

/**
 * Registers a name. A guest's games go to that name, so a guest who has played under another is first asked whether the
 * games are theirs.
 * @param {string} name
 */
export function register(name) {
  return exclusively(async () => {
    if (!state.pass) return registerName(name);
    const past = eventIn(await send(`history #${state.viewState?.player_id}`), "history");
    if (!past || !state.viewState) return;
    const { activity, game, name: present } = state.viewState;
    const games = past.total + Number(activity === "playing" && !!game?.score);
    const earlier = past.games.find((it) => it.name !== name && !isGuest(it.name))?.name ?? present;
    if (games > 0 && earlier !== name) update({ whoseGames: { guest: earlier, name, games }, problem: "" });
    else await registerName(name);
  });
}

/** @param {string} name @param {boolean} keepsGames */
export function answerWhoseGames(name, keepsGames) {
  return exclusively(async () => {
    if (!keepsGames) {
      await logOut();
      await untilConnected();
    }
    await registerName(name);
    update({ whoseGames: null });
  });
}

/** @param {string} name */
async function registerName(name) {
  // After `register`, a first word like "bot" would make the player a program for good.
  const startsLikeABot = /^(ro)?bot\b/i.test(name);
  const refuse = (/** @type {string} */ problem) => update({ dialog: "register", problem, ownedName: "" });
  let reply = await sendTyped(`${startsLikeABot ? "name" : "register"} ${name}`);
  if (reply && hasEvent(reply, "name_owned")) return refuse(t("name-taken"));
  if (startsLikeABot && reply?.error === null) reply = await sendTyped("register");
  if (reply?.error) refuse(explainError(reply.error));
}
