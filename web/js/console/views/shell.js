// The frame around every view, and the door in front of it.

import { h } from "../../dom.js";
import { state, update } from "../../state.js";
import { field } from "../../views/modal.js";
import { button, form, icon, select } from "../../views/parts.js";
import { languages, t } from "../../words.js";
import { hasWayIn, logIn, logOut } from "../door.js";
import { show } from "../lists.js";
import { change, desk } from "../state.js";
import { classes } from "./classes.js";
import { homework } from "./homework.js";
import { players } from "./live.js";
import { withValue } from "./parts.js";
import { ask } from "./question.js";
import { report } from "./report.js";
import { rooms } from "./rooms.js";
import { rulings } from "./rulings.js";
import { scores } from "./scores.js";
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
  rulings: { label: "host-undo", view: rulings },
};

export function shell() {
  const [{ live, tab, trouble, dialog }, { toast }] = [desk, state];
  const alarm = live && (trouble || (live.disk_failing && "host-disk-failing"));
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
    h("main", { tabindex: -1, key: live ? tab : "door", class: live && trouble && "stale" },
      live && h("h1.unseen", {}, t(TABS[tab].label)),
      live ? TABS[tab].view(live) : door(),
      live && h("p.muted.login-note", {}, t("host-login-lasts")),
    ),
    toast && h("p.toast", { "key": toast, "class": toast.isError && "error", "aria-hidden": "true" }, toast.text),
    dialog?.(),
  );
}

/** @param {Tab} tab */
function tabButton(tab) {
  const props = { "onclick": () => show({ tab, areKeysShown: false }), "aria-current": tab === desk.tab && "page" };
  return h("button", { ...props, class: tab === "classes" && desk.slips.length > 0 && "waiting" }, t(TABS[tab].label));
}

/** @param {string} lang */
function setLanguage(lang) {
  update({ lang });
  change({ lang, following: null });
}

/** A phone has room only for its icon. */
function logOutButton() {
  const label = t("host-log-out");
  return button([icon("lock"), h("span", {}, label)], askToLogOut, { "class": "log-out", "aria-label": label });
}

function askToLogOut() {
  const warning = [t("host-log-out-about"), desk.slips.length > 0 && t("host-slips-are-lost")];
  ask(t("host-log-out"), warning.filter(Boolean).join("\n"), t("host-log-out"), logOut);
}

function door() {
  if (hasWayIn() && !desk.trouble) return h("p.muted.footnote", { role: "status" }, t("connecting"));
  return form(({ token }) => logIn(token), { class: "card nothing door" },
    h("h1", {}, t("host-console")),
    field(t("host-token"), { name: "token", type: "password", required: true, autofocus: true }, t("host-token-about")),
    h("p.problem", { role: "alert" }, desk.trouble && t(desk.trouble)),
    h("button.button.primary", {}, t("open-it")),
    h("small.muted", {}, t("host-login-lasts")),
  );
}
