// The registered players by class.

import { h } from "../../dom.js";
import { alphabetical } from "../../names.js";
import { t } from "../../texts.js";
import { button, icon, iconButton } from "../../views/widgets.js";
import { run } from "../actions.js";
import { classNames } from "../lists.js";
import { makeNewKeys } from "../slips.js";
import { consoleState } from "../state.js";
import { openList } from "./class-list.js";
import { openConfirmation } from "./dialogs.js";
import { askToErase, askToMove } from "./move-and-erase.js";
import { manageButton } from "./player-dialog.js";
import { slips } from "./slips.js";
import { liveList, pupilName } from "./widgets.js";

/** @import {Live, Pupil} from "../../protocol.js" */

/** @param {Live} live */
export function classes(live) {
  return h("div.stack", {},
    consoleState.slips.length > 0 && slips(),
    h("div.row.apart", { class: consoleState.pupils?.length === 0 && "card nothing" },
      h("p.muted", {}, t("host-classes-about")),
      button([icon("players"), t("host-add-class")], () => openList({ class: "", text: "" }), { class: "primary" }),
    ),
    (live.members_only || classNames().length > 0) && membersOnly(live),
    [...classNames(), null].map(classCard),
  );
}

/** @param {Live} live */
function membersOnly({ members_only, members_only_by_setting }) {
  const onchange = () => run(`members ${members_only ? "off" : "on"}`);
  return h("label.card.switch", {},
    h("input", { "type": "checkbox", ".checked": members_only, "disabled": members_only_by_setting, onchange }),
    t("host-members-only"),
  );
}

/** @param {string | null} className null for those who have registered by themselves */
function classCard(className) {
  const pupils = alphabetical(consoleState.pupils?.filter((it) => it.class === className) ?? [], (it) => it.full_name);
  const heading = className ?? t("host-no-class");
  const rekey = () => replaceKeys(pupils, `${t("host-new-keys")}: ${heading}`);
  return pupils.length > 0 && h("section.card", { "key": heading, "aria-label": heading },
    h("header.row.wrapping", {},
      h("h2.wide", {}, heading, " ", h("span.muted", {}, `· ${pupils.length}`)),
      className && [
        button(t("host-add-pupils"), () => openList({ class: className, text: "" }), { class: "small" }),
        button(t("host-new-keys"), rekey, { class: "small" }),
        button(t("host-move-class"), () => askToMove(pupils, className), { class: "small" }),
        button(t("host-erase-class"), () => askToErase(pupils, className), { class: "small harsh" }),
      ],
    ),
    liveList("ul.ranking.flowing", `class ${heading}`, pupils, ({ id }) => id ?? 0, pupilRow),
  );
}

/** @param {Pupil} pupil @param {string} id */
function pupilRow(pupil, id) {
  const label = t("host-new-key", { name: pupil.name });
  return [
    pupilName(pupil),
    iconButton("key", label, () => replaceKeys([pupil], label), { id: `${id}-key`, class: "small quiet" }),
    manageButton({ id: pupil.id ?? 0, name: pupil.name }, id),
  ];
}

/** @param {Pupil[]} pupils @param {string} heading */
function replaceKeys(pupils, heading) {
  openConfirmation(heading, t("host-new-key-about"), t("yes"), () => makeNewKeys(pupils));
}
