// "Are you NAME?", which stands in place of the whole page until it is answered.

import { h } from "../dom.js";
import { acceptClaim, denyClaim } from "../login.js";
import { t } from "../words.js";
import { guestsKey } from "./identity.js";
import { button } from "./parts.js";

/** @import {Claim} from "../state.js" */

/** @param {Claim} claim */
export function claimCard(claim) {
  const { name, isByLink, registered, replaced } = claim;
  /** @param {string} label @param {string} note @param {boolean} isOwnDevice */
  const device = (label, note, isOwnDevice) =>
    h("div", {}, button(label, () => acceptClaim(claim, isOwnDevice)), h("small.muted", {}, note));
  return h("main", { key: "claim" },
    h("section.card.claim", {},
      h("h1", {}, t("are-you", { name })),
      replaced && [h("p", {}, t("replaces", { name: replaced })), guestsKey(replaced)],
      isByLink && registered
        ? [device(t("yes-own"), t("browser-keeps"), true), device(t("yes-shared"), t("shared-about"), false)]
        : button(t("thats-me"), () => acceptClaim(claim), { class: "primary" }),
      button(t("not-me"), () => denyClaim(claim)),
    ),
  );
}
