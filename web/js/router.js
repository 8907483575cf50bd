// Keeps the browser's address, history and title in step with the screen, in both directions.

import { presentScreen, reach } from "./addresses.js";
import { dial } from "./connection.js";
import { root } from "./drawing.js";
import { takeLinkedKey } from "./keys.js";
import { state, update } from "./state.js";

const SITE = document.title;
/** Marks the entry that a dialog adds for Back to take away. It stays when the dialog is closed in another way. */
const DIALOG_ENTRY = "dialog";

const inBar = () => location.hash.slice(1);
const openDialog = () => root.querySelector("dialog");

/**
 * The address that is still to be reached. A bare one at the start means "wherever the player is".
 * @type {string | null}
 */
let wanted = null;
let isReaching = false;
/**
 * An action may pass through several screens. It adds one entry, and what follows unasked adds none.
 * An invitation counts as one, so that Back does not lead off the site and out of the room.
 */
let mayAddEntry = new URLSearchParams(location.search).has("join");
let hadDialog = false;
/** The entry that the browser is at, since `popstate` does not tell which one it has left. */
let entry = { address: "", isDialogs: false };

export function startRouter() {
  wanted = inBar() || null;
  for (const type of ["click", "keydown", "change"]) {
    addEventListener(type, () => (mayAddEntry = true), { capture: true });
  }
  addEventListener("popstate", onTravel);
}

function onTravel() {
  const left = entry;
  mayAddEntry = false;
  const linkedKey = takeLinkedKey();
  if (linkedKey) {
    // A new line begins by asking whose the key is.
    update({ linkedKey });
    return dial();
  }
  noteEntry();
  const dialog = openDialog();
  if (dialog) dialog.dispatchEvent(new Event("cancel"));
  if (entry.address !== left.address) wanted = entry.address;
  else if (left.isDialogs && !entry.isDialogs && !dialog) history.back();
  update();
}

/** After each drawing. */
export function followScreen() {
  const { scene, line } = state;
  if (!scene) document.title = SITE;
  if (!scene || isReaching) return;
  // At the name question no other command can be sent.
  if (wanted !== null && line === "open" && scene.question !== "name") return void reachWanted(wanted);
  const { address, name } = presentScreen(scene);
  if (wanted === null && address !== inBar()) {
    const url = location.pathname + location.search + (address && `#${address}`);
    if (mayAddEntry && history.state !== DIALOG_ENTRY) history.pushState(null, "", url);
    else history.replaceState(null, "", url);
    mayAddEntry = hadDialog = false;
  }
  const hasDialog = !!openDialog();
  if (hasDialog && !hadDialog && history.state !== DIALOG_ENTRY) history.pushState(DIALOG_ENTRY, "");
  hadDialog = hasDialog;
  noteEntry();
  document.title = name ? `${name} · ${SITE}` : SITE;
}

/** @param {string} address */
async function reachWanted(address) {
  [wanted, isReaching] = [null, true];
  await reach(address).finally(() => (isReaching = false));
  // The line may have dropped on the way.
  if (state.line !== "open") wanted ??= address;
  update();
}

function noteEntry() {
  entry = { address: inBar(), isDialogs: history.state === DIALOG_ENTRY };
}
