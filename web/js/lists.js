// Opens the page's tabs, and loads their lists, which the server sends only when it is asked.

import { send, sendAtMenu } from "./connection.js";
import { RATED_TABLE, STANDARD_TABLES, isDuel } from "./games.js";
import { challengeInfoIn, eventIn } from "./messages.js";
import { UNCHOSEN_SCORES, state, update } from "./state.js";
import { explainError } from "./texts.js";

/** @import {EventData, Message} from "./protocol.js" */
/** @import {Tab} from "./state.js" */

/** These tabs refresh by themselves. The others hold still while they are read. */
const LIVE_TABS = ["play", "menu", "races", "players"];
/** Each of the server's pages of players takes a command, so a longer list than this holds still too. */
const MOST_LIVE_PAGES = 4;

let latestRequest = 0;

/** @param {Tab} tab */
export function openTab(tab, page = 1) {
  update({ tab, page, refusal: "", search: "" });
  refreshList();
}

/** @param {typeof state.historyOf} historyOf */
export function openHistory(historyOf, page = 1) {
  update({ historyOf, history: null });
  openTab("history", page);
}

/** @param {Partial<typeof state.scoresOf>} choice */
export function openScores(choice, page = 1) {
  const scoresOf = { ...state.scoresOf, isChosen: true, ...choice };
  // Duels have ratings and nothing else, and programs have both.
  if (scoresOf.list === "rating") scoresOf.table = RATED_TABLE;
  else if (scoresOf.list !== "bots" && isDuel(scoresOf.table)) scoresOf.table = STANDARD_TABLES[0];
  update({ scoresOf, ranking: null });
  openTab("scores", page);
}

/** @param {string} challengeCode */
export function openChallenge(challengeCode, page = 1) {
  update({ challengeCode, challengeInfo: null, focus: "main", isNewScreen: true });
  openTab("challenge", page);
}

export function openChampions(championsCode = "", page = 1) {
  update({ championsCode, champions: null, focus: "main", isNewScreen: true });
  openTab("champions", page);
}

export async function refreshList() {
  const request = ++latestRequest;
  const lists = await LOADERS[state.tab](state.page);
  if (request === latestRequest) update(lists);
}

export function refreshLiveList() {
  if (LIVE_TABS.includes(state.tab) && !(state.tab === "players" && isCrowded())) refreshList();
}

export function isCrowded() {
  return !!state.players && state.players.pages > MOST_LIVE_PAGES;
}

export function refreshTopTen() {
  if (state.viewState?.activity === "playing" || state.viewState?.activity === "ended") send("scores");
}

/** @type {Record<Tab, (page: number) => Promise<Partial<typeof state>>>} */
const LOADERS = {
  async play() {
    if (state.viewState?.activity !== "menu") return {};
    // Only the reply to `menu` has the challenges that are on offer.
    sendAtMenu("menu");
    return rooms(1);
  },
  async menu() {
    // Asking for the menu would end what is behind it, so its offers are brought up to date from the list.
    const open = eventIn(await send("challenges"), "challenges")?.challenges;
    const offers = state.offers.map((offer) => open?.find(({ code }) => code === offer.code) ?? offer);
    return { offers, ...(await rooms(1)) };
  },
  races: rooms,
  champions: (page) => load("champions", "champions", `champions ${state.championsCode} ${page}`),
  players: everybody,
  me: (page) => load("me", "me", `me ${page}`),
  challenges: (page) => load("challenges", "challenges", `challenges ${page}`),
  async challenge(page) {
    const reply = await send(`standings ${state.challengeCode} ${page}`);
    return reply ? { challengeInfo: challengeInfoIn(reply), refusal: errorTextIn(reply) } : {};
  },
  async history(page) {
    const games = load("history", "history", `history #${state.historyOf?.id ?? state.viewState?.player_id} ${page}`);
    // The open challenges tell which games are still secret.
    return { ...(await load("challenges", "challenges", "challenges")), ...(await games) };
  },
  scores(page) {
    const { list, table, isOwnClass, isChosen } = state.scoresOf;
    const inClass = isOwnClass && state.ownClass ? ` class ${state.ownClass}` : "";
    if (!isChosen) return skillOrTopTens(page);
    if (list === "top-ten") return topTens(page);
    return load("ranking", "ranking", `scores ${table} ${list.replace("-", " ")} ${page}${inClass}`);
  },
};

/** @param {number} page */
async function rooms(page) {
  const reply = await send(`races ${page}`);
  const races = eventIn(reply, "races");
  return races ? { races, tournaments: eventIn(reply, "tournaments")?.tournaments ?? [] } : {};
}

/** Loads all the pages of players. The server lists them in the order of arrival, and the page by name. */
async function everybody() {
  const request = latestRequest;
  // An arrival between two pages can put a player on both.
  const byId = new Map();
  for (let page = 1; ; page++) {
    const who = eventIn(await send(`who ${page}`), "who");
    if (!who || request !== latestRequest) return {};
    for (const player of who.players) byId.set(player.id, player);
    const players = { ...who, players: [...byId.values()] };
    if (page >= who.pages) return { players };
    if (who.pages > MOST_LIVE_PAGES) update({ players });
  }
}

/**
 * Loads what the Scores tab opens with. Guests have no skill, so a party of them gets the top tens.
 * @param {number} page
 */
async function skillOrTopTens(page) {
  const ranking = eventIn(await send(`scores ${UNCHOSEN_SCORES.table} skill ${page}`), "ranking");
  if (!ranking) return {};
  if (ranking.total > 0) return { scoresOf: UNCHOSEN_SCORES, ranking };
  return { scoresOf: { ...UNCHOSEN_SCORES, list: "top-ten" }, ...(await topTens(page)) };
}

/**
 * Returns the change of state that loads a list. With no reply, the list stays as it is.
 * @param {keyof typeof state} list @param {keyof EventData} event @param {string} command
 */
async function load(list, event, command) {
  const reply = await send(command);
  const found = eventIn(reply, event);
  if (found) return { [list]: found, refusal: "" };
  return reply ? { refusal: errorTextIn(reply) } : {};
}

/** @param {Message} reply */
function errorTextIn({ error }) {
  return error ? explainError(error) : "";
}

/**
 * Loads a page of top tens. The server lists the last changed first, so the standard tables are asked for by name, to
 * go on top.
 * @param {number} page
 */
async function topTens(page) {
  const first = page === 1 ? STANDARD_TABLES : [];
  const [all, ...named] = await Promise.all([`all ${page}`, ...first].map((which) => send(`scores ${which}`)));
  const listed = eventIn(all, "tables");
  if (!listed) return {};
  const standard = named.flatMap((reply) => eventIn(reply, "table") ?? []).filter(({ entries }) => entries.length);
  const others = listed.tables.filter(({ table }) => !first.includes(table));
  return { tables: { ...listed, tables: [...standard, ...others] } };
}
