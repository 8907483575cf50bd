// Keeps the live picture fresh, one request at a time.

import { deadline } from "../deadline.js";
import { Failure, get } from "./api.js";
import { hasWayIn } from "./door.js";
import { refreshLists } from "./lists.js";
import { noteOpenTab } from "./pass.js";
import { change, desk } from "./state.js";

/** @import {Live} from "../protocol.js" */

const PAUSE_MS = 500;
const PATIENCE_MS = 5000;
/** Lists cost the server more than the picture does. */
const LIST_PAUSE_MS = 5000;

/** The last known name of each player, since a room tells only the ids of those whom it keeps out. */
export const names = /** @type {Map<number, string>} */ (new Map());

let listedAt = -Infinity;

export async function keepPolling() {
  noteOpenTab();
  // Each request renews the pass. With a picture and no way in, it finds that the login has ended.
  if (hasWayIn() || desk.live) await poll().catch(noteTrouble);
  setTimeout(keepPolling, desk.trouble === "host-too-many-tries" ? PATIENCE_MS : PAUSE_MS);
}

function wish() {
  const { player, game, table } = desk.following ?? {};
  return { page: desk.page, room: desk.roomCode, player, game, table };
}

async function poll() {
  const asked = wish();
  /** @type {Live} */
  const live = await get("live", asked, { signal: deadline(PATIENCE_MS) });
  if (!hasWayIn() || JSON.stringify(asked) !== JSON.stringify(wish())) return;
  const isFirst = !desk.live;
  for (const { id, name } of live.room?.standings ?? []) names.set(id, name);
  for (const { player } of live.players) names.set(player.id, player.name);
  change({ live, trouble: "", page: Math.min(desk.page, live.pages) || 1 });
  if (live.room?.code !== desk.roomCode) fallBackToOwnRoom(live);
  // The report reads the whole record, so it is made only when it is asked for.
  const isDue = !document.hidden && desk.tab !== "report" && performance.now() - listedAt > LIST_PAUSE_MS;
  if (isFirst || isDue) {
    listedAt = performance.now();
    refreshLists();
  }
}

/**
 * A pupil's room never comes under the host's buttons unasked.
 * @param {Live} live
 */
function fallBackToOwnRoom({ rooms }) {
  const roomCode = rooms.find((room) => room.hosted)?.code ?? "";
  if (roomCode !== desk.roomCode) change({ roomCode });
}

/** @param {unknown} error */
function noteTrouble(error) {
  if (error instanceof Failure) change({ trouble: error.trouble });
  else reportError(error);
}
