// Starts the console, and draws it whenever its state changes.

import { patch } from "../dom.js";
import { onChange, state, update } from "../state.js";
import { isLang, loadLanguages } from "../words.js";
import { ignoreSecondClick, noteAim } from "./aim.js";
import { takeLinkedToken } from "./door.js";
import { keepPolling } from "./polling.js";
import { desk } from "./state.js";
import { shell } from "./views/shell.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {import("../dom.js").Child[]} */
let drawn = [];
/** @type {Element | null} */
let focusBehindDialog = null;

function draw() {
  const [next, focused] = [shell().children, document.activeElement];
  if (!root.querySelector("dialog")) focusBehindDialog = focused;
  patch(root, drawn, next);
  drawn = next;
  document.documentElement.lang = state.lang;
  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open) {
    dialog.showModal();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  } else if (!dialog && !focused?.isConnected) {
    restoreFocus();
  }
}

/** A row that has moved is a new element, with the same id. */
function restoreFocus() {
  const before = focusBehindDialog;
  const target = before?.isConnected ? before : document.getElementById(before?.id ?? "") ?? root.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

takeLinkedToken();
addEventListener("hashchange", takeLinkedToken);
await loadLanguages();
onChange(draw);
update({ lang: [desk.lang, ...navigator.languages.map((tag) => tag.split("-")[0])].find(isLang) ?? state.lang });
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, noteAim);
addEventListener("click", ignoreSecondClick, { capture: true });
// Closing the tab would lose keys that are told only once.
addEventListener("beforeunload", (event) => desk.slips.length > 0 && event.preventDefault());
keepPolling();
fetch("/api/invitation")
  .then((response) => response.json())
  .then((invitation) => update({ invitation }))
  .catch(() => {}); // The page's own address stands in.
