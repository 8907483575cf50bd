// The player's actions that take several commands, or that also change the page's own state.

import { tryChallenge } from "./challenges.js";
import { ensurePass, exclusively, run, showError, tryRun } from "./commands.js";
import { ownRoom } from "./confirmation.js";
import { send } from "./connection.js";
import { isChallengeCode } from "./games.js";
import { eventIn } from "./messages.js";
import { toast } from "./notices.js";
import { ownRow, state, update } from "./state.js";
import { writeStored } from "./storage.js";
import { explainError } from "./texts.js";

const AUTOPLAY_MS = 700;

let autoplayTimer = 0;

/** @param {string} code */
export async function join(code) {
  if (isChallengeCode(code)) return tryChallenge(code);
  const race = ownRoom(state.viewState);
  const ownCode = race?.place ? race.code : ownRow() && state.viewState?.tournament?.code;
  if (ownCode === code.toUpperCase()) return update({ tab: "play" });
  const reply = await tryRun(`join ${code}`);
  if (reply?.error?.code === "too_late") {
    toast({ text: explainError(reply.error) });
    await watch(code);
  } else if (showError(reply)?.error === null) {
    update({ tab: "play" });
  }
}

/** @param {string} target a room's code, or a player's `#id` */
export async function watch(target) {
  const race = ownRoom(state.viewState);
  // A member of that room sees its standings already, and by watching would give up their place in the next race.
  const isInView = state.viewState?.tournament?.code === target ||
    (race?.code === target && (race.phase !== "lobby" || !race.place));
  const reply = isInView ? null : await run(`watch ${target}`);
  if (isInView || (reply?.error === null && reply.question !== "confirm")) update({ tab: "play" });
}

/**
 * This does not go through `run`, which would warn as if the player were leaving to watch somebody.
 * @param {boolean} isAllowed
 */
export async function allowSpectators(isAllowed) {
  await ensurePass();
  await send(`watch ${isAllowed ? "on" : "off"}`);
}

/** @param {string} words a player's `#id`, or a size */
export function seekDuel(words) {
  return exclusively(async () => {
    const reply = await run(`duel ${words}`);
    if (reply?.activity === "duelling" && !reply.error) update({ tab: "play" });
  });
}

/**
 * Replays a racer's game. It is asked for by its place, because a room also shows games that the record keeps private
 * or does not have.
 * @param {number} id the racer's player id
 */
export async function replayRacer(id) {
  const race = eventIn(await tryRun("standings"), "standings");
  const racer = (race?.last_race ?? race)?.standings.find((it) => it.id === id);
  if (racer) await playBack(`replay ${racer.place}`);
}

/** @param {number} id */
export async function reviewGame(id) {
  if ((await run(`replay game ${id}`))?.error !== null) return;
  update({ tab: "play", review: null, isReplaySecret: false });
  await seek("last");
  await askCoach("review");
}

/**
 * Opens a game's review at one of its moves.
 * @param {number} id @param {number} move
 */
export async function reviewMove(id, move) {
  update({ picked: null });
  await reviewGame(id);
  if (state.review?.game_id === id) await pickMove(move);
}

/** @param {string} command */
export async function playBack(command, isReplaySecret = false) {
  const reply = await run(command);
  if (!reply || reply.error) return;
  writeStored("secret", isReplaySecret ? String(reply.game?.id) : "");
  update({ tab: "play", review: null, isReplaySecret });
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
  // There is no reply while the connection is down, and autoplay goes on once it is back.
  const { replay } = (await tryRun("next")) ?? state.viewState ?? {};
  setAutoplay(state.isAutoplaying && !!replay && replay.move < replay.moves);
}

/** @param {string | number} where `next`, `back`, `first`, `last` or a move's number */
export function seek(where) {
  setAutoplay(false);
  return run(String(where));
}

/**
 * Opens that move in the review's list, or closes it.
 * @param {number} move
 */
export async function pickMove(move) {
  if (state.picked?.move === move) return update({ picked: null });
  await run(`review ${move}`);
  // The picked row is scrolled to last, so that it wins if there is no room for both.
  for (const part of [".opened", ".picked"]) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

/** @param {"hint" | "odds" | `odds ${string}` | "review" | `review game ${number}`} command */
export async function askCoach(command) {
  update({ isCoachThinking: true });
  await run(command);
  update({ isCoachThinking: false });
}
