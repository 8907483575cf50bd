// Sends the player's commands. The first that changes something gets a pass, so that a visitor who
// only looks around leaves nothing on the server.

import { eventIn, followStoredPass, has, send } from "./connection.js";
import { gameWarning, isSure, roomWarning } from "./consent.js";
import { buyPass } from "./entry.js";
import { keepRights } from "./host.js";
import { keyIn } from "./keys.js";
import { recall } from "./memory.js";
import { toast } from "./notices.js";
import { announceSharedLogin, forgetHolder, keepPass } from "./pass.js";
import { state, update } from "./state.js";
import { explain } from "./words.js";

/** @import {Message} from "./protocol.js" */

/** A reply with only these events has changed nothing. */
const SIGHTS = [
  "menu", "offers", "login_first", "help", "table", "tables", "ranking", "who", "races", "history", "me", "review",
  "lesson", "duel_review", "duel_lesson", "challenges", "challenge_standings", "same_board", "farewell",
];
/** @type {Record<string, typeof state.dialog | undefined>} */
const REMEDIES = { register_first: "register", members_only: "login" };

/** @type {Promise<void> | null} */
let passOnItsWay = null;
/** @type {Set<string | null>} */
const underWay = new Set();

/**
 * Sends a command, and shows its mistake if it has one.
 * @param {string} command
 */
export async function say(command) {
  return complain(await ask(command));
}

/**
 * For a command that begins something. Said twice, it would give that up and begin another.
 * @param {string} command @param {(command: string) => Promise<unknown>} by
 */
export function begin(command, by = say) {
  return alone(() => by(command), command);
}

/**
 * Sends a command, unless the player thinks better of it, and leaves any mistake to the caller.
 * @param {string} command
 */
export async function ask(command, isAnswer = false) {
  const warning = roomWarning(command) || gameWarning(command);
  if (warning && !(await isSure(warning))) return null;
  // With a pass there is no pause, in which a later command could overtake this one.
  if (!state.pass) await needPass();
  return send(command, isAnswer);
}

/**
 * Only the reply tells what a typed line was, and it may be `key` or `login` itself. So here the
 * pass comes afterwards.
 * @param {string} line
 */
export async function sendTyped(line, isAnswer = false) {
  const reply = await send(line, isAnswer);
  if (!reply) return null;
  const [key, bought] = [keyOf(reply), eventIn(reply, "pass")];
  if (has(reply, "admin_granted")) await keepRights(line);
  if (has(reply, "logged_in")) {
    forgetHolder();
    update({ pass: "", key: keyIn(line), isOwnDevice: false, loginProblem: null });
    await needPass();
    if (reply.registered && state.pass) announceSharedLogin();
    update({ key: keyIn(line) });
  } else if (key) {
    // A new key has ended every pass.
    update({ key });
    await buyPass(sendAnywhere, key, state.isOwnDevice);
  } else if (bought) {
    keepPass(bought, { isRegistered: reply.registered, isOwnDevice: false });
  } else if (reply.events.some(({ event }) => !SIGHTS.includes(event))) {
    await needPass();
  }
  return reply;
}

/**
 * For what a double tap must not do twice. It is dropped while another task with its tag is under way.
 * @param {() => Promise<unknown>} task @param {string | null} tag
 */
export async function alone(task, tag = null) {
  if (underWay.has(tag)) return;
  underWay.add(tag);
  await task().finally(() => underWay.delete(tag));
}

/**
 * Shows a mistake, or the dialog that puts it right.
 * @param {Message | null} reply
 */
export function complain(reply) {
  if (!reply?.error) return reply;
  const dialog = REMEDIES[reply.error.code];
  if (dialog) update({ dialog, problem: "", mustLogIn: dialog === "login" });
  else toast({ text: explain(reply.error), isError: true });
  return reply;
}

/** If the server has none to give, play goes on, and the next command asks again. */
export async function needPass() {
  if (!state.pass) await (passOnItsWay ??= getPass().finally(() => (passOnItsWay = null)));
}

async function getPass() {
  const key = state.key || keyOf(await send("key"));
  // Another tab may have been quicker, and its player has something to lose.
  if (recall("pass")) return followStoredPass();
  if (!key) return;
  update({ key });
  await buyPass(sendAnywhere, key, state.isOwnDevice);
}

/**
 * For a command that the server does not take for a name at the name question.
 * @param {string} command
 */
function sendAnywhere(command) {
  return send(command, true);
}

/** @param {Message | null} reply */
function keyOf(reply) {
  return eventIn(reply, "key")?.key;
}
