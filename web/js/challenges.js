// Creating a challenge, trying one, and looking one up.

import { exclusively, run, showError, tryRun } from "./commands.js";
import { send } from "./connection.js";
import { openChallenge } from "./lists.js";
import { eventIn } from "./messages.js";
import { state, update } from "./state.js";

/** @import {Game} from "./protocol.js" */

/** These errors need no toast, because the challenge's own page says the same. */
const TOO_LATE = ["already_played", "challenge_closed"];

/** @param {string} table @param {string} duration @param {string} boards such as `games 5`, or empty for one board */
export function createChallenge(table, duration, boards) {
  return exclusively(async () => {
    const opened = eventIn(await run(`challenge ${table} ${duration} ${boards}`.trim()), "challenge_code");
    if (opened) openChallenge(opened.code);
  });
}

/**
 * Starts the player's try. One who has to register or log in first finds the challenge's page behind that dialog.
 * @param {string} code
 */
export async function tryChallenge(code) {
  const reply = await tryRun(`join ${code}`);
  const refusal = reply?.error?.code;
  if (!refusal) return reply ? update({ tab: "play" }) : undefined;
  if (!TOO_LATE.includes(refusal)) showError(reply);
  if ([...TOO_LATE, "register_first", "members_only", "class_only"].includes(refusal)) openChallenge(code);
}

/**
 * Loads the challenge at which a game is a try.
 * @param {Game} game @param {string} code
 */
export async function loadOwnChallenge({ id }, code) {
  const open = eventIn(await send("challenges"), "challenges");
  if (state.viewState?.game?.id === id) update({ trying: open?.challenges.find((it) => it.code === code) ?? null });
}

/**
 * Opens a challenge's page, after checking that the code exists.
 * @param {string} code
 */
export async function lookUpChallenge(code, page = 1) {
  const reply = await send(`standings ${code}`);
  // Homework for another class still opens, since its page offers a pupil to log in.
  if (reply?.error?.code === "class_only" || showError(reply)?.error === null) openChallenge(code, page);
}
