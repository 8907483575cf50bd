// The registered players by class, adding a class, and new keys.

import { h } from "../../dom.js";
import { actions, field, modal, primary } from "../../views/modal.js";
import { button, icon, iconButton } from "../../views/parts.js";
import { t } from "../../words.js";
import { attempt, run } from "../actions.js";
import { post } from "../api.js";
import { alphabetical, classNames, show } from "../lists.js";
import { desk, dismiss, openDialog } from "../state.js";
import { liveList } from "./parts.js";
import { personButton } from "./person.js";
import { ask, openForm } from "./question.js";
import { slips } from "./slips.js";

/** @import {Live, Pupil} from "../../protocol.js" */
/** @typedef {Record<string, string>} Draft its `class` and its `list` */

/** @param {Live} live */
export function classes(live) {
  return h("div.stack", {},
    desk.slips.length > 0 && slips(),
    h("div.row.apart", { class: desk.pupils?.length === 0 && "card nothing" },
      h("p.muted", {}, t("host-classes-about")),
      button([icon("players"), t("host-add-class")], () => pasteList({ class: "", list: "" }), { class: "primary" }),
    ),
    (live.members_only || classNames().length > 0) && membersOnly(live),
    [...classNames(), null].map(roll),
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
function roll(className) {
  const pupils = alphabetical(desk.pupils?.filter((pupil) => pupil.class === className) ?? [], ({ name }) => name);
  const heading = className ?? t("host-no-class");
  const rekey = () => replaceKeys(pupils, `${t("host-new-keys")}: ${heading}`);
  return pupils.length > 0 && h("section.card", { "key": heading, "aria-label": heading },
    h("header.row", {},
      h("h2.wide", {}, heading, " ", h("span.muted", {}, `· ${pupils.length}`)),
      className && [
        button(t("host-add-pupils"), () => pasteList({ class: className, list: "" }), { class: "small" }),
        button(t("host-new-keys"), rekey, { class: "small" }),
      ],
    ),
    liveList("ul.ranking.flowing", `class ${heading}`, pupils, ({ id }) => id ?? 0, pupilRow),
  );
}

/** @param {Pupil} pupil @param {string} id */
function pupilRow(pupil, id) {
  const label = t("host-new-key", { name: pupil.name });
  return [
    h("bdi.name", {}, pupil.name),
    iconButton("key", label, () => replaceKeys([pupil], label), { id: `${id}-key`, class: "small quiet" }),
    personButton({ id: pupil.id ?? 0, name: pupil.name }, id),
  ];
}

/** @param {Draft} draft */
function pasteList(draft) {
  const check = (/** @type {Draft} */ typed) =>
    attempt("pupils", async () => confirmList(typed, await post("pupils", typed)));
  openForm(t("host-add-class"), t("host-check"), check, () => [
    field(t("host-class"), { name: "class", value: draft.class, required: true, autofocus: !draft.class }),
    h("label.field", {},
      t("host-names"),
      h("textarea", { "name": "list", "rows": 10, "required": true, "autofocus": true, ".value": draft.list }),
    ),
  ]);
}

/** @param {Draft} draft @param {Pupil[]} checked */
function confirmList(draft, checked) {
  const [accept, cancel] = [() => makeSlips("pupils", { ...draft, confirmed: true }), () => pasteList(draft)];
  const heading = t("host-add-these", { name: checked[0].class ?? "", count: checked.length });
  openDialog(() => modal(heading, { accept, cancel },
    h("ol.checked.scrolling", { tabindex: 0, autofocus: true }, checked.map(({ name }) => h("li", {}, name))),
    actions(button(t("host-edit-list"), cancel), primary(t("host-add"))),
  ));
}

/** @param {Pupil[]} pupils @param {string} heading */
function replaceKeys(pupils, heading) {
  const players = pupils.map(({ id }) => id);
  ask(heading, t("host-new-key-about"), t("yes"), () => makeSlips("keys", { players }));
}

/** @param {string} path of a request that makes keys @param {object} fields */
function makeSlips(path, fields) {
  return attempt(path, async () => {
    /** @type {Pupil[]} */
    const made = await post(path, fields);
    const stillGood = desk.slips.filter((slip) => !made.some(({ id }) => id === slip.id));
    dismiss();
    scrollTo(0, 0);
    await show({ slips: [...stillGood, ...made], tab: "classes" });
  });
}
