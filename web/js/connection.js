// Keeps a line to the server, and after a reload or a drop brings the player back.

import { Line } from "./line.js";
import { recall, remember } from "./memory.js";
import { toast } from "./notices.js";
import { state, update } from "./state.js";
import { isGuest, isLang, t } from "./words.js";

/** @import {Message} from "./protocol.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** @type {Line | undefined} */
let line;
/** @type {(message: Message) => void} */
let listener = () => {};
let retryMs = FIRST_RETRY_MS;

/** @param {typeof listener} onMessage */
export function connect(onMessage) {
  listener = onMessage;
  dial();
}

export function dial() {
  /** @type {Message[]} */
  const early = [];
  update({ line: "dialling" });
  line = new Line((message) => {
    if (!("activity" in message)) return refused(message);
    if (state.line !== "dialling") return take(message);
    if (early.push(message) === 1) restore(/** @type {Line} */ (line), early);
  }, dropped);
}

/**
 * Sends a command, and shows its mistake if it has one.
 * @param {string} command
 */
export async function say(command) {
  const reply = await ask(command);
  if (reply?.error) toast({ text: reply.error.message, isError: true });
  return reply;
}

/**
 * Sends a command, and leaves any mistake to the caller.
 * @param {string} command
 */
export async function ask(command, isAnswer = false) {
  return line && state.line === "open" ? line.ask(command, isAnswer) : null;
}

/**
 * Nothing is shown until the player is back, so that the menu does not flash by.
 * @param {Line} fresh
 * @param {Message[]} early the greeting, and the replies as they come
 */
async function restore(fresh, early) {
  const preferred = [recall("lang"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const [lang, name, comeback] = [preferred.find(isLang), recall("name"), recall("comeback")];
  const unnamed = recall("unnamed");
  const commands = [lang && `lang ${lang}`, name && `name ${name}`, comeback];
  for (const command of commands) {
    if (command && !(await fresh.ask(command))) return;
  }
  const last = early[early.length - 1];
  retryMs = FIRST_RETRY_MS;
  update({ line: "open", farewell: "" });
  take({ ...last, events: early.flatMap((message) => message.events) });
  if (comeback && last.activity === "menu") toast({ text: t("game-gone") });
  if (unnamed) toast({ text: t("result-kept", { name: unnamed }) });
}

/** @param {Message} message */
function take(message) {
  remember("lang", message.lang);
  remember("comeback", comebackTo(message));
  remember("unnamed", message.question === "name" ? message.name : "");
  if (!isGuest(message.name)) remember("name", message.name);
  listener(message);
}

/** @param {Message} scene */
function comebackTo({ resume_code, race, watching }) {
  const watched = race?.code ?? watching;
  if (resume_code) return `resume ${resume_code}`;
  return watched ? `watch ${watched}` : "";
}

/** @param {Message} refusal */
function refused({ error }) {
  update({ farewell: error?.message, line: error?.code === "banned" ? "closed" : "lost" });
}

function dropped() {
  if (state.line === "closed") return;
  update({ line: "lost" });
  // At random, so that a whole room does not call a restarted server at the same moment.
  setTimeout(dial, retryMs * (0.5 + Math.random()));
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
}
