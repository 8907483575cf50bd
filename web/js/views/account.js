// Owning a name: registering, the key that proves it, and the remarks that lead there.

import { register } from "../actions.js";
import { keep } from "../connection.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { isGuest, t } from "../words.js";
import { actions, dismiss, field, modal, openDialog, primary } from "./modal.js";
import { button, icon, notice } from "./parts.js";

/** @import {Message} from "../protocol.js" */

/** @param {Message} scene */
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

/** @param {Message} scene */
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

export function ownDeviceChoice() {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => keep(state.key, target.checked);
  return h("label.check", {},
    h("input", { type: "checkbox", ".checked": state.isOwnDevice, onchange }),
    h("span", {}, t("own-device"), h("small.muted", {}, t(state.isOwnDevice ? "browser-keeps" : "tab-keeps"))),
  );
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
 * Above the view, and never in the way of play.
 * @param {Message} scene
 */
export function accountNotice({ activity }) {
  const { givenName, ownedName, isDeviceInQuestion, mustLogIn } = state;
  if (mustLogIn && activity === "menu") return notice(t("members-only"), logInButton());
  if (givenName) return notice(t("name-given", { name: givenName }), null, { givenName: "" });
  if (ownedName) return notice(t("name-owned", { name: ownedName }), logInButton(), { ownedName: "" });
  const claim = button(t("own-device"), () => keep(state.key, true), { class: "small" });
  return isDeviceInQuestion && notice(t("tab-keeps"), claim, { isDeviceInQuestion: false });
}
