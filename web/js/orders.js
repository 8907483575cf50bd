// What the opener or the host does to a room, where it takes more than a command.

import { say } from "./commands.js";
import { isSure } from "./consent.js";
import { state, update } from "./state.js";
import { t } from "./words.js";

/** @import {Racer} from "./protocol.js" */

export async function endRace() {
  if (await isSure(t("ending-race"))) await say("end");
}

/**
 * Rows move under the finger, so the question names whom it has hit.
 * @param {string} code @param {Racer} racer
 */
export async function putOut(code, { id, name, has_namesake, bot }) {
  const shown = has_namesake ? `${name} #${id}` : name;
  if (!bot && !(await isSure(t("putting-out", { name: shown })))) return;
  // A host's bare `kick` may close the player's connection.
  const reply = await say(`room ${code} kick #${id}`);
  if (reply?.error === null && !bot) update({ outcasts: [{ code, id, name: shown }, ...outcastsBut(id)] });
}

/** @param {number} id */
export async function admit(id) {
  if (await say(`admit #${id}`)) update({ outcasts: outcastsBut(id) });
}

/** @param {number} id */
function outcastsBut(id) {
  return state.outcasts.filter((outcast) => outcast.id !== id);
}
