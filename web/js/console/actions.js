// Doing what the host has asked for, once, and telling how it went.

import { toast } from "../notices.js";
import { update } from "../state.js";
import { t } from "../words.js";
import { Failure, command } from "./api.js";
import { refreshLists } from "./lists.js";
import { desk, dismiss } from "./state.js";
import { ask } from "./views/question.js";

/** @import {Event, Message} from "../protocol.js" */

/**
 * What to say of an event. The server's own words are used unless they tell what to type next.
 * @param {Event} event
 */
function wordsFor(event) {
  switch (event.event) {
    case "removed":
      return t("host-removed", { name: event.name });
    case "banned":
      return t("host-banned", { address: event.address });
    case "kicked":
      return event.from_room ? t("host-was-put-out", { name: event.name }) : event.text;
    case "admitted": case "announced": case "limit_set": case "lock_set": case "members_only_set":
    case "challenge_closed": case "challenge_withdrawn": case "closes_at": case "try_given_back":
    case "renamed": case "room_closed": case "unbanned": case "undone": case "wall_set":
      return event.text;
    default:
      return "";
  }
}

const underWay = new Set();

/**
 * A failure is told in the dialog that the work came from, or else in a toast.
 * @param {string} name work of the same name is not begun again until it has ended
 * @param {() => Promise<unknown>} work
 */
export async function attempt(name, work) {
  if (underWay.has(name)) return;
  underWay.add(name);
  const { dialog } = desk;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (dialog && dialog === desk.dialog) update({ problem: error.message });
    else toast({ text: error.message, isError: true });
  } finally {
    underWay.delete(name);
  }
}

/**
 * Runs a command as the host, and closes the dialog that it came from.
 * @param {string} line
 * @param {(message: Message) => unknown} [then] if it is carried out
 * @returns {Promise<void>}
 */
export function run(line, then, isConfirmed = false) {
  const { dialog } = desk;
  return attempt(line, async () => {
    const message = await command(line, isConfirmed);
    if (message.question === "confirm") {
      const warning = message.events.map((event) => ("text" in event ? event.text : "")).join("\n");
      return ask(t("sure"), warning, t("yes"), () => run(line, then, true));
    }
    if (dialog === desk.dialog) dismiss();
    const text = message.events.map(wordsFor).filter(Boolean).join("\n");
    if (text) toast({ text });
    await then?.(message);
    refreshLists();
  });
}
