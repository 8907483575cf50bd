// Closing, extending and withdrawing a challenge, and giving a try back.

import { h } from "../../dom.js";
import { amount } from "../../format.js";
import { t } from "../../texts.js";
import { button } from "../../views/widgets.js";
import { run } from "../actions.js";
import { consoleState, updateConsole } from "../state.js";
import { openConfirmation, openForm } from "./dialogs.js";
import { choice } from "./widgets.js";

/** @import {Challenge} from "../../protocol.js" */

const DURATIONS = /** @type {const} */ ([[1, "hour"], [1, "day"], [3, "day"], [7, "day"], [14, "day"], [30, "day"]]);

/** @param {string} label @param {string} usual */
export function durationChoice(label, usual) {
  const options = DURATIONS.map(([count, unit]) => [`${count}${unit[0]}`, amount(count, unit)]);
  return choice(label, options, { "name": "duration", ".value": usual });
}

/**
 * The buttons that change a challenge. A daily board always lasts for its day, so it has none.
 * @param {Challenge} challenge
 */
export function challengeControls({ code, day, seconds_left }) {
  const extend = () => openForm(t("host-extend"), t("host-extend"),
    ({ duration }) => run(`extend ${code} ${duration}`),
    () => [durationChoice(t("host-extend-by"), "1d")],
  );
  const close = () =>
    openConfirmation(t("host-close-now"), t("host-close-now-about"), t("yes"), () => run(`close ${code}`));
  // The server asks for a confirmation of this by itself.
  const withdraw = () => run(`withdraw ${code}`, () => updateConsole({ challengeCode: "" }));
  return !day && h("div.row.wrapping", {},
    button(t("host-extend"), extend, { class: "small" }),
    seconds_left > 0 && button(t("host-close-now"), close, { class: "small" }),
    button(t("host-withdraw"), withdraw, { class: "small harsh" }),
  );
}

/** @param {string} code @param {{id: number, name: string}} player */
export function askToGiveBack(code, { id, name }) {
  const giveBack = () => run(`give back ${code} #${id}`);
  const warning = t(consoleState.challengeTable?.games ? "host-give-boards-back-about" : "host-give-back-about");
  openConfirmation(t("host-give-back-of", { name }), warning, t("yes"), giveBack);
}
