// Starts the page, and draws it whenever its state changes.

import { connect, guardKey } from "./connection.js";
import { patch } from "./dom.js";
import { absorb } from "./events.js";
import { ignoreStrayTap, onKey } from "./input.js";
import { followLinks } from "./links.js";
import { refreshLiveList } from "./lists.js";
import { recall } from "./memory.js";
import { noteReview } from "./reviews.js";
import { onChange, state, update } from "./state.js";
import { shell } from "./views/shell.js";
import { loadLanguages } from "./words.js";

const LIST_REFRESH_MS = 3000;
/** A page that nobody touches stops refreshing, or its connection would never count as idle. */
const ATTENTION_MS = 5 * 60_000;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {import("./dom.js").Child[]} */
let drawn = [];
/** @type {Element | null} */
let focusBehindDialog = null;
let touchedAt = performance.now();

function draw() {
  const [next, focused] = [shell().children, document.activeElement];
  if (!root.querySelector("dialog")) focusBehindDialog = focused;
  patch(root, drawn, next);
  drawn = next;
  document.documentElement.lang = state.lang;
  placeFocus(!focused?.isConnected);
}

/** @param {boolean} isLost whether the element that had the focus is gone */
function placeFocus(isLost) {
  const dialog = root.querySelector("dialog");
  if (dialog) {
    if (dialog.open) return;
    dialog.showModal();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  } else if (state.focus || isLost) {
    const behind = focusBehindDialog?.isConnected ? focusBehindDialog : root.querySelector("main");
    const target = (state.focus && root.querySelector(state.focus)) || behind;
    if (state.focus === "main") scrollTo(0, 0);
    if (target instanceof HTMLElement) target.focus({ preventScroll: target.matches("main") });
    state.focus = "";
  }
}

await loadLanguages();
onChange(() => {
  draw();
  noteReview();
});
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
update({ isGreeting: visit?.type !== "reload" && !!(recall("key") || recall("name")) });
addEventListener("keydown", onKey);
addEventListener("click", ignoreStrayTap, { capture: true });
connect((message) => {
  absorb(message);
  guardKey();
  followLinks(message);
});
for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (touchedAt = performance.now()));
setInterval(() => {
  if (!document.hidden && performance.now() - touchedAt < ATTENTION_MS) refreshLiveList();
}, LIST_REFRESH_MS);
setInterval(() => state.scene?.race?.phase === "running" && update(), 500);
fetch("/api/invitation")
  .then((response) => response.json())
  .then((invitation) => update({ invitation }))
  .catch(() => {}); // The page's own address stands in.
