// All that the page shows. The views are functions of this and of nothing else.

/** @import {Cell, EventData, Field, Lang, Message, Race, Review, Table} from "./protocol.js" */
/** @typedef {"play" | "races" | "scores" | "players"} Tab */
/** @typedef {{text: string, isError?: boolean, isTyped?: boolean}} Note */

/** What belongs to one game, and goes with it. */
export const FRESH_GAME = {
  /** What the last move met. */
  status: "",
  cursor: /** @type {Cell} */ ([0, 0]),
  isMarking: false,
  /** A championship's finished board, shown for a moment before the next. */
  finishedRound: /** @type {Field | null} */ (null),
  odds: /** @type {EventData["odds"] | null} */ (null),
  hint: /** @type {EventData["hint"] | null} */ (null),
  /** The command that deals this board again. */
  sameBoard: "",
  verdict: "",
  /** A finished race, with more rows than a scene has. */
  results: /** @type {Race | null} */ (null),
  review: /** @type {Review | null} */ (null),
};

export const state = {
  ...FRESH_GAME,
  /** A lost line is dialled again by itself, and a closed one when the player asks. */
  line: /** @type {"dialling" | "open" | "lost" | "closed"} */ ("dialling"),
  farewell: "",
  /** The server's last message, which tells all that is visible. */
  scene: /** @type {Message | null} */ (null),
  lang: /** @type {Lang} */ ("en"),
  motd: "",
  invitation: { web: `${location.origin}/`, telnet: "" },

  tab: /** @type {Tab} */ ("play"),
  dialog: /** @type {"rename" | "dig" | "hotcold" | "championship" | "hunt" | null} */ (null),
  /** What a yes would do. */
  warning: "",
  /** Why the server refused what an open dialog sent. */
  problem: "",
  toast: /** @type {Note | null} */ (null),
  /** The selector of what takes the focus at the next drawing. */
  focus: "",

  topTen: /** @type {Table | null} */ (null),
  tables: /** @type {EventData["tables"] | null} */ (null),
  players: /** @type {EventData["who"] | null} */ (null),
  races: /** @type {EventData["races"] | null} */ (null),
  news: /** @type {string[]} */ ([]),
  /** On the clock of `performance.now()`. */
  raceEndsAt: 0,
  isAutoplaying: false,
  isCoachThinking: false,
  isConsoleOpen: false,
  transcript: /** @type {Note[]} */ ([]),
};

let draw = () => {};
let isDrawingDue = false;

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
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
