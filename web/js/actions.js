// What takes more than one command, or more than the server.

import { ask, say } from "./connection.js";
import { toast } from "./notices.js";
import { state, update } from "./state.js";

const AUTOPLAY_MS = 700;

let autoplayTimer = 0;

/**
 * A race that has started can still be watched.
 * @param {string} code
 */
export async function join(code) {
  const reply = await ask(`join ${code}`);
  if (reply?.error?.code === "race_running") await say(`watch ${code}`);
  else if (reply?.error) toast({ text: reply.error.message, isError: true });
  else update({ tab: "play" });
}

/**
 * `replay 3` counts in the list that the server showed last.
 * @param {string} listing the command that shows the list
 * @param {number} place
 */
export async function replayFrom(listing, place) {
  await ask(listing);
  await playBack(`replay ${place}`);
}

/** @param {string} command */
export async function playBack(command) {
  const reply = await say(command);
  if (!reply || reply.error) return;
  update({ tab: "play", review: null });
  setAutoplay(true);
}

/** @param {boolean} isAutoplaying */
export function setAutoplay(isAutoplaying) {
  clearTimeout(autoplayTimer);
  update({ isAutoplaying });
  if (isAutoplaying) autoplayTimer = setTimeout(advance, AUTOPLAY_MS);
}

async function advance() {
  if (!state.isAutoplaying) return;
  const replay = (await ask("next"))?.replay;
  setAutoplay(state.isAutoplaying && !!replay && replay.move < replay.moves);
}

/** @param {string | number} where `next`, `back`, `first`, `last` or a move's number */
export function seek(where) {
  setAutoplay(false);
  return say(String(where));
}

/**
 * Shows the reviewed game after that many moves.
 * @param {number} move
 */
export async function showReviewed(move) {
  const { review, scene } = state;
  if (scene?.activity !== "replaying" && (await say("replay"))?.error !== null) return;
  update({ review });
  await seek(move);
  document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
}

/** @param {"hint" | "odds" | "review"} command */
export async function consult(command) {
  update({ isCoachThinking: true });
  await say(command);
  update({ isCoachThinking: false });
}
