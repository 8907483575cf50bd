// Keeps a line to the server, with the browser's player on it.

import { deadline } from "./deadline.js";
import { comeBack, findClaim } from "./entry.js";
import { dropRights, regainRights } from "./host.js";
import { Line } from "./line.js";
import { forgetPlayer, recall } from "./memory.js";
import { hush, speak, toast } from "./notices.js";
import { forgetHolder, hasRunOut, isGuestsPass } from "./pass.js";
import { meetSiblings, tellOfGain, tellOfLoss } from "./siblings.js";
import { reset, state, update } from "./state.js";
import { isLang, t } from "./words.js";

/** @import {Event, EventData, Message} from "./protocol.js" */
/** @import {Words} from "./state.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** @type {Line | undefined} */
let line;
/** @type {(message: Message) => void} */
let listener = () => {};
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
/** The page has stood frozen, so the player is told why, however soon the next line opens. */
let hasFrozen = false;
/** Lines that have failed, one after another, although the server could be reached. */
let blockedLines = 0;
/** @type {(() => void)[]} */
const waitingForLine = [];

/** @param {typeof listener} onMessage */
export function connect(onMessage) {
  listener = onMessage;
  meetSiblings({ standBy, takeOver: dial });
  addEventListener("storage", followStoredPass);
  for (const type of ["online", "offline", "visibilitychange"]) addEventListener(type, checkLine);
  dial();
}

/** "Offline" proves nothing, since the server may be on this very machine. */
function checkLine() {
  if (document.hidden) return;
  if (state.line === "lost") dial();
  else line?.probe();
}

export function dial() {
  if (hasRunOut()) return endSharedLogin();
  /** @type {Message[]} */
  const early = [];
  let playerId = 0;
  hangUp();
  update({ line: "dialling", pass: recall("pass") });
  if (state.pass) update({ isOwnDevice: !!recall("own") });
  const fresh = new Line((message) => {
    if (!("activity" in message)) return refused(message);
    // The same event with the same player means only that a game was resumed by its code.
    const isTaken = has(message, "taken_over") && message.player_id !== playerId && !message.has_key;
    playerId = message.player_id;
    if (isTaken) {
      standBy();
      tellOfLoss();
    } else if (has(message, "key_revoked")) {
      dropVoidKey();
    } else if (has(message, "logged_out")) {
      dropRights();
      startAfresh();
    } else if (state.line !== "dialling") {
      listener(message);
    } else if (early.push(message) === 1) {
      restore(fresh, early);
    }
  }, dropped);
  line = fresh;
}

/** @returns {Promise<void>} */
export function lineOpens() {
  return new Promise((resolve) => (state.line === "open" ? resolve() : waitingForLine.push(resolve)));
}

/**
 * Sends a command as it is. One that may change something goes by commands.js, which sees to the pass.
 * @param {string} command
 */
export async function send(command, isAnswer = false) {
  return line && state.line === "open" ? line.ask(command, isAnswer) : null;
}

/**
 * @param {string} command
 * @param {(last: Message | undefined) => boolean} isFitting asked once all earlier commands are answered
 */
export function sendIf(command, isFitting) {
  if (state.line === "open") line?.askIf(command, (last) => last?.question !== "name" && isFitting(last));
}

/**
 * For what would end a game that an earlier command is about to begin.
 * @param {string} command
 */
export function sendAtMenu(command) {
  sendIf(command, (last) => last?.activity === "menu" && !last.question);
}

/**
 * @template {keyof EventData} Name
 * @param {Message | null} message @param {Name} name
 */
export function eventIn(message, name) {
  return /** @type {EventData[Name] | undefined} */ (message?.events.find(({ event }) => event === name));
}

/** @param {Message} message @param {Event["event"]} name */
export function has({ events }, name) {
  return events.some(({ event }) => event === name);
}

/**
 * Leaves nothing of the player. The line is new too, since a host's rights would stay with the old.
 * @param {Words | null} loginProblem
 */
export function startAfresh(loginProblem = null) {
  forgetHolder();
  wipe();
  update({ loginProblem });
  dial();
}

/** @returns {void} */
export function endSharedLogin() {
  dropRights();
  startAfresh(() => t("login-ended"));
}

/** The player's links stay welcome, since the old one is void too, and the one on their new slip has to work. */
function dropVoidKey() {
  forgetPlayer();
  startAfresh(() => t("key-void"));
}

/** Another tab may have logged out, or given the browser another player. */
export function followStoredPass() {
  const pass = recall("pass");
  if (pass === state.pass) return;
  if (state.pass) {
    dropRights();
    wipe();
  }
  update({ pass, key: "", isVouched: false });
  if (pass) standBy();
  else dial();
}

export function wipe() {
  reset();
  hush();
}

/**
 * Nothing is shown until the player is back, so that the menu does not flash by.
 * @param {Line} fresh
 * @param {Message[]} early the greeting, and the replies as they come
 */
async function restore(fresh, early) {
  const lang = [recall("lang"), ...navigator.languages.map((tag) => tag.split("-")[0])].find(isLang);
  if (lang) await fresh.ask(`lang ${lang}`);
  // First, since the player may come back to a question that would take the token for a name.
  await regainRights(fresh);
  if (fresh.isClosed) return;
  const comeback = await comeBack(fresh);
  const error = comeback?.error;
  if (error?.code === "wrong_key") return dropVoidKey();
  if (error?.code === "pass_ended") return startAfresh(isGuestsPass() ? null : () => t("login-ended"));
  if (error) {
    // Going on as a guest would end in a new pass over one that may still be good.
    update({ farewell: error.message });
    return dropped();
  }
  const claim = await findClaim(fresh, comeback);
  if (fresh.isClosed) return;
  if (claim) {
    // With no line, nothing can be done in anybody's name before the answer.
    hangUp();
    update({ line: "asking", claim, lang: early[early.length - 1].lang, farewell: "" });
    return speak(t("are-you", { name: claim.name }));
  }
  if (state.pass) tellOfGain();
  retryMs = FIRST_RETRY_MS;
  fresh.settle();
  update({ line: "open", farewell: "" });
  if (hasFrozen) toast({ text: t("line-back") });
  hasFrozen = false;
  listener({ ...early[early.length - 1], events: early.flatMap((message) => message.events) });
  for (const resolve of waitingForLine.splice(0)) resolve();
}

/** The player is elsewhere. With no line, this tab holds no seat and cannot take them back by accident. */
function standBy() {
  hangUp();
  update({ line: "elsewhere", farewell: "", dialog: null });
  hasFrozen = false;
}

/** @param {Message} refusal */
function refused({ error }) {
  update({ farewell: error?.message, line: error?.code === "banned" ? "closed" : "lost" });
}

function dropped(wasSilent = false) {
  hangUp();
  if (state.line === "closed") return;
  if (wasSilent && state.line === "open") {
    hasFrozen = true;
    update({ farewell: t("line-silent") });
    speak(`${t("line-silent")} ${t("reconnecting")}`);
  }
  update({ line: "lost" });
  if (line?.hasSpoken) blockedLines = 0;
  else diagnose();
  // At random, so that a whole room does not call a restarted server at the same moment.
  retryTimer = setTimeout(dial, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}

/** A browser does not tell why a WebSocket has failed, so the server is asked. */
async function diagnose() {
  const answer = await fetch("ws", { method: "POST", signal: deadline(LONGEST_RETRY_MS) }).catch(() => null);
  if (state.line === "open") return;
  blockedLines = answer?.status === 204 ? blockedLines + 1 : 0;
  if (answer?.status === 403) update({ farewell: t("origin-refused") });
  // One may be a server that has come back just now.
  else if (blockedLines > 1) update({ farewell: t("websocket-blocked") });
}

function hangUp() {
  clearTimeout(retryTimer);
  line?.close();
}
