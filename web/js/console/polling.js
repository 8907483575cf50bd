// Polls the server for the live data, one request at a time.

import { reloadIfUpgraded } from "../assets.js";
import { timeoutSignal } from "../timeout.js";
import { RequestError, get } from "./api.js";
import { refreshLists } from "./lists.js";
import { hasCredentials } from "./login.js";
import { noteOpenTab, storedPass } from "./pass.js";
import { consoleState, updateConsole } from "./state.js";

/** @import {Live} from "../protocol.js" */

const PAUSE_MS = 500;
const TIMEOUT_MS = 5000;
/** Lists are refreshed less often, because they cost the server more than the live data. */
const LIST_PAUSE_MS = 5000;

let listedAt = -Infinity;
let lastPass = "";

export async function keepPolling() {
  noteOpenTab();
  // Each request renews the pass. A tab that has live data but no pass polls too, and so finds that its login has
  // ended.
  if (hasCredentials() || consoleState.live) await poll().catch(noteError);
  setTimeout(keepPolling, consoleState.errorKey === "host-too-many-tries" ? TIMEOUT_MS : PAUSE_MS);
}

function liveQuery() {
  const { player, game, table } = consoleState.following ?? {};
  return { page: consoleState.page, room: consoleState.roomCode, player, game, table };
}

async function poll() {
  const asked = liveQuery();
  /** @type {Live} */
  const live = await get("live", asked, { signal: timeoutSignal(TIMEOUT_MS) });
  if (!hasCredentials() || JSON.stringify(asked) !== JSON.stringify(liveQuery())) return;
  // Passes end when the server stops, so a new one may mean that it has been upgraded.
  if (lastPass && lastPass !== storedPass()) reloadIfUpgraded();
  lastPass = storedPass();
  const isFirst = !consoleState.live;
  const hasNewChampion = !!championOf(live) && championOf(live) !== championOf(consoleState.live);
  updateConsole({ live, errorKey: "", page: Math.min(consoleState.page, live.pages) || 1 });
  if ((live.room ?? live.tournament)?.code !== consoleState.roomCode) fallBackToOwnRoom(live);
  // The report reads the whole record, so it is made only when it is asked for.
  const isDue = !document.hidden && consoleState.tab !== "report" && performance.now() - listedAt > LIST_PAUSE_MS;
  if (isFirst || isDue || hasNewChampion) {
    listedAt = performance.now();
    refreshLists();
  }
}

/** @param {Live | null} live */
function championOf(live) {
  return (live?.room ?? live?.tournament)?.champion;
}

/**
 * Picks the host's own room, if there is one. A pupil's room is never put under the host's buttons unasked.
 * @param {Live} live
 */
function fallBackToOwnRoom({ rooms, tournaments }) {
  const roomCode = [...tournaments, ...rooms].find((room) => room.hosted)?.code ?? "";
  if (roomCode !== consoleState.roomCode) updateConsole({ roomCode });
}

/** @param {unknown} error */
function noteError(error) {
  if (error instanceof RequestError) updateConsole({ errorKey: error.errorKey });
  else reportError(error);
}
