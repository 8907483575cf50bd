// All that the page shows. The views are functions of this and of nothing else.

import { STANDARD_TABLES } from "./games.js";
import { HOME } from "./site.js";

/** @import {Sheet} from "./challenges.js" */
/** @import {Cell, Challenge, DuelReview, EventData, Field, GameName, Message} from "./protocol.js" */
/** @import {Review, Stakes, Table} from "./protocol.js" */
/** @typedef {"play" | "menu" | "races" | "challenges" | "challenge" | "scores" | "me" | "history" | "players"} Tab */
/** @typedef {"rename" | "register" | "registered" | "key" | "login" | GameName} Dialog */
/** @typedef {{text: string, isError?: boolean, isTyped?: boolean}} Note */
/** @typedef {() => string} Words are put into the language of the moment when they are shown */
/**
 * Whom the page asks about in "Are you NAME?". `replaced` names the player whom a yes would make the browser forget.
 * @typedef {EventData["owner"] & {isByLink: boolean, replaced: string}} Claim
 */

/** @type {Words} */
export const NO_WORDS = () => "";

/** What belongs to one game, and goes with it. */
export const FRESH_GAME = {
  /** What the last move met. */
  status: NO_WORDS,
  cursor: /** @type {Cell} */ ([0, 0]),
  isMarking: false,
  /** A championship's finished board, shown for a moment before the next. */
  finishedRound: /** @type {Field | null} */ (null),
  odds: /** @type {EventData["odds"] | null} */ (null),
  hint: /** @type {EventData["hint"] | null} */ (null),
  /** The command that deals this board again. */
  sameBoard: "",
  /** Once the game is in the record. */
  gameId: 0,
  stakes: /** @type {Stakes | null} */ (null),
  verdict: NO_WORDS,
  standing: /** @type {EventData["standing"] | null} */ (null),
  rating: /** @type {EventData["rating"] | null} */ (null),
  registerTip: /** @type {EventData["register_tip"] | null} */ (null),
  /** The table of the challenge at which this game was a try. */
  tried: /** @type {Sheet | null} */ (null),
  review: /** @type {Review | DuelReview | null} */ (null),
  /** The game that has just been given up, whose review the menu offers. */
  leftGameId: 0,
  retrying: /** @type {EventData["retrying"] | null} */ (null),
  compared: /** @type {EventData["compared"] | null} */ (null),
};

/** What the server has told of one player, and is wrong for the next. */
export const FRESH_RECORD = {
  ...FRESH_GAME,
  /** The move that is open in a game's review. It is kept for the way back from a second try. */
  picked: /** @type {EventData["lesson" | "duel_lesson"] & {gameId: number | null} | null} */ (null),
  topTen: /** @type {Table | null} */ (null),
  history: /** @type {EventData["history"] | null} */ (null),
  me: /** @type {EventData["me"] | null} */ (null),
  ranking: /** @type {EventData["ranking"] | null} */ (null),
  challenges: /** @type {EventData["challenges"] | null} */ (null),
  offers: /** @type {Challenge[]} */ ([]),
  sheet: /** @type {Sheet | null} */ (null),
  invited: /** @type {EventData["invited"] | null} */ (null),
  ownClass: "",
  /** The name that this guest wanted, and that is somebody else's. */
  ownedName: "",
  /** The name that the host has just given this player. */
  givenName: "",
  /** The server's word that the game which the player had left has expired. */
  expiry: "",
  /** A game with moves goes on, perhaps under a replay, and the server would give it up without asking. */
  isPractising: false,
  /** Only those whom the host has added may play, and this player is none of them. */
  mustLogIn: false,
};

/** What belongs to one player, and goes with them. */
const FRESH_PLAYER = {
  ...FRESH_RECORD,
  pass: "",
  /** It is never stored. A guest's is known here, and a registered player's only for a moment. */
  key: "",
  isOwnDevice: false,
  /** The player has logged in in this tab, or has said that they are the pass's holder. */
  isVouched: false,
  /** A shared login has just begun, and the page says when it will end. */
  isSharedLoginNew: false,
  shownKey: /** @type {{key: string, qrCode: {viewBox: string, d: string} | null} | null} */ (null),
  /** It stands while the line is `asking`. */
  claim: /** @type {Claim | null} */ (null),
  /** A guest has pressed "Not me", and is asked whether they mean it. */
  isLeaving: false,
  /** A name that waits to be registered until its player says whether the guest's games are theirs. */
  whoseGames: /** @type {{guest: string, name: string, games: number} | null} */ (null),
  /** Why the player is not logged in, although they may expect to be. */
  loginProblem: /** @type {Words | null} */ (null),
  /** A new tab says whose it is, since the computer may be shared. */
  isGreeting: false,
  farewell: "",
  /** The server's last message, which tells all that is visible. */
  scene: /** @type {Message | null} */ (null),

  /** `play` shows what the player is in, and `menu` lies over that. */
  tab: /** @type {Tab} */ ("play"),
  /** Of the tab's list. */
  page: 1,
  /** Why the server has refused the tab's list. */
  refusal: "",
  dialog: /** @type {Dialog | null} */ (null),
  /** What a yes would do. */
  warning: "",
  /** The page's own question. */
  doubt: /** @type {{warning: string, answer: (isYes: boolean) => void} | null} */ (null),
  /** Why the server refused what an open dialog sent. */
  problem: "",
  toast: /** @type {Note | null} */ (null),
  /** The selector of what takes the focus at the next drawing. */
  focus: "",
  /** The next drawing is seen from its top, wherever the focus goes. */
  isNewScreen: false,

  scoresOf: { list: "top-ten", table: STANDARD_TABLES[0], isOwnClass: false },
  challengeCode: "",
  tables: /** @type {EventData["tables"] | null} */ (null),
  players: /** @type {EventData["who"] | null} */ (null),
  races: /** @type {EventData["races"] | null} */ (null),
  /** Null for the player's own. */
  historyOf: /** @type {{id: number, name: string} | null} */ (null),
  news: /** @type {Words[]} */ ([]),
  /** A race, or a dig of a duel, by `performance.now()`. */
  clockEndsAt: 0,
  standingsView: "",
  /** How many the series had when the last race ended. */
  entrants: 0,
  /** Whom this player has put out of which room, the latest first. */
  outcasts: /** @type {{code: string, id: number, name: string}[]} */ ([]),
  isAutoplaying: false,
  /** The replay is of a challenge that others may still try. */
  isReplaySecret: false,
  isCoachThinking: false,
  isConsoleOpen: false,
  transcript: /** @type {Note[]} */ ([]),
};

export const state = {
  ...FRESH_PLAYER,
  /** A lost line is dialled again by itself, and a closed one when the player asks, or is back from elsewhere. */
  line: /** @type {"dialling" | "open" | "lost" | "closed" | "elsewhere" | "asking"} */ ("dialling"),
  /** A link's key, until the player says whether it is theirs. */
  linkedKey: "",
  isHost: false,
  hostPass: "",
  /** Why this tab has lost the host's rights. */
  whyNoLongerHost: "",
  lang: "en",
  motd: "",
  invitation: { web: HOME.href, telnet: "", ssh: /** @type {string | null} */ (null) },
};

/** Whether the player is one side of a duel that runs, whoever is to dig. */
export function isInDuel() {
  return !!state.scene?.duel?.room && !!state.scene.duel.turn;
}

let draw = () => {};
let isDrawingDue = false;

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

export function reset() {
  state.doubt?.answer(false);
  update(FRESH_PLAYER);
}

/**
 * Changes that come together are drawn once.
 * @param {Partial<typeof state>} changes
 */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (isDrawingDue) return;
  isDrawingDue = true;
  queueMicrotask(() => {
    isDrawingDue = false;
    draw();
  });
}
