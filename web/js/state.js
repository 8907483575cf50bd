// The state of the players' page. The views are functions of it, and `update` changes it and renders them again.

import { STANDARD_TABLES } from "./games.js";
import { BASE_URL } from "./site.js";

/** @import {ChallengeInfo} from "./messages.js" */
/** @import {Cell, Challenge, DuelReview, EventData, Field, GameName, Message} from "./protocol.js" */
/** @import {Cost, Format, Review, Stakes, Table, Tournament} from "./protocol.js" */
/**
 * @typedef {"play" | "menu" | "races" | "champions" | "challenges" | "challenge" | "scores" | "me" | "history"
 *   | "players"} Tab
 */
/** @typedef {"rename" | "register" | "registered" | "key" | "login" | GameName | Format} Dialog */
/** @typedef {{text: string, isError?: boolean, isTyped?: boolean}} Note */
/** @typedef {() => string} LazyText is worded when it is shown, so that it follows a change of language */
/**
 * The player whom the page asks about in "Are you NAME?". `replaced` names the player whom a yes would make the browser
 * forget.
 * @typedef {EventData["owner"] & {isByLink: boolean, replaced: string}} IdentityCheck
 */

/** @type {LazyText} */
export const NO_TEXT = () => "";

/** Until the player chooses a list, the Scores tab shows the skill ranking, or the top tens while that is empty. */
export const UNCHOSEN_SCORES = { list: "skill", table: STANDARD_TABLES[0], isOwnClass: false, isChosen: false };

/** The state of one game, which is reset when the next begins. */
export const INITIAL_GAME = {
  /** The line under the board, which tells what the last move met. */
  status: NO_TEXT,
  cursor: /** @type {Cell} */ ([0, 0]),
  isMarking: false,
  /** A championship's finished board, shown for a moment before the next. */
  finishedRound: /** @type {Field | null} */ (null),
  odds: /** @type {EventData["odds"] | null} */ (null),
  hint: /** @type {EventData["hint"] | null} */ (null),
  cellOdds: /** @type {EventData["cell_odds"] | null} */ (null),
  /** What the coach says of the last move, in practice. */
  comment: /** @type {EventData["comment"] | null} */ (null),
  /** The server's words on the cost of an earlier game, if that has come during this one. */
  earlierCost: "",
  /** The command that deals this board again. */
  sameBoard: "",
  /** The game's id, which is 0 until the game is in the record. */
  gameId: 0,
  stakes: /** @type {Stakes | null} */ (null),
  verdict: NO_TEXT,
  standing: /** @type {EventData["standing"] | null} */ (null),
  rating: /** @type {EventData["rating"] | null} */ (null),
  /** How the last duel in a tournament has ended. It is kept here, since another duel may be on show by now. */
  lastDuel: NO_TEXT,
  registerTip: /** @type {EventData["register_tip"] | null} */ (null),
  /** The challenge at which this game is a try, as it stood when the game began. */
  trying: /** @type {Challenge | null} */ (null),
  /** The challenge at which this game was a try. */
  tried: /** @type {ChallengeInfo | null} */ (null),
  review: /** @type {Review | DuelReview | null} */ (null),
  /** The game that has just been given up, whose review the menu offers. */
  leftGameId: 0,
  /** A second try at a move, of which a puzzle is one kind, and how it went. */
  retrying: /** @type {EventData["retrying" | "puzzle"] | null} */ (null),
  compared: /** @type {EventData["compared" | "puzzle_answer"] | null} */ (null),
};

/** What the server has told about one player. It is reset when the player's id changes. */
export const INITIAL_RECORD = {
  ...INITIAL_GAME,
  /** The move that is open in a game's review. It is kept for the way back from a second try. */
  picked: /** @type {EventData["lesson" | "duel_lesson"] & {gameId: number | null} | null} */ (null),
  /** The cost of the game on screen, or of an earlier one. It is kept here because a race may end after it has come. */
  cost: /** @type {Cost | null} */ (null),
  topTen: /** @type {Table | null} */ (null),
  history: /** @type {EventData["history"] | null} */ (null),
  me: /** @type {EventData["me"] | null} */ (null),
  ranking: /** @type {EventData["ranking"] | null} */ (null),
  challenges: /** @type {EventData["challenges"] | null} */ (null),
  offers: /** @type {Challenge[]} */ ([]),
  challengeInfo: /** @type {ChallengeInfo | null} */ (null),
  invited: /** @type {EventData["invited"] | null} */ (null),
  ownClass: "",
  /** The name that this guest wanted, and that is somebody else's. */
  ownedName: "",
  /** The name that the host has just given this player. */
  givenName: "",
  /** The server's notice that a game which the player had left has expired. */
  expiry: "",
  /** Whether a game with moves is on, perhaps under a replay, that the server would give up without asking. */
  isPractising: false,
  /** Whether only the host's classes may play, and this player is in none of them. */
  mustLogIn: false,
};

/** All the state of one player, which is reset when they log out. */
const INITIAL_PLAYER = {
  ...INITIAL_RECORD,
  pass: "",
  /**
   * The player's key, which is never stored. A guest's stays here, and a registered player's only while it is shown.
   */
  key: "",
  isOwnDevice: false,
  /** Whether the player has logged in in this tab, or has confirmed that the stored pass is theirs. */
  isConfirmed: false,
  /** Whether a shared login has just begun, so that the page says when it will end. */
  isSharedLoginNew: false,
  shownKey: /** @type {{key: string, qrCode: {viewBox: string, d: string} | null} | null} */ (null),
  /** The open "Are you NAME?", while the connection is `asking`. */
  identityCheck: /** @type {IdentityCheck | null} */ (null),
  /** Whether a guest has pressed "Not me", and is being asked whether they mean it. */
  isLeaving: false,
  /** A name that waits to be registered until its player says whether the guest's games are theirs. */
  whoseGames: /** @type {{guest: string, name: string, games: number} | null} */ (null),
  /** Why the player is not logged in, although they may expect to be. */
  loginProblem: /** @type {LazyText | null} */ (null),
  /** Whether the page shows whose it is. A new tab does, since the computer may be shared. */
  isGreeting: false,
  farewell: "",
  /** The server's last message. Every message has the whole view state: the game, the room and the question. */
  viewState: /** @type {Message | null} */ (null),

  /** `play` shows what the player is in, and `menu` shows the menu while that goes on behind it. */
  tab: /** @type {Tab} */ ("play"),
  /** The page number of the tab's list. */
  page: 1,
  /** Why the server has refused the tab's list. */
  refusal: "",
  dialog: /** @type {Dialog | null} */ (null),
  /** The server's warning, while it asks for a confirmation. */
  warning: "",
  /** The page's own "Are you sure?", while it is open. */
  confirmation: /** @type {{warning: string, answer: (isYes: boolean) => void} | null} */ (null),
  /** Why the server refused what an open dialog sent. */
  problem: "",
  toast: /** @type {Note | null} */ (null),
  /** The selector of the element that takes the focus at the next render. */
  focus: "",
  /** Whether the next render scrolls to the top, wherever the focus goes. */
  isNewScreen: false,

  scoresOf: UNCHOSEN_SCORES,
  challengeCode: "",
  tables: /** @type {EventData["tables"] | null} */ (null),
  players: /** @type {EventData["who"] | null} */ (null),
  /** What the list of players is searched for. */
  search: "",
  races: /** @type {EventData["races"] | null} */ (null),
  tournaments: /** @type {Tournament[]} */ ([]),
  champions: /** @type {EventData["champions"] | null} */ (null),
  /** The room whose final tables are shown, or empty for those of all rooms. */
  championsCode: "",
  /** Whose history is shown, or null for the player's own. */
  historyOf: /** @type {{id: number, name: string} | null} */ (null),
  news: /** @type {LazyText[]} */ ([]),
  /** When the race or the duel's turn runs out, by `performance.now()`. */
  clockEndsAt: 0,
  /** When the pause or the round of a tournament runs out, by the same clock. */
  roundEndsAt: 0,
  standingsView: "",
  /** How many racers the room's series had when the last race ended. */
  entrants: 0,
  isAutoplaying: false,
  /** Whether the replay is of a challenge that others may still try. */
  isReplaySecret: false,
  isCoachThinking: false,
  isCommandBoxOpen: false,
  transcript: /** @type {Note[]} */ ([]),
};

export const state = {
  ...INITIAL_PLAYER,
  /**
   * A `lost` connection is retried by itself. One that is `closed` or `elsewhere` waits for the player, and `asking`
   * waits for the answer to "Are you NAME?".
   */
  connection: /** @type {"connecting" | "open" | "lost" | "closed" | "elsewhere" | "asking"} */ ("connecting"),
  /** A link's key, until the player says whether it is theirs. */
  linkedKey: "",
  isHost: false,
  hostPass: "",
  /** Why this tab has lost the host's rights. */
  whyNoLongerHost: "",
  lang: "en",
  motd: "",
  invitation: { web: BASE_URL.href, telnet: "", ssh: /** @type {string | null} */ (null) },
};

/** Whether the player is in a running duel, whoever's turn it is. */
export function isInDuel() {
  return !!state.viewState?.duel?.room && !!state.viewState.duel.turn;
}

/** The race or the tournament that the player is in or watches. */
export function shownRoom() {
  return state.viewState?.race ?? state.viewState?.tournament;
}

/** The player's row in their tournament's table, unless they have left it. */
export function ownRow() {
  const { tournament, player_id } = state.viewState ?? {};
  return tournament?.standings.find(({ id, status }) => id === player_id && status !== "left");
}

let render = () => {};
let isRenderDue = false;

/** @param {() => void} listener */
export function onChange(listener) {
  render = listener;
}

export function reset() {
  state.confirmation?.answer(false);
  update(INITIAL_PLAYER);
}

/**
 * Changes the state. All changes of one task are rendered together.
 * @param {Partial<typeof state>} changes
 */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (isRenderDue) return;
  isRenderDue = true;
  queueMicrotask(() => {
    isRenderDue = false;
    render();
  });
}
