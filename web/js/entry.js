// Who is on a new line. The browser's player is logged in, unless the page first has to ask "Are you NAME?".

import { eventIn } from "./connection.js";
import { recall } from "./memory.js";
import { holderId, isLinkRefused, isSharedLogin, keepPass } from "./pass.js";
import { state, update } from "./state.js";
import { t } from "./words.js";

/** @import {Line} from "./line.js" */
/** @import {Message} from "./protocol.js" */
/** @import {Claim} from "./state.js" */

/**
 * A shared login that nobody has vouched for in this tab is only looked up.
 * @param {Line} line
 * @returns {Promise<Message | null>} the reply that tells whose the pass or the key is, if there is either
 */
export async function comeBack(line) {
  const { pass, key, isOwnDevice, isVouched } = state;
  if (!pass && !key) {
    if (recall("name")) await line.ask(`name ${recall("name")}`);
    return null;
  }
  if (isSharedLogin() && !isVouched) return line.ask(`pass check ${pass}`);
  const reply = await line.ask(`login ${pass || key}`);
  if (!reply || reply.error) return reply;
  update({ isVouched: true });
  if (!pass) {
    const isBought = await buyPass((command) => line.ask(command, true), key, isOwnDevice);
    if (isBought && reply.registered) update({ key: "" });
  } else if (!reply.registered) {
    // Registering shows the key, and by then a shared computer may not ask for it. So it is fetched now.
    const told = eventIn(await line.ask("pass key", true), "key");
    if (told) update({ key: told.key });
  }
  return reply;
}

/**
 * @param {(command: string) => Promise<Message | null>} send on a line that has the key's player
 * @param {string} key @param {boolean} isOwnDevice
 */
export async function buyPass(send, key, isOwnDevice) {
  const reply = await send(`pass ${isOwnDevice ? "own" : "shared"} ${key}`);
  const bought = eventIn(reply, "pass");
  if (reply && bought) keepPass(bought, { isRegistered: reply.registered, isOwnDevice });
  return !!bought;
}

/**
 * Whom the page has to ask about. A link goes before a shared login that the tab has found.
 * @param {Line} line @param {Message | null} comeback what `comeBack` has given
 * @returns {Promise<Claim | null>}
 */
export async function findClaim(line, comeback) {
  const holder = eventIn(comeback, "owner");
  const linked = state.linkedKey && (await linksOwner(line));
  if (linked) return { ...linked, isByLink: true, replaced: (holder ?? comeback)?.name ?? "" };
  return holder ? { ...holder, isByLink: false, replaced: "" } : null;
}

/**
 * Finds whose key the link has. The link is dropped if its player is here already, or this browser refuses it.
 * @param {Line} line
 */
async function linksOwner(line) {
  const reply = await line.ask(`pass check ${state.linkedKey}`, true);
  if (!reply) return null;
  const owner = eventIn(reply, "owner");
  const isHere = owner?.player_id === holderId();
  if (owner && !isHere && !isLinkRefused(owner.player_id)) return owner;
  const { error } = reply;
  update({ linkedKey: "" });
  if (!isHere) update({ loginProblem: () => (error?.code === "wrong_key" ? error.message : t("link-refused")) });
  return null;
}
