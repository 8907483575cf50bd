// The general dialogs that most others are built on: a notice, a form, and a confirmation.

import { h } from "../../dom.js";
import { t } from "../../texts.js";
import { actions, modal, primary } from "../../views/modal.js";
import { button } from "../../views/widgets.js";
import { dismiss, openDialog } from "../state.js";

/** @import {Content} from "../../dom.js" */

/** @param {string} heading @param {() => Content[]} contents */
export function openNotice(heading, contents) {
  openDialog(() => modal(heading, { accept: dismiss, cancel: dismiss },
    ...contents(),
    actions(button(t("close"), dismiss, { autofocus: true })),
  ));
}

/**
 * @param {string} heading
 * @param {string} verb the label of its main button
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
 * Asks for a confirmation. The focus is on Cancel, so that a second Enter does no harm.
 * @param {string} heading @param {string} warning @param {string} verb @param {() => unknown} accept
 */
export function openConfirmation(heading, warning, verb, accept) {
  openDialog(() => modal(heading, { accept, cancel: dismiss },
    h("p.warning", {}, warning),
    actions(button(t("cancel"), dismiss), h("button.button.primary", {}, verb)),
  ));
}
