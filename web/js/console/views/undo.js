// The Undo tab: the removals and the bans, each with a button that takes it back.

import { h } from "../../dom.js";
import { t } from "../../texts.js";
import { button } from "../../views/widgets.js";
import { run } from "../actions.js";
import { liveList, panel } from "./widgets.js";

/** @import {Live, Removal} from "../../protocol.js" */

/** @param {Live} live */
export function undoTab({ removals, bans }) {
  return h("div.halves", {},
    panel(t("host-removals"),
      removals.length === 0 && h("p.muted", {}, t("host-nothing-yet")),
      liveList("ul.listing", "removals", removals, ({ removal }) => removal, removalRow),
    ),
    panel(t("host-bans"),
      bans.length === 0 && h("p.muted", {}, t("host-nothing-yet")),
      liveList("ul.listing", "bans", bans, String, (address, id) => [
        h("b.wide", {}, address),
        undoButton(t("host-unban"), address, `unban ${address}`, id),
      ]),
    ),
  );
}

/** @param {Removal} removal @param {string} id */
function removalRow({ removal, name, game_id }, id) {
  const what = game_id === null ? t("host-all-results") : t("game-id", { id: game_id });
  return [
    h("div.wide", {}, h("b", {}, h("bdi", {}, name)), h("p.muted", {}, what)),
    undoButton(t("host-undo"), `${name}, ${what}`, `undo ${removal}`, id),
  ];
}

/** @param {string} verb @param {string} subject @param {string} line @param {string} id */
function undoButton(verb, subject, line, id) {
  return button(verb, () => run(line), { id, "class": "small", "aria-label": `${verb}: ${subject}` });
}
