// A typed `remove 3` counts in the list that the server has sent last, and the page fetches lists of its
// own: several at once, and some that it does not draw. So a host's rank counts only in a list that the
// command box shows, and otherwise in none.

import { eventIn, has, sendIf } from "./connection.js";
import { state } from "./state.js";

/** @import {Message} from "./protocol.js" */

const LISTS = /** @type {const} */ (["table", "tables", "ranking", "challenge_standings"]);
/** After these the server may count in a list that it has never sent. */
const RESETS = /** @type {const} */ (["welcome", "logged_in", "started", "race_started", "standings"]);
/** No rank of this list stands for a game. */
const BLANK_LIST = "scores hunt average";

let isListInBox = false;

/** @param {Message} message any */
export function noteLists(message) {
  if ([...LISTS, ...RESETS].some((name) => has(message, name))) isListInBox = false;
}

/** @param {Message} reply one that the box shows */
export function noteTypedLists(reply) {
  const race = eventIn(reply, "standings");
  const hasResults = race?.phase === "over" && race.code === reply.race?.code;
  if (hasResults || LISTS.some((name) => has(reply, name))) isListInBox = true;
}

/** Before a typed line, which may have a rank in it. */
export function voidUnseenRanks() {
  sendIf(BLANK_LIST, () => state.isHost && !isListInBox);
}

/** @param {Message} reply to a typed line */
export function hasVoidRank({ error }) {
  return state.isHost && !isListInBox && ["no_such_rank", "not_a_top_ten"].includes(error?.code ?? "");
}
