// All that the console shows, but for the language, the toast and a dialog's problem, which are the page's.

import { STANDARD_TABLES } from "../games.js";
import { ownName } from "../site.js";
import { update } from "../state.js";

/** @import {View} from "../dom.js" */
/** @import {Challenge, EventData, Live, Pupil, Report} from "../protocol.js" */
/** @typedef {"live" | "rooms" | "homework" | "scores" | "classes" | "report" | "rulings"} Tab */
/** @typedef {{label: string, player?: number, game?: number, table?: string}} Following */

const STORAGE_ITEM = ownName("console");

/** What outlasts a reload, and ends with the browser's tab. */
const KEPT = {
  lang: "",
  tab: /** @type {Tab} */ ("live"),
  roomCode: "",
  challengeCode: "",
  /** The server tells a key only once, so these stay until the host dismisses them. */
  slips: /** @type {Pupil[]} */ ([]),
};

export const desk = {
  ...KEPT,
  ...recall(),
  /** It is never stored. A typed one stays here to get in again after the server's restart. */
  token: "",
  /** Whether the token came by a link, which works once. */
  isLinked: false,
  /** Null while the host is not logged in. */
  live: /** @type {Live | null} */ (null),
  /** The message that says why there is no fresh picture. */
  trouble: "",
  /** It holds whom and what it is about, so that nothing that moves behind it can change that. */
  dialog: /** @type {(() => View) | null} */ (null),

  page: 1,
  search: "",
  following: /** @type {Following | null} */ (null),

  challenges: /** @type {Challenge[]} */ ([]),
  sheet: /** @type {EventData["challenge_standings"] | null} */ (null),
  /** Those whose tries at that challenge the host has removed. */
  removedTriers: /** @type {Pupil[]} */ ([]),

  table: STANDARD_TABLES[0],
  tables: /** @type {string[]} */ ([]),
  topTen: /** @type {EventData["table"] | null} */ (null),
  today: /** @type {EventData["ranking"] | null} */ (null),
  average: /** @type {EventData["ranking"] | null} */ (null),

  pupils: /** @type {Pupil[] | null} */ (null),
  /** By key. */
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
function recall() {
  try {
    return keptOf(JSON.parse(sessionStorage.getItem(STORAGE_ITEM) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {Partial<typeof desk>} changes */
export function change(changes) {
  Object.assign(desk, changes);
  update();
  if (!Object.keys(changes).some((name) => name in KEPT)) return;
  try {
    sessionStorage.setItem(STORAGE_ITEM, JSON.stringify(keptOf(desk)));
  } catch {
    // Without storage, the console works until it is reloaded.
  }
}

/** @param {typeof desk.dialog} dialog */
export function openDialog(dialog) {
  update({ problem: "" });
  change({ dialog });
}

export const dismiss = () => openDialog(null);
