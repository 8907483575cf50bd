// The entry module of the players' page. It starts everything, and renders the page whenever the state changes.

import { startConnection } from "./connection.js";
import { ignoreAccidentalTap } from "./double-press.js";
import { handleMessage } from "./events.js";
import { placeFocus } from "./focus.js";
import { maintainHostRights } from "./host-rights.js";
import { hasRecentInput, trackInput } from "./idle.js";
import { onKey } from "./input.js";
import { followInvitation } from "./invitation-link.js";
import { loadInvitation } from "./invitation.js";
import { takeLinkedKey } from "./keys.js";
import { refreshLiveList } from "./lists.js";
import { dropUnneededKey, maintainSharedLogin } from "./login.js";
import { handOver, isReload, takeFromTab, takeHandover } from "./reload.js";
import { createRenderer } from "./render.js";
import { startRouter, syncAddress } from "./router.js";
import { isInDuel, onChange, shownRoom, state, update } from "./state.js";
import { readStored } from "./storage.js";
import { loadTexts } from "./texts.js";
import { shell } from "./views/shell.js";

const CLOCK_TICK_MS = 500;
const LIST_REFRESH_MS = 3000;
const LOGIN_CHECK_MS = 5000;
const RIGHTS_RENEWAL_MS = 60_000;

const render = createRenderer(shell, placeFocus);

await loadTexts(readStored("lang"));
onChange(() => {
  dropUnneededKey();
  render();
  syncAddress();
});
findPlayer();
startRouter();
addEventListener("keydown", onKey);
addEventListener("click", ignoreAccidentalTap, { capture: true });
startConnection((message) => {
  handleMessage(message);
  followInvitation(message);
});
trackInput();
handOver(() => ({ confirmedPass: state.isConfirmed ? state.pass : "", hostPass: state.hostPass }));
for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, maintainSharedLogin);
setInterval(maintainSharedLogin, LOGIN_CHECK_MS);
setInterval(maintainHostRights, RIGHTS_RENEWAL_MS);
setInterval(() => !document.hidden && hasRecentInput() && refreshLiveList(), LIST_REFRESH_MS);
setInterval(() => (shownRoom()?.phase === "running" || isInDuel()) && update(), CLOCK_TICK_MS);
loadInvitation();

/**
 * Reads what the browser has stored of its player. A key that an earlier release has stored is exchanged for a pass,
 * and one in this tab's own storage is treated like a link's.
 */
function findPlayer() {
  const { confirmedPass, hostPass = "" } = takeHandover();
  const pass = readStored("pass");
  const tabsKey = takeFromTab("key");
  // An earlier release kept the host's token there too. Taking it deletes it.
  takeFromTab("token");
  update({
    key: pass ? "" : readStored("key"),
    linkedKey: takeLinkedKey() || tabsKey,
    isOwnDevice: !!readStored("own"),
    isConfirmed: !!pass && pass === confirmedPass,
    isGreeting: !isReload() && !!(pass || readStored("key") || readStored("name")),
    hostPass,
  });
}
