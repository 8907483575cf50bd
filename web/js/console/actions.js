// Carries out the host's requests, each only once, and tells how they went.

import { toast } from "../notices.js";
import { update } from "../state.js";
import { t } from "../texts.js";
import { RequestError, command } from "./api.js";
import { refreshLists } from "./lists.js";
import { consoleState, dismiss } from "./state.js";
import { openConfirmation } from "./views/dialogs.js";

/** @import {Event, Message} from "../protocol.js" */

/**
 * Returns the text for an event's toast. The server's own is used unless it tells what to type next.
 * @param {Event} event
 */
function toastTextOf(event) {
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
 * Runs a request. An error is shown in the dialog that it came from, or else in a toast.
 * @param {string} name work of the same name is not begun again until it has ended
 * @param {() => Promise<unknown>} work
 */
export async function attempt(name, work) {
  if (underWay.has(name)) return;
  underWay.add(name);
  const { dialog } = consoleState;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (dialog && dialog === consoleState.dialog) update({ problem: error.message });
    else toast({ text: error.message, isError: true });
  } finally {
    underWay.delete(name);
  }
}

/**
 * Runs a command as the host, and closes the dialog that it came from.
 * @param {string} line
 * @param {(message: Message) => unknown} [then] is called if the command succeeds
 * @returns {Promise<void>}
 */
export function run(line, then, isConfirmed = false) {
  const { dialog } = consoleState;
  return attempt(line, async () => {
    const message = await command(line, isConfirmed);
    if (message.question === "confirm") {
      const warning = message.events.map((event) => ("text" in event ? event.text : "")).join("\n");
      return openConfirmation(t("sure"), warning, t("yes"), () => run(line, then, true));
    }
    if (dialog === consoleState.dialog) dismiss();
    const text = message.events.map(toastTextOf).filter(Boolean).join("\n");
    if (text) toast({ text });
    await then?.(message);
    refreshLists();
  });
}
