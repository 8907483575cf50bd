// The host's rights. They end with a line, so the tab keeps the token and shows it on each new one.

import { recallToken, rememberToken } from "./memory.js";
import { update } from "./state.js";

/** @import {Line} from "./line.js" */

/** @param {string} typed the line that has won the rights, in any language */
export function keepRights(typed) {
  rememberToken(typed.trim().replace(/^\S+\s+/, ""));
  update({ isHost: true, whyNoLongerHost: "" });
}

export function dropRights(whyNoLongerHost = "") {
  rememberToken("");
  update({ isHost: false, whyNoLongerHost });
}

/** @param {Line} line a new one @returns {Promise<boolean>} whether the line has held */
export async function regainRights(line) {
  const token = recallToken();
  if (!token) return true;
  const reply = await line.ask(`admin ${token}`);
  if (reply?.error) dropRights(reply.error.message);
  else if (reply) update({ isHost: true });
  return !!reply;
}

/**
 * The token joins the address only now, since a link shows its address to a whole class. It is in the
 * fragment, which no request carries.
 * @param {MouseEvent} event
 */
export function openHostConsole(event) {
  event.preventDefault();
  open(`host#token=${encodeURIComponent(recallToken())}`, "_blank", "noopener");
}
