// Keeps the browser's address, history and title in step with the screen, in both directions.

import { connect } from "./connection.js";
import { takeLinkedKey } from "./keys.js";
import { root } from "./render.js";
import { currentRoute, openRoute } from "./routes.js";
import { state, update } from "./state.js";

const SITE = document.title;
/**
 * Marks the history entry that a dialog adds, so that Back closes the dialog. The entry stays if the dialog is closed
 * in another way.
 */
const DIALOG_ENTRY = "dialog";

const currentAddress = () => location.hash.slice(1);
const currentDialog = () => root.querySelector("dialog");

/**
 * The address that is still to be opened. An empty address at the start means "wherever the player is".
 * @type {string | null}
 */
let wanted = null;
let isNavigating = false;
/**
 * Whether the next change of screen adds a history entry. One action adds one, however many screens it passes through.
 * Following an invitation counts as an action, so that Back does not lead off the site and out of the room.
 */
let mayAddEntry = new URLSearchParams(location.search).has("join");
let hadDialog = false;
/** The history entry that the browser is at. It is kept because `popstate` does not tell which one was left. */
let entry = { address: "", isForDialog: false };

export function startRouter() {
  wanted = currentAddress() || null;
  for (const type of ["click", "keydown", "change"]) {
    addEventListener(type, () => (mayAddEntry = true), { capture: true });
  }
  addEventListener("popstate", onPopState);
}

function onPopState() {
  const left = entry;
  mayAddEntry = false;
  const linkedKey = takeLinkedKey();
  if (linkedKey) {
    // A new connection begins by asking whose the key is.
    update({ linkedKey });
    return connect();
  }
  noteEntry();
  const dialog = currentDialog();
  if (dialog) dialog.dispatchEvent(new Event("cancel"));
  if (entry.address !== left.address) wanted = entry.address;
  else if (left.isForDialog && !entry.isForDialog && !dialog) history.back();
  update();
}

/** Brings the address and the title up to date. It is called after each render. */
export function syncAddress() {
  const { viewState, connection } = state;
  if (!viewState) document.title = SITE;
  if (!viewState || isNavigating) return;
  // At the name question no other command can be sent.
  if (wanted !== null && connection === "open" && viewState.question !== "name") return void openWantedRoute(wanted);
  const { address, name } = currentRoute(viewState);
  if (wanted === null && address !== currentAddress()) {
    const url = location.pathname + location.search + (address && `#${address}`);
    if (mayAddEntry && history.state !== DIALOG_ENTRY) history.pushState(null, "", url);
    else history.replaceState(null, "", url);
    mayAddEntry = hadDialog = false;
  }
  const hasDialog = !!currentDialog();
  if (hasDialog && !hadDialog && history.state !== DIALOG_ENTRY) history.pushState(DIALOG_ENTRY, "");
  hadDialog = hasDialog;
  noteEntry();
  document.title = name ? `${name} · ${SITE}` : SITE;
}

/** @param {string} address */
async function openWantedRoute(address) {
  wanted = null;
  isNavigating = true;
  await openRoute(address).finally(() => (isNavigating = false));
  // The connection may have dropped on the way.
  if (state.connection !== "open") wanted ??= address;
  update();
}

function noteEntry() {
  entry = { address: currentAddress(), isForDialog: history.state === DIALOG_ENTRY };
}
