// A slip for each new key, to print and cut out.

import { h } from "../../dom.js";
import { state } from "../../state.js";
import { t } from "../../texts.js";
import { button, keyQrCode } from "../../views/widgets.js";
import { consoleState, dismiss, updateConsole } from "../state.js";
import { openConfirmation } from "./dialogs.js";

/** @import {Pupil} from "../../protocol.js" */

/** The screen may be a projector, so only paper has the keys, unless the host asks. */
export function slips() {
  const { slips, qrCodes, areKeysShown } = consoleState;
  const isReady = slips.every(({ key }) => qrCodes.has(key));
  return h("section.card.slips", { "aria-label": t("host-slips"), "class": !areKeysShown && "veiled" },
    h("header.row.wrapping", {},
      h("div.wide", {}, h("h2", {}, `${t("host-slips")} · ${slips.length}`), h("p", {}, t("host-slips-about"))),
      button(t("host-print"), () => print(), { class: "primary", disabled: !isReady }),
      button(t("host-show-keys"), () => updateConsole({ areKeysShown: !areKeysShown }), {
        "aria-pressed": String(areKeysShown),
      }),
      button(t("host-discard"), () => openConfirmation(t("host-discard"), t("host-slips-are-lost"), t("yes"), discard)),
    ),
    h("ul", {}, slips.map(slip)),
  );
}

function discard() {
  updateConsole({ slips: [], qrCodes: new Map(), areKeysShown: false });
  dismiss();
}

/** @param {Pupil} pupil */
function slip({ name, full_name = name, class: className, key }) {
  const qrCode = consoleState.qrCodes.get(key);
  const { web, ssh } = state.invitation;
  return h("li.slip", {},
    h("div.wide", {},
      h("h3", {}, h("bdi", {}, full_name), " ", h("small", {}, className)),
      name !== full_name && h("p.in-game", {}, t("host-in-game", { name })),
      h("p.code", {}, key),
      h("p.address", {}, web),
      ssh && h("p.address", {}, ssh),
      h("small", {}, t("host-slip-about", { button: t("i-have-a-key") }), ssh && ` ${t("host-slip-ssh")}`),
    ),
    qrCode && keyQrCode(qrCode),
  );
}
