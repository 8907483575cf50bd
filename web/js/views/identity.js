// Who is playing here: the greeting with its "Not me", and the key for another device.

import { exclusively } from "../commands.js";
import { h } from "../dom.js";
import { leave, logIn, logOut, showKey } from "../login.js";
import { isGuestPass, isSharedLogin } from "../pass.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { actions, dismiss, field, modal, primary } from "./modal.js";
import { button, icon, iconButton, keyQrCode } from "./widgets.js";

/** @param {string} name */
export function greeting(name) {
  return state.isGreeting && h("div.greeting.row", {},
    h("p.wide", {}, t("welcome-back", { name })),
    notMe(),
    iconButton("close", t("thats-me"), () => update({ isGreeting: false }), { class: "small quiet" }),
  );
}

export function notMe() {
  return button(t("not-me"), leave, { class: "small", title: t("not-me-about") });
}

export function keyButton() {
  const open = () => update({ dialog: "key", problem: "", shownKey: null });
  return button([icon("key"), t("other-device")], open, { class: "small" });
}

/** @param {string} name */
export function keyDialog(name) {
  const { shownKey } = state;
  const close = button(t("close"), dismiss, { autofocus: true });
  if (shownKey) {
    const { key, qrCode } = shownKey;
    return modal(t("your-key"), { accept: dismiss, cancel: dismiss },
      h("div.stack.own-key", {},
        qrCode && keyQrCode(qrCode),
        h("p.code", {}, key),
        h("p.muted", {}, t("key-about")),
      ),
      actions(close),
    );
  }
  return modal(t("other-device"), { accept: acceptKey, cancel: dismiss },
    h("p.muted", {}, t("other-device-about")),
    isSharedLogin() ? h("p", {}, t("no-key-here")) : button([icon("key"), t("show-key")], showKey),
    keyField(t("have-key"), name),
    actions(close, primary(t("log-in"))),
  );
}

/** @param {string} name */
export function loginDialog(name) {
  return modal(t("log-in"), { accept: acceptKey, cancel: dismiss },
    state.mustLogIn && h("p.muted", {}, t("members-only")),
    keyField(t("your-key"), name, { autofocus: true }),
    !state.mustLogIn && guestKeyOffer(name),
    actions(button(t("cancel"), dismiss), primary(t("log-in"))),
  );
}

/** @param {string} label @param {string} name of the player whom the key would replace */
function keyField(label, name, props = {}) {
  const typed = { name: "key", required: true, maxlength: 32, autocapitalize: "characters", spellcheck: "false" };
  const note = state.pass && !state.mustLogIn ? t("replaces", { name }) : "";
  return field(label, { ...typed, placeholder: "····-····-····", ...props }, note);
}

/** @param {Record<string, string>} fields */
function acceptKey({ key }) {
  return exclusively(async () => update({ problem: (await logIn(key))?.error?.message ?? "" }));
}

/** @param {string} name */
export function leavingDialog(name) {
  const cancel = () => update({ isLeaving: false });
  return modal(t("forget-guest", { name }), { accept: logOut, cancel },
    h("p", {}, t("forget-guest-about")),
    guestKeyOffer(name),
    actions(button(t("cancel"), cancel, { autofocus: true }), primary(t("forget"))),
  );
}

/**
 * Offers a guest's key wherever the browser is about to forget them, since they may never have seen it.
 * @param {string} name
 */
export function guestKeyOffer(name) {
  return isGuestPass() && state.key && h("details.guests-key", {},
    h("summary", {}, t("show-guests-key", { name })),
    h("p.code", {}, state.key),
  );
}
