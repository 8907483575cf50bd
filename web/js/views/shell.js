// The frame around every view: the header, the tabs, and what floats above them.

import { say } from "../commands.js";
import { dial } from "../connection.js";
import { h } from "../dom.js";
import { openTab } from "../lists.js";
import { state, update } from "../state.js";
import { languages, t } from "../words.js";
import { accountNotice } from "./account.js";
import { challenge } from "./challenge.js";
import { challenges } from "./challenges.js";
import { claimCard } from "./claim.js";
import { commandBox } from "./command-box.js";
import { dialog } from "./dialogs.js";
import { duelReviewView } from "./duel-review.js";
import { invitationNotice, turnNotice, waiting } from "./duel.js";
import { gameView } from "./game.js";
import { history } from "./history.js";
import { hostNotice } from "./host.js";
import { greeting, notMe } from "./identity.js";
import { me } from "./me.js";
import { menu } from "./menu.js";
import { button, icon, iconButton } from "./parts.js";
import { players } from "./players.js";
import { races } from "./races.js";
import { reviewView } from "./review.js";
import { room } from "./room.js";
import { scores } from "./scores.js";

/** @import {Message} from "../protocol.js" */

const VIEWS = { play: activity, menu, races, challenges, challenge, scores, me, history, players };
const TABS = /** @type {const} */ (["play", "races", "challenges", "scores", "me", "players"]);

export function shell() {
  const { scene, tab, toast, line, claim } = state;
  const brand = h("span.brand", {}, "treasured");
  if (line === "asking" && claim) return h("div", {}, h("header.top", {}, brand), claimCard(claim));
  const isOpen = line === "open";
  const modal = scene && line !== "elsewhere" && dialog(scene);
  return h("div", {},
    h("header.top", {},
      brand,
      scene && h("nav", {}, TABS.map(tabButton)),
      scene && settings(scene),
    ),
    !isOpen && !modal && lineNotice(),
    h("main", { tabindex: -1, inert: !isOpen },
      scene && greeting(scene.name),
      scene && hostNotice(),
      scene && accountNotice(scene),
      scene && VIEWS[tab](scene),
    ),
    isOpen && invitationNotice(),
    isOpen && scene && turnNotice(scene),
    state.isConsoleOpen && commandBox(),
    toast && h("p.toast", { key: toast, class: toast.isError && "error", "aria-hidden": "true" }, toast.text),
    // A dialog outlasts a dropped line, and would cover the notice of it.
    modal && { ...modal, children: [...modal.children, isOpen ? "" : lineNotice()] },
  );
}

/** @param {Message} scene */
function activity(scene) {
  if (state.review) return "turning" in state.review ? duelReviewView(state.review) : reviewView(state.review);
  if (scene.seeking) return waiting(scene, scene.seeking);
  if (scene.game) return gameView(scene, scene.game);
  if (scene.race) return room(scene, scene.race);
  if (!scene.watching) return menu();
  return h("section.card.nothing", { key: "waiting" },
    h("h1", {}, t("not-playing", { name: scene.watching })),
    button(t("leave"), () => say("menu")),
  );
}

/** @param {typeof TABS[number]} tab */
function tabButton(tab) {
  /** @type {Record<string, string | undefined>} */
  const parents = { menu: "play", challenge: "challenges", history: state.historyOf ? "players" : "me" };
  const props = { onclick: () => openTab(tab), "aria-current": tab === (parents[state.tab] ?? state.tab) && "page" };
  return h("button", props, icon(tab), t(tab));
}

/** @param {Message} scene */
function settings({ name, lang }) {
  const { isConsoleOpen } = state;
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => say(`lang ${target.value}`);
  const toggle = () => update({ isConsoleOpen: !isConsoleOpen, focus: ".console input" });
  return h("div.settings", {},
    button([icon("players"), h("bdi", {}, name)], () => update({ dialog: "rename", problem: "" }), {
      "aria-label": state.ownClass ? `${t("your-name")}: ${name}` : t("change-name", { name }),
    }),
    h("select", { "aria-label": t("language"), ".value": lang, onchange },
      languages.map(({ code, name }) => h("option", { value: code, lang: code }, name)),
    ),
    iconButton("console", t("commands"), toggle, { "aria-expanded": String(isConsoleOpen) }),
  );
}

function lineNotice() {
  const { line, farewell, scene } = state;
  if (line === "elsewhere") {
    return h("div.line-notice.elsewhere", { role: "status" },
      h("span", {}, t("elsewhere")),
      h("div.row", {}, button(t("continue-here"), dial, { class: "small primary" }), notMe()),
    );
  }
  return h("div.line-notice", { role: "status" },
    farewell && h("span", {}, farewell),
    line === "closed" ? button(t("reconnect"), dial) : h("span", {}, t(scene ? "reconnecting" : "connecting")),
  );
}
