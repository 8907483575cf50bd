// Opening a challenge, trying one, and reading its table.

import { alone, ask, complain, say } from "./commands.js";
import { eventIn, send } from "./connection.js";
import { openChallenge } from "./lists.js";
import { update } from "./state.js";

/** @import {ChallengeTable, Message} from "./protocol.js" */
/**
 * A challenge's table with what is told after it. `sameBoard` is empty until the seed is told.
 * @typedef {ChallengeTable & {streak: number, share: string, sameBoard: string}} Sheet
 */

/** The table says all that these refusals do. */
const TOO_LATE = ["already_played", "challenge_closed"];

/**
 * A race's has four letters.
 * @param {string} code
 */
export function isChallengeCode(code) {
  return code.length === 6;
}

/** @param {Message} message @returns {Sheet | null} */
export function sheetIn(message) {
  const table = eventIn(message, "challenge_standings");
  if (!table) return null;
  return {
    ...table,
    streak: eventIn(message, "streak")?.streak ?? 0,
    share: eventIn(message, "share")?.text ?? "",
    sameBoard: eventIn(message, "same_board")?.command ?? "",
  };
}

/** @param {string} table @param {string} duration */
export function createChallenge(table, duration) {
  return alone(async () => {
    const opened = eventIn(await say(`challenge ${table} ${duration}`), "challenge_code");
    if (opened) openChallenge(opened.code);
  });
}

/**
 * Whoever has to register or log in first finds the challenge waiting behind that dialog.
 * @param {string} code
 */
export async function tryChallenge(code) {
  const reply = await ask(`join ${code}`);
  const refusal = reply?.error?.code;
  if (!refusal) return reply ? update({ tab: "play" }) : undefined;
  if (!TOO_LATE.includes(refusal)) complain(reply);
  if ([...TOO_LATE, "register_first", "members_only", "class_only"].includes(refusal)) openChallenge(code);
}

/**
 * Unlike `openChallenge`, for a code that may be wrong.
 * @param {string} code
 */
export async function lookUpChallenge(code, page = 1) {
  const reply = await send(`standings ${code}`);
  // Homework's page says whose it is, and waits for a pupil who has yet to log in.
  if (reply?.error?.code === "class_only" || complain(reply)?.error === null) openChallenge(code, page);
}
