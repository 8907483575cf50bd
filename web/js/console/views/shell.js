// The frame around every view, and the login form.

import { h } from "../../dom.js";
import { state } from "../../state.js";
import { languages, switchLanguage, t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { button, form, icon, select, toastView, withValue } from "../../views/widgets.js";
import { show } from "../lists.js";
import { hasCredentials, logIn, logOut } from "../login.js";
import { consoleState, updateConsole } from "../state.js";
import { classes } from "./classes.js";
import { openConfirmation } from "./dialogs.js";
import { homework } from "./homework.js";
import { players } from "./live.js";
import { report } from "./report.js";
import { rooms } from "./rooms.js";
import { scores } from "./scores.js";
import { undoTab } from "./undo.js";
import { announce, chooseWall } from "./wall.js";

/** @import {View} from "../../dom.js" */
/** @import {Live} from "../../protocol.js" */
/** @import {Tab} from "../state.js" */

/** @type {Record<Tab, {label: string, view: (live: Live) => View}>} */
const TABS = {
  live: { label: "host-live", view: players },
  rooms: { label: "races", view: rooms },
  homework: { label: "host-homework", view: homework },
  scores: { label: "scores", view: scores },
  classes: { label: "host-classes", view: classes },
  report: { label: "host-report", view: report },
  rulings: { label: "host-undo", view: undoTab },
};

export function shell() {
  const { live, tab, errorKey, dialog } = consoleState;
  const alarm = live && (errorKey || (live.disk_failing && "host-disk-failing"));
  return h("div", {},
    h("header.top", {},
      h("span.brand", {}, "treasured"),
      live && h("nav", {}, /** @type {Tab[]} */ (Object.keys(TABS)).map(tabButton)),
      h("div.settings", {},
        live && button(t("host-announce"), announce),
        live && button([icon("watch"), t("host-wall")], chooseWall),
        select(t("language"), languages.map(({ code, name }) => [code, name]), {
          ".value": state.lang,
          "onchange": withValue(setLanguage),
        }),
        live && logOutButton(),
      ),
    ),
    h("p.alarm", { role: "alert" }, alarm && t(alarm)),
    h("main", { tabindex: -1, key: live ? tab : "door", class: live && errorKey && "stale" },
      live && h("h1.unseen", {}, t(TABS[tab].label)),
      live ? TABS[tab].view(live) : loginForm(),
      live && h("p.muted.login-note", {}, t("host-login-lasts")),
    ),
    toastView(),
    dialog?.(),
  );
}

/** @param {Tab} tab */
function tabButton(tab) {
  const props = {
    "onclick": () => show({ tab, areKeysShown: false }),
    "aria-current": tab === consoleState.tab && "page",
    "class": tab === "classes" && consoleState.slips.length > 0 && "waiting",
  };
  return h("button", props, t(TABS[tab].label));
}

/** @param {string} lang */
function setLanguage(lang) {
  switchLanguage(lang);
  updateConsole({ lang, following: null });
}

/** On a phone this button shows only its icon, so it also has a label. */
function logOutButton() {
  const label = t("host-log-out");
  return button([icon("lock"), h("span", {}, label)], askToLogOut, { "class": "log-out", "aria-label": label });
}

function askToLogOut() {
  const warning = [t("host-log-out-about"), consoleState.slips.length > 0 && t("host-slips-are-lost")];
  openConfirmation(t("host-log-out"), warning.filter(Boolean).join("\n"), t("host-log-out"), logOut);
}

function loginForm() {
  if (hasCredentials() && !consoleState.errorKey) return h("p.muted.footnote", { role: "status" }, t("connecting"));
  return form(({ token }) => logIn(token), { class: "card nothing door" },
    h("h1", {}, t("host-console")),
    field(t("host-token"), { name: "token", type: "password", required: true, autofocus: true }, t("host-token-about")),
    h("p.problem", { role: "alert" }, consoleState.errorKey && t(consoleState.errorKey)),
    h("button.button.primary", {}, t("open-it")),
    h("small.muted", {}, t("host-login-lasts")),
  );
}
