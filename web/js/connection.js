// Keeps the page connected to the server, and logs the browser's player in on each new socket.

import { reloadIfUpgraded } from "./assets.js";
import { dropHostRights, regainHostRights } from "./host-rights.js";
import { hasEvent } from "./messages.js";
import { clearSpoken, speak, toast } from "./notices.js";
import { announcePlayerHere, announcePlayerLost, coordinateTabs } from "./other-tabs.js";
import { forgetHolder, hasSharedLoginEnded, isGuestPass } from "./pass.js";
import { findIdentityCheck, resumeLogin } from "./resume-login.js";
import { Socket } from "./socket.js";
import { reset, state, update } from "./state.js";
import { forgetPlayer, readStored } from "./storage.js";
import { preferredLanguage, switchLanguage, t } from "./texts.js";
import { timeoutSignal } from "./timeout.js";

/** @import {Message} from "./protocol.js" */
/** @import {LazyText} from "./state.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** @type {Socket | undefined} */
let socket;
/** @type {(message: Message) => void} */
let listener = () => {};
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
let socketCount = 0;
/** Whether the last socket went silent. The player has then seen the page freeze, and is told when it is back. */
let hasFrozen = false;
/** How many sockets in a row have failed to open although the server answered over HTTP. */
let blockedSockets = 0;
/** @type {(() => void)[]} */
const waitingForConnection = [];

/** @param {typeof listener} onMessage */
export function startConnection(onMessage) {
  listener = onMessage;
  coordinateTabs({ standBy, takeOver: connect });
  addEventListener("storage", followStoredPass);
  for (const type of ["online", "offline", "visibilitychange"]) addEventListener(type, checkConnection);
  connect();
}

/** Probes the connection. The browser's "offline" proves nothing, since the server may be on this very machine. */
function checkConnection() {
  if (document.hidden) return;
  if (state.connection === "lost") connect();
  else socket?.probe();
}

export function connect() {
  if (hasSharedLoginEnded()) return endSharedLogin();
  /** @type {Message[]} */
  const heldMessages = [];
  let playerId = 0;
  disconnect();
  update({ connection: "connecting", pass: readStored("pass") });
  if (state.pass) update({ isOwnDevice: !!readStored("own") });
  const newSocket = new Socket((message) => {
    if (!("activity" in message)) return onRefused(message);
    // `taken_over` with an unchanged player means only that a game was resumed elsewhere by its code.
    const isTaken = hasEvent(message, "taken_over") && message.player_id !== playerId && !message.has_key;
    playerId = message.player_id;
    if (isTaken) {
      standBy();
      announcePlayerLost();
    } else if (hasEvent(message, "key_revoked")) {
      dropRevokedKey();
    } else if (hasEvent(message, "logged_out")) {
      dropHostRights();
      restartAsGuest();
    } else if (state.connection !== "connecting") {
      listener(message);
    } else {
      heldMessages.push(message);
      const isGreeting = heldMessages.length === 1;
      if (isGreeting) restore(newSocket, heldMessages);
    }
  }, onDropped);
  socket = newSocket;
  socketCount += 1;
}

/** @returns {Promise<void>} */
export function untilConnected() {
  return new Promise((resolve) => (state.connection === "open" ? resolve() : waitingForConnection.push(resolve)));
}

/**
 * Sends a command as it is. One that may change something should go through commands.js, which gets a pass first.
 * @param {string} command
 */
export async function send(command, isAnswer = false) {
  return socket && state.connection === "open" ? socket.request(command, isAnswer) : null;
}

/**
 * @param {string} command
 * @param {(last: Message | undefined) => boolean} shouldSend is asked once all earlier commands are answered
 */
export function sendIf(command, shouldSend) {
  if (state.connection === "open") socket?.requestIf(command, (last) => last?.question !== "name" && shouldSend(last));
}

/**
 * Sends a command only if the player is still at the menu by its turn, since an earlier command may start a game.
 * @param {string} command
 */
export function sendAtMenu(command) {
  sendIf(command, (last) => last?.activity === "menu" && !last.question);
}

/**
 * Forgets the player, and connects as a new guest. It takes a new socket, since the host's rights would stay with the
 * old one.
 * @param {LazyText | null} loginProblem
 */
export function restartAsGuest(loginProblem = null) {
  forgetHolder();
  clearPage();
  update({ loginProblem });
  connect();
}

/** @returns {void} */
export function endSharedLogin() {
  dropHostRights();
  restartAsGuest(() => t("login-ended"));
}

/**
 * Forgets a player whose key has been revoked. Their links are not refused, because the link on their new slip has to
 * work.
 */
function dropRevokedKey() {
  forgetPlayer();
  restartAsGuest(() => t("key-void"));
}

/** Follows the stored pass, since another tab may have logged out or logged another player in. */
export function followStoredPass() {
  const pass = readStored("pass");
  if (pass === state.pass) return;
  if (state.pass) {
    dropHostRights();
    clearPage();
  }
  update({ pass, key: "", isConfirmed: false });
  if (pass) standBy();
  else connect();
}

export function clearPage() {
  reset();
  clearSpoken();
}

/**
 * Restores the language, the host's rights and the login on a new socket. Messages are held back until that is done, so
 * that the menu does not flash by.
 * @param {Socket} newSocket
 * @param {Message[]} heldMessages the greeting, and the replies as they come
 */
async function restore(newSocket, heldMessages) {
  const lang = preferredLanguage(readStored("lang"));
  if (lang) await newSocket.request(`lang ${lang}`);
  // The rights come before the login, which may resume at a question that would take the token for a name.
  await regainHostRights(newSocket);
  if (newSocket.isClosed) return;
  const loginReply = await resumeLogin(newSocket);
  const error = loginReply?.error;
  if (error?.code === "wrong_key") return dropRevokedKey();
  if (error?.code === "pass_ended") return restartAsGuest(isGuestPass() ? null : () => t("login-ended"));
  if (error) {
    // Playing on as a guest would store a new pass over one that may still be good.
    update({ farewell: error.message });
    return onDropped();
  }
  const identityCheck = await findIdentityCheck(newSocket, loginReply);
  // The player who has logged in may have another language than the browser.
  await switchLanguage(heldMessages[heldMessages.length - 1].lang);
  if (newSocket.isClosed) return;
  if (identityCheck) {
    // The page disconnects while it asks, so that nothing can be done in anybody's name before the answer.
    disconnect();
    update({ connection: "asking", identityCheck, farewell: "" });
    return speak(t("are-you", { name: identityCheck.name }));
  }
  if (state.pass) announcePlayerHere();
  retryMs = FIRST_RETRY_MS;
  newSocket.shortenTimeout();
  update({ connection: "open", farewell: "" });
  if (hasFrozen) toast({ text: t("line-back") });
  hasFrozen = false;
  listener({ ...heldMessages[heldMessages.length - 1], events: heldMessages.flatMap((message) => message.events) });
  for (const resolve of waitingForConnection.splice(0)) resolve();
  if (socketCount > 1) reloadIfUpgraded();
}

/**
 * Disconnects because the player is in another tab or on another device. This tab then holds no seat, and cannot take
 * them back by accident.
 */
function standBy() {
  disconnect();
  update({ connection: "elsewhere", farewell: "", dialog: null });
  hasFrozen = false;
}

/** @param {Message} refusal */
function onRefused({ error }) {
  update({ farewell: error?.message, connection: error?.code === "banned" ? "closed" : "lost" });
}

function onDropped(wasSilent = false) {
  disconnect();
  if (state.connection === "closed") return;
  if (wasSilent && state.connection === "open") {
    hasFrozen = true;
    update({ farewell: t("line-silent") });
    speak(`${t("line-silent")} ${t("reconnecting")}`);
  }
  update({ connection: "lost" });
  if (socket?.hasReceived) blockedSockets = 0;
  else diagnose();
  // The delay is random, so that a whole class does not call a restarted server at the same moment.
  retryTimer = setTimeout(connect, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

/** A browser does not tell why a WebSocket has failed, so the server is asked. */
async function diagnose() {
  const response = await fetch("ws", { method: "POST", signal: timeoutSignal(LONGEST_RETRY_MS) }).catch(() => null);
  if (state.connection === "open") return;
  blockedSockets = response?.status === 204 ? blockedSockets + 1 : 0;
  if (response?.status === 403) update({ farewell: t("origin-refused") });
  // A single failure may only mean that the server has come back just now.
  else if (blockedSockets > 1) update({ farewell: t("websocket-blocked") });
}

function disconnect() {
  clearTimeout(retryTimer);
  socket?.close();
}
