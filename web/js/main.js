// Starts the page, and draws it whenever its state changes.

import { connect, guardKey } from "./connection.js";
import { drawer } from "./drawing.js";
import { absorb } from "./events.js";
import { placeFocus } from "./focus.js";
import { ignoreStrayTap, onKey } from "./input.js";
import { followLinks } from "./links.js";
import { refreshLiveList } from "./lists.js";
import { recall } from "./memory.js";
import { followScreen, startRouter } from "./router.js";
import { isInDuel, onChange, state, update } from "./state.js";
import { shell } from "./views/shell.js";
import { loadLanguages } from "./words.js";

const LIST_REFRESH_MS = 3000;
/** A page that nobody touches stops refreshing, or its connection would never count as idle. */
const ATTENTION_MS = 5 * 60_000;

let touchedAt = performance.now();

const draw = drawer(shell, placeFocus);

await loadLanguages();
onChange(() => {
  draw();
  followScreen();
});
startRouter();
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
setInterval(() => (state.scene?.race?.phase === "running" || isInDuel()) && update(), 500);
fetch("api/invitation")
  .then((response) => response.json())
  .then((invitation) => update({ invitation }))
  .catch(() => {}); // The page's own address stands in.
