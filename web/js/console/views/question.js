// The two dialogs that most others are: a form, and a question.

import { h } from "../../dom.js";
import { actions, modal, primary } from "../../views/modal.js";
import { button } from "../../views/parts.js";
import { t } from "../../words.js";
import { dismiss, openDialog } from "../state.js";

/** @import {Content} from "../../dom.js" */

/**
 * @param {string} heading
 * @param {string} verb on its button
 * @param {(fields: Record<string, string>) => unknown} accept
 * @param {() => Content[]} fields
 */
export function openForm(heading, verb, accept, fields) {
  openDialog(() => modal(heading, { accept, cancel: dismiss },
    ...fields(),
    actions(button(t("cancel"), dismiss), primary(verb)),
  ));
}

/**
 * The focus is on Cancel, so that a second Enter does no harm.
 * @param {string} heading @param {string} warning @param {string} verb @param {() => unknown} accept
 */
export function ask(heading, warning, verb, accept) {
  openDialog(() => modal(heading, { accept, cancel: dismiss },
    h("p.warning", {}, warning),
    actions(button(t("cancel"), dismiss), h("button.button.primary", {}, verb)),
  ));
}
