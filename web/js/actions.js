// What takes more than one command, or more than the server.

import { isChallengeCode, tryChallenge } from "./challenges.js";
import { alone, ask, say } from "./commands.js";
import { eventIn } from "./connection.js";
import { ownRoom } from "./consent.js";
import { remember } from "./memory.js";
import { state, update } from "./state.js";

const AUTOPLAY_MS = 700;

let autoplayTimer = 0;

/** @param {string} code */
export async function join(code) {
  if (isChallengeCode(code)) return tryChallenge(code);
  const race = ownRoom(state.scene);
  const isIn = race?.code === code.toUpperCase() && race.place;
  if (isIn || (await say(`join ${code}`))?.error === null) update({ tab: "play" });
}

/** @param {string} target a race's code, or a player's `#id` */
export async function watch(target) {
  const race = ownRoom(state.scene);
  // There the standings are in sight already, and watching would only give up a place in the next race.
  const isInSight = race?.code === target && (race.phase !== "lobby" || !race.place);
  const reply = isInSight ? null : await say(`watch ${target}`);
  if (isInSight || (reply?.error === null && reply.question !== "confirm")) update({ tab: "play" });
}

/** @param {string} words a player's `#id`, or a size */
export function seekDuel(words) {
  return alone(async () => {
    const reply = await say(`duel ${words}`);
    if (reply?.activity === "duelling" && !reply.error) update({ tab: "play" });
  });
}

/**
 * By its place, since a room also shows the games that the record keeps private or does not have.
 * @param {number} id the player's
 */
export async function replayRacer(id) {
  const race = eventIn(await ask("standings"), "standings");
  const racer = (race?.last_race ?? race)?.standings.find((it) => it.id === id);
  if (racer) await playBack(`replay ${racer.place}`);
}

/** @param {number} id */
export async function reviewGame(id) {
  if ((await say(`replay game ${id}`))?.error !== null) return;
  update({ tab: "play", review: null, isReplaySecret: false });
  await seek("last");
  await consult("review");
}

/** @param {string} command */
export async function playBack(command, isReplaySecret = false) {
  const reply = await say(command);
  if (!reply || reply.error) return;
  remember("secret", isReplaySecret ? String(reply.game?.id) : "");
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
  // With no reply the line is down, and the replay goes on when it is back.
  const { replay } = (await ask("next")) ?? state.scene ?? {};
  setAutoplay(state.isAutoplaying && !!replay && replay.move < replay.moves);
}

/** @param {string | number} where `next`, `back`, `first`, `last` or a move's number */
export function seek(where) {
  setAutoplay(false);
  return say(String(where));
}

/**
 * Opens that move in the review's list, or closes it.
 * @param {number} move
 */
export async function pickMove(move) {
  if (state.picked?.move === move) return update({ picked: null });
  await say(`review ${move}`);
  // The row comes last, in case there is no room for both.
  for (const part of [".opened", ".picked"]) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

/** @param {"hint" | "odds" | "review" | `review game ${number}`} command */
export async function consult(command) {
  update({ isCoachThinking: true });
  await say(command);
  update({ isCoachThinking: false });
}
