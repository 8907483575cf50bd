// Moving pupils to another class, and erasing them.

import { h } from "../../dom.js";
import { toast } from "../../notices.js";
import { field } from "../../views/modal.js";
import { t } from "../../words.js";
import { attempt } from "../actions.js";
import { post } from "../api.js";
import { slipsWithout } from "../keys.js";
import { classNames, show } from "../lists.js";
import { desk, dismiss } from "../state.js";
import { ask, openForm } from "./question.js";

/** @import {Pupil} from "../../protocol.js" */

/** @param {Pupil[]} pupils @param {string} name the pupil's, or that of their whole class */
export function askToMove(pupils, name) {
  const others = classNames().filter((it) => it !== pupils[0].class);
  const accept = (/** @type {Record<string, string>} */ { target }) => {
    const existing = others.find((it) => it.localeCompare(target, "en", { sensitivity: "base" }) === 0);
    // Only moving each pupil back would undo this.
    if (!existing || pupils.length === 1) return move(pupils, target);
    ask(t("sure"), t("host-merge-about", { name: existing }), t("yes"), () => move(pupils, target));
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
    const slips = desk.slips.map((slip) => (moved.some(({ id }) => id === slip.id) ? { ...slip, class: name } : slip));
    await finish(t("host-moved", { name, count: moved.length }), slips);
  });
}

/** @param {Pupil[]} pupils @param {string} name the pupil's, or that of their whole class */
export function askToErase(pupils, name) {
  const erase = () => attempt("erase", async () => {
    await post("erase", { players: pupils.map(({ id }) => id) });
    await finish(t("host-erased", { name }), slipsWithout(pupils));
  });
  ask(t("host-erase-of", { name }), t("host-erase-about", { count: pupils.length }), t("host-erase-pupil"), erase);
}

/** @param {string} text @param {Pupil[]} slips */
function finish(text, slips) {
  dismiss();
  toast({ text });
  // The report's class may have just gone.
  return show({ slips, reportOf: { ...desk.reportOf, class: "" } });
}
