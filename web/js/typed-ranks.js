// Makes a host's typed rank mean what they see. The server looks up `remove 3` in the last list that it has sent, but
// the page also fetches lists that it never shows. So unless the command box has the last list, an empty list is
// fetched first, and the rank matches nothing.

import { sendIf } from "./connection.js";
import { eventIn, hasEvent } from "./messages.js";
import { state } from "./state.js";

/** @import {Message} from "./protocol.js" */

const LISTS = /** @type {const} */ (["table", "tables", "ranking", "challenge_standings"]);
/** After these events, the server may look a rank up in a list that it has never sent. */
const RESETS = /** @type {const} */ (["welcome", "logged_in", "started", "race_started", "standings"]);
/** No rank of this list stands for a game. */
const BLANK_LIST = "scores hunt average";

let isListInBox = false;

/** @param {Message} message any message from the server */
export function trackLists(message) {
  if ([...LISTS, ...RESETS].some((name) => hasEvent(message, name))) isListInBox = false;
}

/** @param {Message} reply one that the command box shows */
export function trackTypedLists(reply) {
  const race = eventIn(reply, "standings");
  const hasResults = race?.phase === "over" && race.code === reply.race?.code;
  if (hasResults || LISTS.some((name) => hasEvent(reply, name))) isListInBox = true;
}

/** This is called before each typed line, since any of them may have a rank in it. */
export function clearUnseenList() {
  sendIf(BLANK_LIST, () => state.isHost && !isListInBox);
}

/** @param {Message} reply the reply to a typed line */
export function isRankOfUnseenList({ error }) {
  return state.isHost && !isListInBox && ["no_such_rank", "not_a_top_ten"].includes(error?.code ?? "");
}
