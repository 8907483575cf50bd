// Sends the player's commands. The first one that changes something also gets the browser a pass, so a visitor who only
// looks around leaves nothing on the server.

import { askToConfirm, gameWarning, roomWarning } from "./confirmation.js";
import { followStoredPass, send } from "./connection.js";
import { keepHostRights } from "./host-rights.js";
import { keyIn } from "./keys.js";
import { eventIn, hasEvent } from "./messages.js";
import { toast } from "./notices.js";
import { announceSharedLogin, forgetHolder, storePass } from "./pass.js";
import { requestPass } from "./resume-login.js";
import { state, update } from "./state.js";
import { readStored } from "./storage.js";
import { explainError } from "./texts.js";

/** @import {Message} from "./protocol.js" */

/** A reply with only these events has changed nothing. */
const READ_ONLY_EVENTS = [
  "menu", "offers", "login_first", "help", "table", "tables", "ranking", "who", "races", "history", "me", "review",
  "lesson", "duel_review", "duel_lesson", "challenges", "challenge_standings", "same_board", "farewell", "tournaments",
  "champions",
];
/** @type {Record<string, typeof state.dialog | undefined>} */
const DIALOG_FOR_ERROR = { register_first: "register", members_only: "login" };

/** @type {Promise<void> | null} */
let pendingPass = null;
/** @type {Set<string | null>} */
const underWay = new Set();

/**
 * Sends a command, and shows its error if it fails.
 * @param {string} command
 */
export async function run(command) {
  return showError(await tryRun(command));
}

/**
 * Sends a command unless the same one is under way. A command that starts a game, sent twice, would give up the first
 * game and start another.
 * @param {string} command @param {(command: string) => Promise<unknown>} by
 */
export function runOnce(command, by = run) {
  return exclusively(() => by(command), command);
}

/**
 * Sends a command, after asking the player if it would cost them a game or a room. Any error is left to the caller.
 * @param {string} command
 */
export async function tryRun(command, isAnswer = false) {
  const warning = roomWarning(command) || gameWarning(command);
  if (warning && !(await askToConfirm(warning))) return null;
  // Awaiting is skipped when there is a pass, so that a later command cannot overtake this one.
  if (!state.pass) await ensurePass();
  return send(command, isAnswer);
}

/**
 * Sends a line from the command box. Only the reply tells which command it was, and that may be `key` or `login`, so
 * the pass is requested afterwards.
 * @param {string} line
 */
export async function sendTyped(line, isAnswer = false) {
  const reply = await send(line, isAnswer);
  if (!reply) return null;
  const [key, issued] = [keyOf(reply), eventIn(reply, "pass")];
  if (hasEvent(reply, "admin_granted")) await keepHostRights(line);
  if (hasEvent(reply, "logged_in")) {
    forgetHolder();
    update({ pass: "", key: keyIn(line), isOwnDevice: false, loginProblem: null });
    await ensurePass();
    if (reply.registered && state.pass) announceSharedLogin();
    update({ key: keyIn(line) });
  } else if (key) {
    // A new key has ended every pass.
    update({ key });
    await requestPass(sendAtAnyPrompt, key, state.isOwnDevice);
  } else if (issued) {
    storePass(issued, { isRegistered: reply.registered, isOwnDevice: false });
  } else if (reply.events.some(({ event }) => !READ_ONLY_EVENTS.includes(event))) {
    await ensurePass();
  }
  return reply;
}

/**
 * Runs a task unless another with the same tag is under way, so that a double tap does not run it twice.
 * @param {() => Promise<unknown>} task @param {string | null} tag
 */
export async function exclusively(task, tag = null) {
  if (underWay.has(tag)) return;
  underWay.add(tag);
  await task().finally(() => underWay.delete(tag));
}

/**
 * Shows a reply's error, or the dialog that puts it right.
 * @param {Message | null} reply
 */
export function showError(reply) {
  if (!reply?.error) return reply;
  const dialog = DIALOG_FOR_ERROR[reply.error.code];
  if (dialog) update({ dialog, problem: "", mustLogIn: dialog === "login" });
  else toast({ text: explainError(reply.error), isError: true });
  return reply;
}

/** Gets a pass if the browser has none. If the server refuses, play goes on, and the next command asks again. */
export async function ensurePass() {
  if (!state.pass) await (pendingPass ??= getPass().finally(() => (pendingPass = null)));
}

async function getPass() {
  const key = state.key || keyOf(await send("key"));
  // Another tab may have stored a pass meanwhile. Its player has something to lose, so that pass stays.
  if (readStored("pass")) return followStoredPass();
  if (!key) return;
  update({ key });
  await requestPass(sendAtAnyPrompt, key, state.isOwnDevice);
}

/**
 * Sends a command even while the server asks for a name. It must be one that cannot be taken for a name.
 * @param {string} command
 */
function sendAtAnyPrompt(command) {
  return send(command, true);
}

/** @param {Message | null} reply */
function keyOf(reply) {
  return eventIn(reply, "key")?.key;
}
