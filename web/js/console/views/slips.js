// A slip for each new key, to print and cut out.

import { h } from "../../dom.js";
import { state } from "../../state.js";
import { button } from "../../views/parts.js";
import { t } from "../../words.js";
import { change, desk, dismiss } from "../state.js";
import { ask } from "./question.js";

/** @import {Pupil} from "../../protocol.js" */

/** The screen may be a projector, so only paper has the keys, unless the host asks. */
export function slips() {
  const { slips, qrCodes, areKeysShown } = desk;
  const isReady = slips.every(({ key }) => qrCodes.has(key));
  return h("section.card.slips", { "aria-label": t("host-slips"), "class": !areKeysShown && "veiled" },
    h("header.row.wrapping", {},
      h("div.wide", {}, h("h2", {}, `${t("host-slips")} · ${slips.length}`), h("p", {}, t("host-slips-about"))),
      button(t("host-print"), () => print(), { class: "primary", disabled: !isReady }),
      button(t("host-show-keys"), () => change({ areKeysShown: !areKeysShown }), {
        "aria-pressed": String(areKeysShown),
      }),
      button(t("host-discard"), () => ask(t("host-discard"), t("host-slips-are-lost"), t("yes"), discard)),
    ),
    h("ul", {}, slips.map(slip)),
  );
}

function discard() {
  change({ slips: [], qrCodes: new Map(), areKeysShown: false });
  dismiss();
}

/** @param {Pupil} pupil */
function slip({ name, full_name = name, class: className, key }) {
  const [qrCode, { web, ssh }] = [desk.qrCodes.get(key), state.invitation];
  return h("li.slip", {},
    h("div.wide", {},
      h("h3", {}, h("bdi", {}, full_name), " ", h("small", {}, className)),
      name !== full_name && h("p.in-game", {}, t("host-in-game", { name })),
      h("p.code", {}, key),
      h("p.address", {}, web),
      ssh && h("p.address", {}, ssh),
      h("small", {}, t("host-slip-about", { button: t("i-have-a-key") }), ssh && ` ${t("host-slip-ssh")}`),
    ),
    qrCode && h("svg.qr", { "viewBox": qrCode.viewBox, "role": "img", "aria-label": t("key-picture") },
      h("path", { d: qrCode.d }),
    ),
  );
}
