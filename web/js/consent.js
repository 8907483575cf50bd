// The page's own "Are you sure?". The server asks less, since scripts send the same commands.

import { state, update } from "./state.js";
import { t } from "./words.js";

/** @import {Message} from "./protocol.js" */

const GOES_ELSEWHERE = /^(dig|hotcold|championship|hunt|duel|race|join|watch)(?: (\S+)|$)/;

/**
 * The answer is no if the scene moves on meanwhile, since a yes would then mean something else.
 * @param {string} warning @returns {Promise<boolean>}
 */
export function isSure(warning) {
  state.doubt?.answer(false);
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ isYes) => {
      update({ doubt: null });
      resolve(isYes);
    };
    update({ doubt: { warning, answer } });
  });
}

/** Whether the player has begun a game that the server would give up without asking. */
export function isPractising() {
  const { activity, game } = state.scene ?? {};
  return activity === "playing" && !!game?.score && !game.ranked && state.stakes !== "challenge";
}

/**
 * The room that the player is in, rather than watches from outside. A replay may lie over it.
 * @param {Message | null} scene
 */
export function ownRoom(scene) {
  const race = scene?.race;
  return race && (scene.activity === "racing" || race.place || race.you_are_opener) ? race : null;
}

/**
 * What a button's command would cost a room's member, unless the server is going to ask that itself.
 * @param {string} command
 */
export function roomWarning(command) {
  const race = ownRoom(state.scene);
  const [, verb, target] = command.match(GOES_ELSEWHERE) ?? [];
  if (!race || state.scene?.to_move) return "";
  if (command === "menu") return race.you_are_opener ? t("leaving-as-opener") : "";
  if (target?.toUpperCase() === race.code) return verb === "watch" ? t("sitting-out") : "";
  if (!verb || command === "watch" || command === "duel no") return "";
  const leadsOthers = race.you_are_opener && race.phase !== "over" && race.standings.some((it) => !it.you && !it.bot);
  return leadsOthers ? "" : t("leaving-room", { code: race.code });
}
