// Each screen's address and title, and how the screen is reached from its address. Reaching one never
// gives up a game or a room unasked: what the player is in goes on behind it.

import { consult, join, seek } from "./actions.js";
import { lookUpChallenge } from "./challenges.js";
import { complain, say } from "./commands.js";
import { eventIn, send } from "./connection.js";
import { openHistory, openScores, openTab } from "./lists.js";
import { recall } from "./memory.js";
import { toast } from "./notices.js";
import { state, update } from "./state.js";
import { t, title } from "./words.js";

/** @import {Message} from "./protocol.js" */
/** @import {Tab} from "./state.js" */

const TABLE = String.raw`(?:dig|hotcold|duel)(?:-\d{1,3}){3}|championship-dig|championship-hotcold|hunt`;

/**
 * Parts of an address go into commands, so the patterns let nothing else through.
 * @type {[pattern: string, reach: (parts: string[], page: number) => unknown][]}
 */
const ROUTES = [
  ["(?:menu)?", reachMenu],
  ["(races|challenges|players|me)", ([tab], page) => openTab(/** @type {Tab} */ (tab), page)],
  ["scores", (_, page) => openScores({ list: "top-ten" }, page)],
  [`scores/(today|average|rating|bots)/(${TABLE})(/class)?`, reachRanking],
  ["challenge/([A-Za-z]{6})", ([code], page) => lookUpChallenge(code.toUpperCase(), page)],
  [String.raw`history(?:/(\d{1,15}))?`, reachHistory],
  [String.raw`(game|replay)(?:/(\d{1,15}))?(/review)?`, reachGame],
  [String.raw`review/(\d{1,15})`, reachReview],
  ["room/([A-Za-z]{4})(/review)?", reachRoom],
  ["watching|duel", () => openTab("play")],
];

/**
 * The address is a fragment, without its `#`. The menu's is empty, unless something goes on behind it.
 * @param {Message} scene
 */
export function presentScreen(scene) {
  const { tab, review } = state;
  // As after giving a game up, during a second try at it, or while watching.
  if (tab === "play" && review?.game_id && (review.game_id !== scene.game?.id || scene.watching)) {
    return { address: `review/${review.game_id}`, name: `${t("review")} · ${title(review.table)}` };
  }
  const [path, name] = tab === "play" ? activityScreen(scene) : listScreen(scene);
  const suffix = tab === "play" ? review && "/review" : state.page > 1 && `?page=${state.page}`;
  return { address: path && path + (suffix || ""), name };
}

/** @param {Message} scene */
function activityScreen({ activity, game, race, replay, watching }) {
  const id = game?.id ? `/${game.id}` : "";
  const named = (/** @type {string[]} */ ...parts) =>
    [state.review && t("review"), ...parts].filter(Boolean).join(" · ");
  if (game && replay) return [`replay${id}`, named(t("replay-of", { name: replay.name }), title(game.table))];
  if (race) return [`room/${race.code}`, named(`${t("race")} ${race.code}`)];
  if (watching) return ["watching", t("watching", { name: watching })];
  if (activity === "duelling" && !game) return ["duel", t("duel")];
  return game ? [`game${id}`, named(title(game.table))] : ["", ""];
}

/** @param {Message} scene */
function listScreen({ has_key, player_id }) {
  const { tab, challengeCode, historyOf, scoresOf: { list, table, isOwnClass } } = state;
  if (tab === "challenge") return [`challenge/${challengeCode}`, `${t("challenge")} ${challengeCode}`];
  if (tab === "history" && historyOf) return [`history/${historyOf.id}`, t("history-of", { name: historyOf.name })];
  // A player with no key has another number after a reload.
  if (tab === "history") return [has_key ? `history/${player_id}` : "history", t("your-games")];
  if (tab !== "scores" || list === "top-ten") return [tab, t(tab)];
  return [`scores/${list}/${table.replaceAll(" ", "-")}${isOwnClass ? "/class" : ""}`, `${t(list)} · ${title(table)}`];
}

/**
 * If the screen cannot be shown, this says why.
 * @param {string} address
 */
export async function reach(address) {
  for (const [pattern, go] of ROUTES) {
    const [whole, ...parts] = address.match(`^${pattern}(?:\\?page=([1-9]\\d{0,5}))?$`) ?? [];
    if (whole === undefined) continue;
    const page = Number(parts.pop() ?? 1);
    if (state.scene?.replay && parts[0] !== "replay") await send("stop");
    await go(parts, page);
    return;
  }
  toast({ text: t("bad-address"), isError: true });
}

function reachMenu() {
  return state.scene?.activity === "menu" ? showActivity(false) : openTab("menu");
}

/** @param {string[]} parts @param {number} page */
async function reachRanking([list, dashed, ownClass], page) {
  const table = dashed.replaceAll("-", " ");
  if (complain(await send(`scores ${table}`))?.error) return;
  openScores({ list, table, isOwnClass: !!ownClass }, page);
}

/** @param {string[]} parts @param {number} page */
async function reachHistory([id], page) {
  if (!id || Number(id) === state.scene?.player_id) return openHistory(null, page);
  const found = eventIn(complain(await send(`history #${id}`)), "history");
  if (found) openHistory({ id: found.player_id, name: found.name }, page);
}

/**
 * A game that the player is no longer at is shown as a replay, at its end.
 * @param {string[]} parts
 */
async function reachGame([kind, id, review]) {
  const { game, replay } = state.scene ?? {};
  const isShown = id ? game?.id === Number(id) && (kind === "game" || replay) : game;
  if (!isShown) {
    if (!id || (await say(`replay game ${id}`))?.error !== null) return;
    update({ review: null, isReplaySecret: recall("secret") === id });
    if (kind === "game" || review) await seek("last");
  }
  await showActivity(!!review);
}

/** @param {string[]} parts */
async function reachReview([id]) {
  if (state.review?.game_id === Number(id)) openTab("play");
  else await consult(`review game ${Number(id)}`);
}

/** @param {string[]} parts */
async function reachRoom([code, review]) {
  if (state.scene?.race?.code === code.toUpperCase()) await showActivity(!!review);
  else await join(code);
}

/** @param {boolean} withReview */
async function showActivity(withReview) {
  openTab("play");
  if (!withReview) update({ review: null });
  else if (!state.review || state.review.game_id !== state.scene?.game?.id) await consult("review");
}
