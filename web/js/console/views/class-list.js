// Adding a class list: the list, the server's questions about it, and a last look at the names.

import { h } from "../../dom.js";
import { update } from "../../state.js";
import { t } from "../../texts.js";
import { actions, field, modal, primary } from "../../views/modal.js";
import { button } from "../../views/widgets.js";
import { attempt } from "../actions.js";
import { postFile } from "../api.js";
import { makeNewKeys, showSlips } from "../slips.js";
import { openDialog } from "../state.js";
import { openConfirmation, openForm } from "./dialogs.js";
import { choice, pupilName } from "./widgets.js";

/** @import {Content} from "../../dom.js" */
/** @import {CheckedList, Doubt} from "../../protocol.js" */
/**
 * @typedef {{sheet?: string, columns?: string, first_row?: string}} Choices
 * @typedef {{class: string, text: string, file?: File, choices?: Choices}} Draft
 */

/** This is past the server's limit, so a larger file is refused just as well when only its start is sent. */
const MAX_BYTES_SENT = 3 << 20;
const HEADINGS = { sheet: "host-which-sheet", columns: "host-which-columns", first_row: "host-which-row" };

/** @param {Draft} draft */
export function openList(draft) {
  let { file } = draft;
  const accept = (/** @type {Record<string, string>} */ typed) =>
    check({ class: typed.class, text: typed.list, file });
  const choose = (/** @type {File | undefined} */ chosen) => {
    file = chosen;
    update({ problem: "" });
  };
  openForm(t("host-add-class"), t("host-check"), accept, () => [
    field(t("host-class"), { name: "class", value: draft.class, required: true, autofocus: !draft.class }),
    h("label.field", { hidden: !!file },
      t("host-names"),
      h("textarea", { "name": "list", "rows": 8, "required": !file, "autofocus": true, ".value": draft.text }),
    ),
    file
      ? h("div.row", {}, h("b.wide.file-name", {}, file.name), button(t("host-drop-file"), () => choose(undefined)))
      : field(t("host-file"), {
        type: "file",
        onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => choose(target.files?.[0]),
      }),
  ]);
}

/** @param {Draft} draft @returns {Promise<CheckedList | Doubt>} */
function send(draft, confirmed = "") {
  const list = draft.file ?? new Blob([draft.text]);
  return postFile("pupils", { class: draft.class, ...draft.choices, confirmed }, list.slice(0, MAX_BYTES_SENT));
}

/** @param {Draft} draft */
function check(draft) {
  return attempt("pupils", async () => {
    const answer = await send(draft);
    if ("doubt" in answer) askAboutList(draft, answer);
    else confirmList(draft, answer);
  });
}

/** @param {Draft} draft @param {Doubt} doubt */
function askAboutList(draft, doubt) {
  const accept = (/** @type {Record<string, string>} */ { chosen, second }) => {
    const answer = second && second !== chosen ? `${chosen},${second}` : chosen;
    return check({ ...draft, choices: { ...draft.choices, [doubt.doubt]: answer } });
  };
  openDialog(() => modal(t(HEADINGS[doubt.doubt]), { accept, cancel: () => openList(draft) },
    ...questions(doubt),
    actions(editButton(draft), primary(t("host-go-on"))),
  ));
}

/**
 * The fields for one of the server's questions. Nothing is preselected, so that Enter alone answers none of them.
 * @param {Doubt} doubt @returns {Content[]}
 */
function questions({ doubt, options }) {
  const pairs = options.map((it) => (typeof it === "string" ? [it, it] : [`${it.number}`, `${it.number}: ${it.text}`]));
  const pick = (/** @type {string} */ label) => choice(label, [["", ""], ...pairs], { name: "chosen", required: true });
  if (doubt === "sheet") return [pick(t("host-sheet"))];
  if (doubt === "first_row") return [pick(t("host-which-row-about"))];
  return [
    pick(t("host-name-column")),
    choice(t("host-last-name-column"), [["", t("host-no-column")], ...pairs], { name: "second" }),
  ];
}

/** @param {Draft} draft @param {CheckedList} checked */
function confirmList(draft, checked) {
  const { class: name, newcomers, present, left_out } = checked;
  const count = newcomers.length;
  const heading = count > 0 ? t("host-add-these", { name, count }) : t("host-nobody-new", { name });
  const offerSlips = () =>
    openConfirmation(t("host-new-slips"), t("host-new-key-about"), t("yes"), () => makeNewKeys(present));
  const accept = count > 0 ? () => add(draft, checked) : offerSlips;
  openDialog(() => modal(heading, { accept, cancel: () => openList(draft) },
    h("div.stack.scrolling", { tabindex: 0, autofocus: true },
      count > 0 && h("ol.checked", {}, newcomers.map((pupil) => h("li", {}, pupilName(pupil)))),
      present.length > 0 && h("section.aside", {},
        h("h3", {}, t("host-present", { count: present.length })),
        h("p", {}, present.map(({ full_name }) => full_name).join(", ")),
        h("p.muted", {}, t("host-present-about")),
        count > 0 && button(t("host-new-slips"), offerSlips, { class: "small" }),
      ),
      left_out.length > 0 && h("section.aside", {},
        h("h3", {}, t("host-left-out", { count: left_out.length })),
        left_out.map(({ number, text }) => h("p.muted", {}, `${number}: ${text}`)),
      ),
    ),
    actions(editButton(draft), primary(count > 0 ? t("host-add") : t("host-new-slips"))),
  ));
}

/** @param {Draft} draft */
function editButton(draft) {
  return button(t("host-edit-list"), () => openList(draft));
}

/** @param {Draft} draft @param {CheckedList} checked */
function add(draft, checked) {
  return attempt("pupils", async () => {
    const { newcomers, present } = /** @type {CheckedList} */ (await send(draft, "true"));
    await showSlips(newcomers);
    // Those who were new at the check have been added by an earlier Add, whose answer was lost.
    const missed = present.filter((pupil) => !checked.present.some(({ id }) => id === pupil.id));
    if (missed.length === 0) return;
    openConfirmation(t("host-slips-missed"), t("host-new-key-about"), t("host-new-slips"), () => makeNewKeys(missed));
  });
}
