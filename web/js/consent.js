// The page's own "Are you sure?". The server asks less, since scripts send the same commands.

import { isChallengeCode } from "./challenges.js";
import { eventIn, has } from "./connection.js";
import { state, update } from "./state.js";
import { t } from "./words.js";

/** @import {Message} from "./protocol.js" */

const GOES_ELSEWHERE = /^(dig|hotcold|championship|hunt|duel|race|join|watch)(?: (\S+)|$)/;
/** These only look as if they went elsewhere. */
const STAYS = /^(dig \d+ \d+|duel no)$/;
const UNRANKED = ["practice", "helped", "no_table", "unstored"];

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

/**
 * Notes whether the player has begun a game that the server would give up without asking.
 * @param {Message} scene @param {Message | null} before
 */
export function notePractice(scene, before) {
  const { activity, game, player_id } = scene;
  if (activity !== "replaying") {
    update({ isPractising: activity === "playing" && !!game?.score && !game.ranked && state.stakes !== "challenge" });
  } else if (player_id !== before?.player_id) {
    // A login tells of the game under a replay, but not whether it has moves.
    const stakes = eventIn(scene, "started")?.stakes ?? "";
    update({ isPractising: UNRANKED.includes(stakes) && !has(scene, "finished") });
  }
}

/**
 * What a button's command would cost a game about which the server does not ask.
 * @param {string} command
 */
export function gameWarning(command) {
  const { isPractising, retrying, compared, scene } = state;
  const [, verb, target = ""] = command.match(GOES_ELSEWHERE) ?? [];
  // A second try begins with the first one's moves, and is made to be begun again.
  const isSecondTry = command.startsWith("retry ") ? retrying || compared : retrying && !compared;
  // A guest is only asked to register.
  const isRefused = verb === "join" && isChallengeCode(target) && !scene?.registered;
  const leaves = verb ? !STAYS.test(command) && !isRefused : /^(menu$|again$|retry )/.test(command);
  return isPractising && leaves && !isSecondTry ? t("leaving-game") : "";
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
