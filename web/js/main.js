// Starts the page, and draws it whenever its state changes.

import { followTouches, isAttended } from "./attention.js";
import { connect } from "./connection.js";
import { drawer } from "./drawing.js";
import { absorb } from "./events.js";
import { placeFocus } from "./focus.js";
import { tendRights } from "./host.js";
import { ignoreStrayTap, onKey } from "./input.js";
import { takeLinkedKey } from "./keys.js";
import { followInvitation } from "./links.js";
import { refreshLiveList } from "./lists.js";
import { dropSpentKey, tendSharedLogin } from "./login.js";
import { recall } from "./memory.js";
import { handOver, isReload, takeFromTab, takeHandover } from "./reload.js";
import { followScreen, startRouter } from "./router.js";
import { isInDuel, onChange, state, update } from "./state.js";
import { shell } from "./views/shell.js";
import { loadLanguages } from "./words.js";

const LIST_REFRESH_MS = 3000;
const LOGIN_CHECK_MS = 5000;
const RIGHTS_RENEWAL_MS = 60_000;

const draw = drawer(shell, placeFocus);

await loadLanguages();
onChange(() => {
  dropSpentKey();
  draw();
  followScreen();
});
findPlayer();
startRouter();
addEventListener("keydown", onKey);
addEventListener("click", ignoreStrayTap, { capture: true });
connect((message) => {
  absorb(message);
  followInvitation(message);
});
followTouches();
handOver(() => ({ vouchedPass: state.isVouched ? state.pass : "", hostPass: state.hostPass }));
for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, tendSharedLogin);
setInterval(tendSharedLogin, LOGIN_CHECK_MS);
setInterval(tendRights, RIGHTS_RENEWAL_MS);
setInterval(() => !document.hidden && isAttended() && refreshLiveList(), LIST_REFRESH_MS);
setInterval(() => (state.scene?.race?.phase === "running" || isInDuel()) && update(), 500);
fetch("api/invitation")
  .then((response) => response.json())
  .then((invitation) => update({ invitation }))
  .catch(() => {}); // The page's own address stands in.

/** A key that an earlier release has stored buys a pass. One that was only this tab's is treated as a link's. */
function findPlayer() {
  const { vouchedPass, hostPass = "" } = takeHandover();
  const [pass, tabsKey] = [recall("pass"), takeFromTab("key")];
  takeFromTab("token");
  update({
    key: pass ? "" : recall("key"),
    linkedKey: takeLinkedKey() || tabsKey,
    isOwnDevice: !!recall("own"),
    isVouched: !!pass && pass === vouchedPass,
    isGreeting: !isReload() && !!(pass || recall("key") || recall("name")),
    hostPass,
  });
}
