// "Are you NAME?", which stands in place of the whole page until it is answered.

import { h } from "../dom.js";
import { confirmIdentity, denyIdentity } from "../login.js";
import { t } from "../texts.js";
import { guestKeyOffer } from "./identity.js";
import { button } from "./widgets.js";

/** @import {IdentityCheck} from "../state.js" */

/** @param {IdentityCheck} identityCheck */
export function identityCheckCard(identityCheck) {
  const { name, isByLink, registered, replaced } = identityCheck;
  /** @param {string} label @param {string} note @param {boolean} isOwnDevice */
  const device = (label, note, isOwnDevice) =>
    h("div", {}, button(label, () => confirmIdentity(identityCheck, isOwnDevice)), h("small.muted", {}, note));
  return h("main", { key: "claim" },
    h("section.card.claim", {},
      h("h1", {}, t("are-you", { name })),
      replaced && [h("p", {}, t("replaces", { name: replaced })), guestKeyOffer(replaced)],
      isByLink && registered
        ? [device(t("yes-own"), t("browser-keeps"), true), device(t("yes-shared"), t("shared-about"), false)]
        : button(t("thats-me"), () => confirmIdentity(identityCheck), { class: "primary" }),
      button(t("not-me"), () => denyIdentity(identityCheck)),
    ),
  );
}
