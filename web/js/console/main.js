// The entry module of the host's console. It starts everything, and renders the console whenever the state changes.

import { loadInvitation } from "../invitation.js";
import { createRenderer, root } from "../render.js";
import { onChange, update } from "../state.js";
import { loadTexts } from "../texts.js";
import { startLogin } from "./login.js";
import { keepPolling } from "./polling.js";
import { consoleState } from "./state.js";
import { ignoreSecondClick, trackPointer } from "./steady-rows.js";
import { shell } from "./views/shell.js";

/**
 * Gives the focus back to a row that has moved, which is a new element with the same id.
 * @param {boolean} isLost @param {Element | null} before
 */
function restoreFocus(isLost, before) {
  if (!isLost) return;
  const target = before?.isConnected ? before : document.getElementById(before?.id ?? "") ?? root.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

startLogin();
await loadTexts(consoleState.lang, "texts/host");
onChange(createRenderer(shell, restoreFocus));
update();
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, trackPointer);
addEventListener("click", ignoreSecondClick, { capture: true });
// The browser asks before the tab closes, since the slips have keys that the server tells only once.
addEventListener("beforeunload", (event) => consoleState.slips.length > 0 && event.preventDefault());
keepPolling();
loadInvitation();
