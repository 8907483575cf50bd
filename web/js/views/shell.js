// The frame around every view: the header, the tabs, and what floats above them.

import { run } from "../commands.js";
import { connect } from "../connection.js";
import { h } from "../dom.js";
import { openTab } from "../lists.js";
import { shownRoom, state, update } from "../state.js";
import { languages, t } from "../texts.js";
import { accountNotice } from "./account.js";
import { challenge } from "./challenge.js";
import { challenges } from "./challenges.js";
import { commandBox } from "./command-box.js";
import { dialog } from "./dialogs.js";
import { duelReviewView } from "./duel-review.js";
import { invitationNotice, turnNotice, waiting } from "./duel.js";
import { gameView } from "./game.js";
import { history } from "./history.js";
import { hostNotice } from "./host-notice.js";
import { identityCheckCard } from "./identity-check.js";
import { greeting, notMe } from "./identity.js";
import { me } from "./me.js";
import { menu } from "./menu.js";
import { openDialog } from "./modal.js";
import { players } from "./players.js";
import { races } from "./races.js";
import { reviewView } from "./review.js";
import { room } from "./room.js";
import { scores } from "./scores.js";
import { champions } from "./tournament.js";
import { button, icon, iconButton, toastView, withValue } from "./widgets.js";

/** @import {Message} from "../protocol.js" */

const VIEWS = { play: activity, menu, races, champions, challenges, challenge, scores, me, history, players };
const TABS = /** @type {const} */ (["play", "races", "challenges", "scores", "me", "players"]);

export function shell() {
  const { viewState, tab, connection, identityCheck } = state;
  const brand = h("span.brand", {}, "treasured");
  if (connection === "asking" && identityCheck) {
    return h("div", {}, h("header.top", {}, brand), identityCheckCard(identityCheck));
  }
  const isOpen = connection === "open";
  const modal = viewState && connection !== "elsewhere" && dialog(viewState);
  return h("div", {},
    h("header.top", {},
      brand,
      viewState && h("nav", {}, TABS.map(tabButton)),
      viewState && settings(viewState),
    ),
    !isOpen && !modal && connectionNotice(),
    h("main", { tabindex: -1, inert: !isOpen },
      viewState && greeting(viewState.name),
      viewState && hostNotice(),
      viewState && accountNotice(viewState),
      viewState && VIEWS[tab](viewState),
    ),
    isOpen && invitationNotice(),
    isOpen && viewState && turnNotice(viewState),
    state.isCommandBoxOpen && commandBox(),
    toastView(),
    // A dialog stays open when the connection drops, and would cover the notice, so the notice goes inside it.
    modal && { ...modal, children: [...modal.children, isOpen ? "" : connectionNotice()] },
  );
}

/** @param {Message} viewState */
function activity(viewState) {
  if (state.review) return "turning" in state.review ? duelReviewView(state.review) : reviewView(state.review);
  if (viewState.seeking) return waiting(viewState.seeking);
  if (viewState.game) return gameView(viewState, viewState.game);
  const shown = shownRoom();
  if (shown) return room(viewState, shown);
  if (!viewState.watching) return menu();
  return h("section.card.nothing", { key: "waiting" },
    h("h1", {}, t("not-playing", { name: viewState.watching })),
    button(t("leave"), () => run("menu")),
  );
}

/** @param {typeof TABS[number]} tab */
function tabButton(tab) {
  /** @type {Record<string, string | undefined>} */
  const parents = {
    menu: "play", champions: "races", challenge: "challenges", history: state.historyOf ? "players" : "me",
  };
  const props = { onclick: () => openTab(tab), "aria-current": tab === (parents[state.tab] ?? state.tab) && "page" };
  return h("button", props, icon(tab), t(tab));
}

/** @param {Message} viewState */
function settings({ name, lang, watchers }) {
  const { isCommandBoxOpen } = state;
  const onchange = withValue((value) => run(`lang ${value}`));
  const toggle = () => update({ isCommandBoxOpen: !isCommandBoxOpen, focus: ".console input" });
  const [openOwn, watched] = [() => openDialog("rename"), t("watchers", { count: watchers })];
  return h("div.settings", {},
    // The sign is up here, where its coming does not move the board under a finger.
    watchers > 0 &&
      button([icon("watch"), watchers], openOwn, { "class": "tip", "aria-label": watched, "title": watched }),
    button([icon("players"), h("bdi", {}, name)], openOwn, {
      "class": "own-name",
      "aria-label": state.ownClass ? `${t("your-name")}: ${name}` : t("change-name", { name }),
    }),
    h("select", { "aria-label": t("language"), ".value": lang, onchange },
      languages.map(({ code, name }) => h("option", { value: code, lang: code }, name)),
    ),
    iconButton("console", t("commands"), toggle, { "aria-expanded": String(isCommandBoxOpen) }),
  );
}

function connectionNotice() {
  const { connection, farewell, viewState } = state;
  if (connection === "elsewhere") {
    return h("div.connection-notice.elsewhere", { role: "status" },
      h("span", {}, t("elsewhere")),
      h("div.row", {}, button(t("continue-here"), connect, { class: "small primary" }), notMe()),
    );
  }
  return h("div.connection-notice", { role: "status" },
    farewell && h("span", {}, farewell),
    connection === "closed"
      ? button(t("reconnect"), connect)
      : h("span", {}, t(viewState ? "reconnecting" : "connecting")),
  );
}
