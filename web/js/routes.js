// The routes: each screen's address and title, and how to open a screen from its address. Opening one never gives up a
// game or a room without asking. What the player is in goes on behind the screen.

import { askCoach, join, seek } from "./actions.js";
import { lookUpChallenge } from "./challenges.js";
import { run, showError } from "./commands.js";
import { send } from "./connection.js";
import { title } from "./format.js";
import { openChampions, openHistory, openScores, openTab } from "./lists.js";
import { eventIn } from "./messages.js";
import { toast } from "./notices.js";
import { UNCHOSEN_SCORES, shownRoom, state, update } from "./state.js";
import { readStored } from "./storage.js";
import { t } from "./texts.js";

/** @import {Message} from "./protocol.js" */
/** @import {Tab} from "./state.js" */

const TABLE = String.raw`(?:dig|hotcold|duel)(?:-\d{1,3}){3}|championship-dig|championship-hotcold|hunt`;

/**
 * Parts of an address go into commands, so the patterns let nothing else through.
 * @type {[pattern: string, openRoute: (parts: string[], page: number) => unknown][]}
 */
const ROUTES = [
  ["(?:menu)?", openMenuRoute],
  ["(races|challenges|players|me)", ([tab], page) => openTab(/** @type {Tab} */ (tab), page)],
  ["champions(?:/([A-Za-z]{4}))?", ([code], page) => openChampions(code?.toUpperCase(), page)],
  ["scores", (_, page) => openScores(UNCHOSEN_SCORES, page)],
  ["scores/top-ten", (_, page) => openScores({ list: "top-ten" }, page)],
  [`scores/(skill|skill-bots|today|average|rating|bots)/(${TABLE})(/class)?`, openRankingRoute],
  ["challenge/([A-Za-z]{6})", ([code], page) => lookUpChallenge(code.toUpperCase(), page)],
  [String.raw`history(?:/(\d{1,15}))?`, openHistoryRoute],
  [String.raw`(game|replay)(?:/(\d{1,15}))?(/review)?`, openGameRoute],
  [String.raw`review/(\d{1,15})`, openReviewRoute],
  ["room/([A-Za-z]{4})(/review)?", openRoomRoute],
  ["watching|duel", () => openTab("play")],
];

/**
 * Returns the address and the title of the screen that is shown. The address is a URL fragment without its `#`. The
 * menu's is empty, unless a game goes on behind the menu.
 * @param {Message} viewState
 */
export function currentRoute(viewState) {
  const { tab, review } = state;
  // A review has its own address when its game is not the one on screen, as after giving up, during a second try, or
  // while watching.
  if (tab === "play" && review?.game_id && (review.game_id !== viewState.game?.id || viewState.watching)) {
    return { address: `review/${review.game_id}`, name: `${t("review")} · ${title(review.table)}` };
  }
  const [path, name] = tab === "play" ? activityScreen(viewState) : listScreen(viewState);
  const suffix = tab === "play" ? review && "/review" : state.page > 1 && `?page=${state.page}`;
  return { address: path && path + (suffix || ""), name };
}

/** @param {Message} viewState */
function activityScreen({ activity, game, race, tournament, replay, watching }) {
  const id = game?.id ? `/${game.id}` : "";
  const named = (/** @type {string[]} */ ...parts) =>
    [state.review && t("review"), ...parts].filter(Boolean).join(" · ");
  if (game && replay) return [`replay${id}`, named(t("replay-of", { name: replay.name }), title(game.table))];
  if (race) return [`room/${race.code}`, named(`${t("race")} ${race.code}`)];
  if (tournament) return [`room/${tournament.code}`, named(`${t("tournament")} ${tournament.code}`)];
  if (watching) return ["watching", t("watching", { name: watching })];
  if (activity === "duelling" && !game) return ["duel", t("duel")];
  return game ? [`game${id}`, named(title(game.table))] : ["", ""];
}

/** @param {Message} viewState */
function listScreen({ has_key, player_id }) {
  const { tab, challengeCode, championsCode, historyOf, scoresOf: { list, table, isOwnClass, isChosen } } = state;
  if (tab === "challenge") return [`challenge/${challengeCode}`, `${t("challenge")} ${challengeCode}`];
  if (tab === "champions" && championsCode) return [`${tab}/${championsCode}`, `${t(tab)} ${championsCode}`];
  if (tab === "history" && historyOf) return [`history/${historyOf.id}`, t("history-of", { name: historyOf.name })];
  // A player with no key gets a new id at each reload, so their address cannot have it.
  if (tab === "history") return [has_key ? `history/${player_id}` : "history", t("your-games")];
  if (tab !== "scores" || !isChosen) return [tab, t(tab)];
  if (list === "top-ten") return ["scores/top-ten", t(list)];
  return [`scores/${list}/${table.replaceAll(" ", "-")}${isOwnClass ? "/class" : ""}`, `${t(list)} · ${title(table)}`];
}

/**
 * Opens the screen at an address, or tells the player why it cannot be shown.
 * @param {string} address
 */
export async function openRoute(address) {
  for (const [pattern, go] of ROUTES) {
    const [whole, ...parts] = address.match(`^${pattern}(?:\\?page=([1-9]\\d{0,5}))?$`) ?? [];
    if (whole === undefined) continue;
    const page = Number(parts.pop() ?? 1);
    if (state.viewState?.replay && parts[0] !== "replay") await send("stop");
    await go(parts, page);
    return;
  }
  toast({ text: t("bad-address"), isError: true });
}

function openMenuRoute() {
  return state.viewState?.activity === "menu" ? showActivity(false) : openTab("menu");
}

/** @param {string[]} parts @param {number} page */
async function openRankingRoute([list, dashed, ownClass], page) {
  const table = dashed.replaceAll("-", " ");
  if (showError(await send(`scores ${table}`))?.error) return;
  openScores({ list, table, isOwnClass: !!ownClass }, page);
}

/** @param {string[]} parts @param {number} page */
async function openHistoryRoute([id], page) {
  if (!id || Number(id) === state.viewState?.player_id) return openHistory(null, page);
  const found = eventIn(showError(await send(`history #${id}`)), "history");
  if (found) openHistory({ id: found.player_id, name: found.name }, page);
}

/**
 * A game that the player is no longer at is shown as a replay, at its end.
 * @param {string[]} parts
 */
async function openGameRoute([kind, id, review]) {
  const { game, replay } = state.viewState ?? {};
  const isShown = id ? game?.id === Number(id) && (kind === "game" || replay) : game;
  if (!isShown) {
    if (!id || (await run(`replay game ${id}`))?.error !== null) return;
    update({ review: null, isReplaySecret: readStored("secret") === id });
    if (kind === "game" || review) await seek("last");
  }
  await showActivity(!!review);
}

/** @param {string[]} parts */
async function openReviewRoute([id]) {
  if (state.review?.game_id === Number(id)) openTab("play");
  else await askCoach(`review game ${Number(id)}`);
}

/** @param {string[]} parts */
async function openRoomRoute([code, review]) {
  if (shownRoom()?.code === code.toUpperCase()) await showActivity(!!review);
  else await join(code);
}

/** @param {boolean} withReview */
async function showActivity(withReview) {
  openTab("play");
  if (!withReview) update({ review: null });
  else if (!state.review || state.review.game_id !== state.viewState?.game?.id) await askCoach("review");
}
