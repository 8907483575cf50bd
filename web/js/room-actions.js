// The actions of a room's opener or the host that take more than one command.

import { run } from "./commands.js";
import { askToConfirm } from "./confirmation.js";
import { t } from "./texts.js";

/** @import {NamedPlayer} from "./protocol.js" */

/** @param {string} warning @param {string} command */
export async function runIfSure(warning, command) {
  if (await askToConfirm(warning)) await run(command);
}

/**
 * Asks first, by name, because the rows may have moved under the finger.
 * @param {string} code @param {NamedPlayer} player
 */
export async function putOut(code, { id, name, has_namesake, bot }) {
  const shown = has_namesake ? `${name} #${id}` : name;
  if (!bot && !(await askToConfirm(t("putting-out", { name: shown })))) return;
  // The command names the room, because a host's plain `kick` may close the player's connection.
  await run(`room ${code} kick #${id}`);
}
