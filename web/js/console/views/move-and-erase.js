// Moving pupils to another class, and erasing them.

import { h } from "../../dom.js";
import { toast } from "../../notices.js";
import { t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { attempt } from "../actions.js";
import { post } from "../api.js";
import { classNames, show } from "../lists.js";
import { slipsWithout } from "../slips.js";
import { consoleState, dismiss } from "../state.js";
import { openConfirmation, openForm } from "./dialogs.js";

/** @import {Pupil} from "../../protocol.js" */

/** @param {Pupil[]} pupils @param {string} name the pupil's, or that of their whole class */
export function askToMove(pupils, name) {
  const others = classNames().filter((it) => it !== pupils[0].class);
  const accept = (/** @type {Record<string, string>} */ { target }) => {
    const existing = others.find((it) => it.localeCompare(target, "en", { sensitivity: "base" }) === 0);
    // Merging two classes is confirmed first, since only moving each pupil back would undo it.
    if (!existing || pupils.length === 1) return move(pupils, target);
    openConfirmation(t("sure"), t("host-merge-about", { name: existing }), t("yes"), () => move(pupils, target));
  };
  const input = { name: "target", list: "classes", required: true, autofocus: true };
  openForm(t("host-move-of", { name }), t("host-move"), accept, () => [
    field(t("host-move-to"), input, t("host-move-about")),
    h("datalist", { id: "classes" }, others.map((value) => h("option", { value }))),
  ]);
}

/** @param {Pupil[]} pupils @param {string} target */
function move(pupils, target) {
  return attempt("move", async () => {
    /** @type {Pupil[]} */
    const moved = await post("move", { players: pupils.map(({ id }) => id), class: target });
    const name = moved[0].class ?? "";
    const movedIds = moved.map(({ id }) => id);
    const slips = consoleState.slips.map((slip) => (movedIds.includes(slip.id) ? { ...slip, class: name } : slip));
    await finish(t("host-moved", { name, count: moved.length }), slips);
  });
}

/** @param {Pupil[]} pupils @param {string} name the pupil's, or that of their whole class */
export function askToErase(pupils, name) {
  const erase = () => attempt("erase", async () => {
    await post("erase", { players: pupils.map(({ id }) => id) });
    await finish(t("host-erased", { name }), slipsWithout(pupils));
  });
  const warning = t("host-erase-about", { count: pupils.length });
  openConfirmation(t("host-erase-of", { name }), warning, t("host-erase-pupil"), erase);
}

/** @param {string} text @param {Pupil[]} slips */
function finish(text, slips) {
  dismiss();
  toast({ text });
  // The report's filter is reset, since its class may no longer exist.
  return show({ slips, reportOf: { ...consoleState.reportOf, class: "" } });
}
