// Starts the console, and draws it whenever its state changes.

import { drawer, root } from "../drawing.js";
import { onChange, state, update } from "../state.js";
import { isLang, loadLanguages } from "../words.js";
import { ignoreSecondClick, noteAim } from "./aim.js";
import { openDoor } from "./door.js";
import { keepPolling } from "./polling.js";
import { desk } from "./state.js";
import { shell } from "./views/shell.js";

/**
 * A row that has moved is a new element, with the same id.
 * @param {boolean} isLost @param {Element | null} before
 */
function restoreFocus(isLost, before) {
  if (!isLost) return;
  const target = before?.isConnected ? before : document.getElementById(before?.id ?? "") ?? root.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

openDoor();
await loadLanguages();
onChange(drawer(shell, restoreFocus));
update({ lang: [desk.lang, ...navigator.languages.map((tag) => tag.split("-")[0])].find(isLang) ?? state.lang });
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, noteAim);
addEventListener("click", ignoreSecondClick, { capture: true });
// Closing the tab would lose keys that are told only once.
addEventListener("beforeunload", (event) => desk.slips.length > 0 && event.preventDefault());
keepPolling();
fetch("api/invitation")
  .then((response) => response.json())
  .then((invitation) => update({ invitation }))
  .catch(() => {}); // The page's own address stands in.
