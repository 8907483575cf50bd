// The state of the console. The language, the toast and a dialog's error are in the page's state, which the shared
// views read.

import { RATED_TABLE, STANDARD_TABLES } from "../games.js";
import { scopedName } from "../site.js";
import { update } from "../state.js";

/** @import {View} from "../dom.js" */
/** @import {Challenge, EventData, Live, Pupil, Report} from "../protocol.js" */
/** @typedef {"live" | "rooms" | "homework" | "scores" | "classes" | "report" | "rulings"} Tab */
/** @typedef {{label: string, player?: number, game?: number, table?: string}} Following */

const STORAGE_ITEM = scopedName("console");
const CLOSED_AT_FIRST = 5;

/** This part of the state outlasts a reload, and ends with the browser's tab. */
const KEPT = {
  lang: "",
  tab: /** @type {Tab} */ ("live"),
  roomCode: "",
  challengeCode: "",
  /** The server tells a key only once, so these stay until the host dismisses them. */
  slips: /** @type {Pupil[]} */ ([]),
};

export const consoleState = {
  ...KEPT,
  ...readKept(),
  /**
   * The host's token, which is never stored. A typed one stays here, to log in again after the server has restarted.
   */
  token: "",
  /** Whether the token came by a link, which works once. */
  isLinked: false,
  /** The server's live data, or null while the host is not logged in. */
  live: /** @type {Live | null} */ (null),
  /** The key of the text that says why there is no fresh data. */
  errorKey: "",
  /**
   * Renders the open dialog. It is a closure over the player or the room concerned, so nothing that moves behind it can
   * change that.
   */
  dialog: /** @type {(() => View) | null} */ (null),

  page: 1,
  search: "",
  following: /** @type {Following | null} */ (null),

  /** What "Open a tournament" opens. An empty number of rounds leaves that to the server. */
  plan: { format: "knockout", table: RATED_TABLE, rounds: "" },
  champions: /** @type {EventData["champions"] | null} */ (null),
  championsPage: 1,

  challenges: /** @type {Challenge[]} */ ([]),
  /** The class whose homework is listed, or empty for all challenges. */
  homeworkClass: "",
  /** How many of the closed ones are listed. */
  closedShown: CLOSED_AT_FIRST,
  challengeTable: /** @type {EventData["challenge_standings"] | null} */ (null),
  /** The pupils whose tries at that challenge the host has removed. */
  removedTriers: /** @type {Pupil[]} */ ([]),

  table: STANDARD_TABLES[0],
  tables: /** @type {string[]} */ ([]),
  /** This stays null for a game that gets no costs. */
  skill: /** @type {EventData["ranking"] | null} */ (null),
  topTen: /** @type {EventData["table"] | null} */ (null),
  today: /** @type {EventData["ranking"] | null} */ (null),
  average: /** @type {EventData["ranking"] | null} */ (null),

  pupils: /** @type {Pupil[] | null} */ (null),
  /** The slips' QR codes, by the pupils' keys. */
  qrCodes: /** @type {Map<string | null, {viewBox: string, d: string}>} */ (new Map()),
  areKeysShown: false,

  reportOf: { class: "", table: "", since: "", until: "" },
  report: /** @type {Report | null} */ (null),
};

/** @param {object} all */
function keptOf(all) {
  return Object.fromEntries(Object.entries(all).filter(([name]) => name in KEPT));
}

/** @returns {Partial<typeof KEPT>} */
function readKept() {
  try {
    return keptOf(JSON.parse(sessionStorage.getItem(STORAGE_ITEM) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {Partial<typeof consoleState>} changes */
export function updateConsole(changes) {
  Object.assign(consoleState, changes);
  update();
  if (!Object.keys(changes).some((name) => name in KEPT)) return;
  try {
    sessionStorage.setItem(STORAGE_ITEM, JSON.stringify(keptOf(consoleState)));
  } catch {
    // Without storage, the console works until it is reloaded.
  }
}

/** @param {typeof consoleState.dialog} dialog */
export function openDialog(dialog) {
  update({ problem: "" });
  updateConsole({ dialog });
}

export const dismiss = () => openDialog(null);
