// The dialogs for registering a name, and the notices about the player's account.

import { h } from "../dom.js";
import { amount, isGuest } from "../format.js";
import { answerWhoseGames, chooseDevice, register } from "../login.js";
import { sharedMinutes } from "../pass.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { actions, dismiss, field, modal, openDialog, primary } from "./modal.js";
import { button, icon, notice } from "./widgets.js";

/** @import {Message} from "../protocol.js" */

/** @param {Message} viewState */
export function registerDialog({ name }) {
  // A name with a guest's suffix is one that could not be registered either.
  const value = isGuest(name) || name.endsWith(")") ? "" : name;
  return modal(t("own-a-name"), { accept: ({ name }) => register(name), cancel: dismiss },
    h("p.muted", {}, t("register-about")),
    field(t("your-name"), { name: "name", value, required: true, maxlength: 200, autofocus: true }),
    h("div.row", {}, logInButton()),
    actions(button(t("cancel"), dismiss), primary(t("register"))),
  );
}

/** @param {{guest: string, name: string, games: number}} question */
export function whoseGamesDialog({ guest, name, games }) {
  const cancel = () => update({ whoseGames: null });
  return modal(t("whose-games"), { accept: cancel, cancel },
    // The focus is here, so that a second Enter answers nothing.
    h("p", { tabindex: -1, autofocus: true }, t("whose-games-about", { guest, count: games, name })),
    h("div.stack", {},
      button(t("games-are-mine"), () => answerWhoseGames(name, true)),
      button(t("games-are-not-mine"), () => answerWhoseGames(name, false)),
      button(t("cancel"), cancel, { class: "quiet" }),
    ),
  );
}

/** @param {Message} viewState */
export function registeredDialog({ name }) {
  return modal(t("name-is-yours", { name }), { accept: dismiss, cancel: dismiss },
    // The focus is here, so that a second Enter does not close the dialog unread.
    h("div.stack.own-key", { tabindex: -1, autofocus: true },
      h("p.muted", {}, t("your-key")),
      h("p.code", {}, state.key),
    ),
    h("p", {}, t("write-it-down")),
    ownDeviceChoice(),
    actions(primary(t("written-down"))),
  );
}

/** The checkbox that makes a shared login last. It takes the key, so somebody who finds a login open cannot use it. */
export function ownDeviceChoice() {
  const { isOwnDevice, key } = state;
  if (!isOwnDevice && !key) return h("p.muted", {}, loginEndText());
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => chooseDevice(target.checked);
  return h("label.check", {},
    h("input", { type: "checkbox", ".checked": isOwnDevice, onchange }),
    h("span", {}, t("own-device"), h("small.muted", {}, isOwnDevice ? t("browser-keeps") : loginEndText())),
  );
}

function loginEndText() {
  return sharedMinutes() ? t("login-ends", { time: amount(sharedMinutes(), "minute") }) : t("shared-about");
}

export function registerButton() {
  return button(t("register"), () => openDialog("register"), { class: "small" });
}

export function logInButton() {
  return button([icon("key"), t("i-have-a-key")], () => openDialog("login"), { class: "small" });
}

/** @param {string} words */
export function registerOffer(words) {
  return h("div.offer.row", {}, h("p.wide", {}, words), registerButton());
}

/**
 * The one notice that is shown above the view. It never blocks play.
 * @param {Message} viewState
 */
export function accountNotice({ activity }) {
  const { givenName, ownedName, isSharedLoginNew, mustLogIn, loginProblem, expiry, key } = state;
  if (loginProblem) return notice(loginProblem(), logInButton(), { loginProblem: null });
  if (expiry) return notice(expiry, null, { expiry: "" });
  if (mustLogIn && activity === "menu") return notice(t("members-only"), logInButton());
  if (givenName) return notice(t("name-given", { name: givenName }), null, { givenName: "" });
  if (ownedName) return notice(t("name-owned", { name: ownedName }), logInButton(), { ownedName: "" });
  const keep = key && button(t("own-device"), () => chooseDevice(true), { class: "small" });
  return isSharedLoginNew && notice(loginEndText(), keep, { isSharedLoginNew: false });
}
