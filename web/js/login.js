// Becoming a player, and ceasing to be one.

import { isAttended } from "./attention.js";
import { alone, needPass, sendTyped } from "./commands.js";
import { dial, endSharedLogin, eventIn, has, lineOpens, send, startAfresh, wipe } from "./connection.js";
import { buyPass } from "./entry.js";
import { dropRights } from "./host.js";
import { qrCodeOf } from "./keys.js";
import {
  announceSharedLogin, forgetHolder, hasRunOut, isGuestsPass, isSharedLogin, putOffEnd, refuseLinkOf,
} from "./pass.js";
import { state, update } from "./state.js";
import { explain, isGuest, t } from "./words.js";

/** @import {Claim} from "./state.js" */

/** @param {string} key */
export async function logIn(key) {
  const reply = await sendTyped(`login ${key}`, true);
  if (reply && !reply.error) update({ dialog: null, problem: "", isGreeting: false });
  return reply;
}

/** "Not me". A guest has no slip to come back by, and so is first asked, and offered the key. */
export async function leave() {
  if (!isGuestsPass()) return logOut();
  if (state.line === "elsewhere") {
    // Only the line tells the guest's name and key.
    dial();
    await lineOpens();
  }
  update({ isLeaving: isGuestsPass(), problem: "" });
}

export async function logOut() {
  dropRights();
  await send("logout", true);
  // The reply starts afresh by itself, but there may be no line to bring one.
  if (state.scene || state.pass) startAfresh();
}

/**
 * "Yes" to "Are you NAME?".
 * @param {Claim} claim
 */
export function acceptClaim({ isByLink, registered }, isOwnDevice = false) {
  if (isByLink) {
    forgetHolder();
    wipe();
    update({ key: state.linkedKey, linkedKey: "", isOwnDevice });
    if (registered && !isOwnDevice) announceSharedLogin();
  }
  update({ isVouched: true, isGreeting: false });
  dial();
}

/** @param {Claim} claim */
export function denyClaim({ isByLink, player_id }) {
  if (!isByLink) return logOut();
  refuseLinkOf(player_id);
  update({ linkedKey: "" });
  return dial();
}

/** @param {boolean} isOwnDevice */
export async function chooseDevice(isOwnDevice) {
  const was = state.isOwnDevice;
  update({ isOwnDevice });
  const key = state.key || (await fetchKey());
  const isBought = key && (await buyPass((command) => send(command, true), key, isOwnDevice));
  update(isBought ? { key, isSharedLoginNew: false } : { isOwnDevice: was });
}

/** A shared login is kept up while it is connected, or while somebody waits at the page for the line to come back. */
export function tendSharedLogin() {
  if (hasRunOut()) return endSharedLogin();
  const isAwaited = (state.line === "lost" || state.line === "dialling") && isAttended();
  if (isSharedLogin() && state.isVouched && (state.line === "open" || isAwaited)) putOffEnd();
}

/** A registered player's key is in memory only while something on the screen needs it. */
export function dropSpentKey() {
  const { scene, pass, dialog, isSharedLoginNew } = state;
  if (scene?.registered && pass && !isSharedLoginNew && dialog !== "registered" && dialog !== "rename") state.key = "";
}

export async function showKey() {
  await needPass();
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
 * A guest's games go to the name, so whoever has played under another is first asked whether they are theirs.
 * @param {string} name
 */
export function register(name) {
  return alone(async () => {
    if (!state.pass) return registerName(name);
    const past = eventIn(await send(`history #${state.scene?.player_id}`), "history");
    if (!past || !state.scene) return;
    const { activity, game, name: present } = state.scene;
    const games = past.total + Number(activity === "playing" && !!game?.score);
    const earlier = past.games.find((it) => it.name !== name && !isGuest(it.name))?.name ?? present;
    if (games > 0 && earlier !== name) update({ whoseGames: { guest: earlier, name, games }, problem: "" });
    else await registerName(name);
  });
}

/** @param {string} name @param {boolean} keepsGames */
export function answerWhoseGames(name, keepsGames) {
  return alone(async () => {
    if (!keepsGames) {
      await logOut();
      await lineOpens();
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
  if (reply && has(reply, "name_owned")) return refuse(t("name-taken"));
  if (startsLikeABot && reply?.error === null) reply = await sendTyped("register");
  if (reply?.error) refuse(explain(reply.error));
}
