// The parts that every dialog is made of.

import { h } from "../dom.js";
import { state, update } from "../state.js";
import { form } from "./widgets.js";

/** @import {Content, Props} from "../dom.js" */

/**
 * @param {string} heading
 * @param {{accept: (fields: Record<string, string>) => unknown, cancel: () => unknown}} on
 * @param {Content[]} contents the last are its buttons
 */
export function modal(heading, { accept, cancel }, ...contents) {
  /** @param {Event} event */
  const oncancel = (event) => {
    event.preventDefault();
    cancel();
  };
  return h("dialog.card", { key: heading, "aria-labelledby": "dialog-heading", oncancel },
    form(accept, {},
      h("h2", { id: "dialog-heading" }, heading),
      contents.slice(0, -1),
      h("p.problem", { role: "alert" }, state.problem),
      contents.at(-1),
    ),
  );
}

/** @param {typeof state.dialog} dialog */
export const openDialog = (dialog) => update({ dialog, problem: "" });

export const dismiss = () => openDialog(null);

/** @param {Content[]} buttons */
export const actions = (...buttons) => h("div.row.actions", {}, buttons);

/**
 * A dialog's main button. It takes the focus unless a field before it asks for that, so that a phone shows no keyboard
 * for nothing.
 * @param {string} label
 */
export const primary = (label) => h("button.button.primary", { autofocus: true }, label);

/** @param {string} label @param {Props} props */
export function field(label, props, note = "") {
  return h("label.field", {}, label, h("input", props), note && h("small.muted", {}, note));
}
