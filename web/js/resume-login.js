// Logs the browser's player in on a new socket, unless the page first has to ask "Are you NAME?".

import { eventIn } from "./messages.js";
import { holderId, isLinkRefused, isSharedLogin, storePass } from "./pass.js";
import { state, update } from "./state.js";
import { readStored } from "./storage.js";
import { t } from "./texts.js";

/** @import {Socket} from "./socket.js" */
/** @import {Message} from "./protocol.js" */
/** @import {IdentityCheck} from "./state.js" */

/**
 * Logs in with the stored pass or key. A shared login is only looked up until somebody in this tab has confirmed that
 * it is theirs.
 * @param {Socket} socket
 * @returns {Promise<Message | null>} the reply that tells whose the pass or the key is, if there is either
 */
export async function resumeLogin(socket) {
  const { pass, key, isOwnDevice, isConfirmed } = state;
  if (!pass && !key) {
    if (readStored("name")) await socket.request(`name ${readStored("name")}`);
    return null;
  }
  if (isSharedLogin() && !isConfirmed) return socket.request(`pass check ${pass}`);
  const reply = await socket.request(`login ${pass || key}`);
  if (!reply || reply.error) return reply;
  update({ isConfirmed: true });
  if (!pass) {
    const isIssued = await requestPass((command) => socket.request(command, true), key, isOwnDevice);
    if (isIssued && reply.registered) update({ key: "" });
  } else if (!reply.registered) {
    // Registering shows a guest's key, and a shared computer may not ask for it by then, so it is fetched now.
    const told = eventIn(await socket.request("pass key", true), "key");
    if (told) update({ key: told.key });
  }
  return reply;
}

/**
 * @param {(command: string) => Promise<Message | null>} send sends on a socket that has the key's player
 * @param {string} key @param {boolean} isOwnDevice
 */
export async function requestPass(send, key, isOwnDevice) {
  const reply = await send(`pass ${isOwnDevice ? "own" : "shared"} ${key}`);
  const issued = eventIn(reply, "pass");
  if (reply && issued) storePass(issued, { isRegistered: reply.registered, isOwnDevice });
  return !!issued;
}

/**
 * Finds whom the page has to ask "Are you NAME?" about. A link's key comes before a stored shared login.
 * @param {Socket} socket @param {Message | null} loginReply what `resumeLogin` has returned
 * @returns {Promise<IdentityCheck | null>}
 */
export async function findIdentityCheck(socket, loginReply) {
  const holder = eventIn(loginReply, "owner");
  const linked = state.linkedKey && (await findLinkOwner(socket));
  if (linked) return { ...linked, isByLink: true, replaced: (holder ?? loginReply)?.name ?? "" };
  return holder ? { ...holder, isByLink: false, replaced: "" } : null;
}

/**
 * Finds whose key the link has. The link is dropped if its player is here already, or this browser refuses it.
 * @param {Socket} socket
 */
async function findLinkOwner(socket) {
  const reply = await socket.request(`pass check ${state.linkedKey}`, true);
  if (!reply) return null;
  const owner = eventIn(reply, "owner");
  const isHere = owner?.player_id === holderId();
  if (owner && !isHere && !isLinkRefused(owner.player_id)) return owner;
  const { error } = reply;
  update({ linkedKey: "" });
  if (!isHere) update({ loginProblem: () => (error?.code === "wrong_key" ? error.message : t("link-refused")) });
  return null;
}
