// The page's own "Are you sure?". The server asks less often than the page, because scripts send it the same commands.

import { isChallengeCode } from "./games.js";
import { eventIn, hasEvent } from "./messages.js";
import { ownRow, state, update } from "./state.js";
import { t } from "./texts.js";

/** @import {Message} from "./protocol.js" */

const LEAVING_COMMANDS = /^(dig|hotcold|championship|hunt|practice|duel|race|tournament|join|watch)(?: (\S+)|$)/;
/** These commands match the pattern above, but do not leave the game. */
const STAYING_COMMANDS = /^(dig \d+ \d+|duel no)$/;
const UNRANKED = ["practice", "helped", "no_table", "unstored"];

/**
 * Asks the player to confirm. The answer is no if they move to another activity meanwhile, since a yes would then mean
 * something else.
 * @param {string} warning @returns {Promise<boolean>}
 */
export function askToConfirm(warning) {
  state.confirmation?.answer(false);
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ isYes) => {
      update({ confirmation: null });
      resolve(isYes);
    };
    update({ confirmation: { warning, answer } });
  });
}

/**
 * Notes whether the player has begun a game that the server would give up without asking.
 * @param {Message} viewState @param {Message | null} before
 */
export function trackPractice(viewState, before) {
  const { activity, game, player_id } = viewState;
  if (activity !== "replaying") {
    update({ isPractising: activity === "playing" && !!game?.score && !game.ranked && state.stakes !== "challenge" });
  } else if (player_id !== before?.player_id) {
    // A login tells of the game under a replay, but not whether it has moves.
    const stakes = eventIn(viewState, "started")?.stakes ?? "";
    update({ isPractising: UNRANKED.includes(stakes) && !hasEvent(viewState, "finished") });
  }
}

/**
 * Returns a warning if a button's command would give up a game about which the server does not ask.
 * @param {string} command
 */
export function gameWarning(command) {
  const { isPractising, retrying, compared, viewState } = state;
  const [, verb, target = ""] = command.match(LEAVING_COMMANDS) ?? [];
  // A second try at a reviewed move is meant to be thrown away, so leaving it needs no warning.
  const isSecondTry = /^(retry |puzzle$)/.test(command) ? retrying || compared : retrying && !compared;
  // A guest who joins a challenge keeps their game, and is only asked to register.
  const isRefused = verb === "join" && isChallengeCode(target) && !viewState?.registered;
  const leaves = verb ? !STAYING_COMMANDS.test(command) && !isRefused : /^(menu$|again$|puzzle$|retry )/.test(command);
  return isPractising && leaves && !isSecondTry ? t("leaving-game") : "";
}

/**
 * Returns the room that the player is a member of, rather than watches from outside. A replay may be open on top of it.
 * @param {Message | null} viewState
 */
export function ownRoom(viewState) {
  const race = viewState?.race;
  return race && (viewState.activity === "racing" || race.place || race.you_are_opener) ? race : null;
}

/**
 * Returns a warning if a button's command would cost the player their place in a room, unless the server will ask that
 * itself.
 * @param {string} command
 */
export function roomWarning(command) {
  const race = ownRoom(state.viewState);
  const [, verb, target] = command.match(LEAVING_COMMANDS) ?? [];
  const tournament = state.viewState?.tournament;
  if (command === "menu" && tournament?.you_are_opener) {
    const isInPlay = tournament.phase === "running" && (ownRow()?.status ?? "out") !== "out";
    return isInPlay ? "" : t("leaving-as-opener");
  }
  if (!race || state.viewState?.to_move) return "";
  if (command === "menu") return race.you_are_opener ? t("leaving-as-opener") : "";
  if (target?.toUpperCase() === race.code) return verb === "watch" ? t("sitting-out") : "";
  if (!verb || command === "watch" || command === "duel no") return "";
  const leadsOthers = race.you_are_opener && race.phase !== "over" && race.standings.some((it) => !it.you && !it.bot);
  return leadsOthers ? "" : t("leaving-room", { code: race.code });
}
