// Picks the dialog to show, and has those for the server's questions, a new name and a game's options.

import { allowSpectators } from "../actions.js";
import { runOnce, showError, tryRun } from "../commands.js";
import { h } from "../dom.js";
import { MOST_ROUNDS, SIZES } from "../games.js";
import { state, update } from "../state.js";
import { readStored, writeStored } from "../storage.js";
import { explainError, t } from "../texts.js";
import {
  logInButton, ownDeviceChoice, registerButton, registerDialog, registeredDialog, whoseGamesDialog,
} from "./account.js";
import { greeting, keyButton, keyDialog, leavingDialog, loginDialog, notMe } from "./identity.js";
import { actions, dismiss, field, modal, primary } from "./modal.js";
import { button, figures } from "./widgets.js";

/** @import {Content} from "../dom.js" */
/** @import {Format, Kind, Message} from "../protocol.js" */

/** The server's texts for these errors tell how to type a command, which is no help in a form. */
const SYNTAX_ERRORS = ["bad_numbers", "incomplete", "size_needed", "unexpected_word", "unknown_command"];

/** @param {Message} viewState */
export function dialog(viewState) {
  const { question, name, game } = viewState;
  if (state.isLeaving) return leavingDialog(name);
  if (state.whoseGames) return whoseGamesDialog(state.whoseGames);
  if (state.confirmation) return confirmDialog(state.confirmation.warning, state.confirmation.answer);
  switch (question) {
    case "name":
      return commandDialog(t("made-top-ten"), { command: nameCommand, cancel: () => submit("") },
        game && h("div.prize", {}, figures([[t(game.variant ? "digs" : "steps"), game.score]])),
        nameField(name),
        actions(primary(t("save"))),
      );
    case "confirm":
      return confirmDialog(state.warning, (isYes) => submit(isYes ? "yes" : "no"));
    case "size":
      return commandDialog(t("board-size"), { command: size, cancel: decline },
        h("p.muted", {}, t("usual-size")),
        sizeFields([]),
        actions(button(t("cancel"), decline), primary(t("play"))),
      );
    case "variant":
      return commandDialog(t("championship"), { command: ({ variant }) => variant, cancel: decline },
        variantField(),
        actions(button(t("cancel"), decline), primary(t("play"))),
      );
  }
  switch (state.dialog) {
    case "key": return keyDialog(name);
    case "login": return loginDialog(name);
    case "register": return registerDialog(viewState);
    case "registered": return registeredDialog(viewState);
    case "rename": return nameDialog(viewState);
    case "knockout": case "swiss": case "roundrobin": return tournamentDialog(state.dialog);
    default: return state.dialog && optionsDialog(state.dialog);
  }
}

/** @param {string} warning @param {(isYes: boolean) => unknown} answer */
function confirmDialog(warning, answer) {
  const cancel = () => answer(false);
  return modal(t("sure"), { accept: () => answer(true), cancel },
    coveredGreeting(),
    h("p.warning", {}, warning),
    actions(button(t("no"), cancel, { autofocus: true }), primary(t("yes"))),
  );
}

/** @param {Message} viewState */
function nameDialog({ name, registered, watchable }) {
  const { ownClass, mustLogIn, pass } = state;
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => allowSpectators(target.checked);
  return commandDialog(t("your-name"), { command: nameCommand, cancel: dismiss },
    ownClass ? h("p", {}, h("b", {}, h("bdi", {}, name))) : nameField(name),
    ownClass && h("p.muted", {}, t("name-fixed")),
    h("label.check", {}, h("input", { type: "checkbox", ".checked": watchable, onchange }), t("watchable")),
    registered && ownDeviceChoice(),
    h("div.row.wrapping", {},
      !registered && !mustLogIn && [registerButton(), logInButton()], keyButton(), pass && notMe()),
    ownClass
      ? actions(button(t("close"), dismiss, { autofocus: true }))
      : actions(button(t("cancel"), dismiss), primary(t("save"))),
  );
}

/** @param {Kind["game"]} game */
function optionsDialog(game) {
  const isSized = game === "dig" || game === "hotcold" || game === "duel";
  const isForRace = state.tab === "races";
  /** @param {Record<string, string>} fields */
  const command = (fields) => {
    const seed = fields.seed && `seed ${fields.seed}`;
    const race = isForRace && "race";
    return [race, game, isSized && size(fields), fields.variant, seed].filter(Boolean).join(" ");
  };
  /** @param {Record<string, string>} fields */
  const accept = (fields) => runOnce(command(fields), async (line) => {
    await answer(line);
    if (isSized && !state.dialog) writeStored(`${game}-size`, size(fields));
  });
  return modal(t(game), { accept, cancel: dismiss },
    h("p.muted", {}, t(`${game}-about`)),
    isSized && sizeFields(SIZES[game], readStored(`${game}-size`)),
    game === "championship" && variantField(),
    !isForRace && game !== "duel" && field(t("seed"), { name: "seed", inputmode: "numeric" }, t("seed-about")),
    actions(button(t("cancel"), dismiss), primary(t(isForRace ? "open-race" : "play"))),
  );
}

/** @param {Format} format */
function tournamentDialog(format) {
  /** @param {Record<string, string>} fields */
  const command = (fields) => `tournament ${format} ${size(fields)}${fields.rounds ? ` rounds ${fields.rounds}` : ""}`;
  return commandDialog(`${t("tournament")} · ${t(format)}`, { command, cancel: dismiss },
    sizeFields(SIZES.duel),
    format === "swiss" && field(t("rounds"), { name: "rounds", type: "number", min: 1, max: MOST_ROUNDS }),
    actions(button(t("cancel"), dismiss), primary(t("open-tournament"))),
  );
}

/**
 * A dialog whose form becomes a command.
 * @param {string} heading
 * @param {{command: (fields: Record<string, string>) => string, cancel: () => unknown}} on
 * @param {Content[]} contents
 */
function commandDialog(heading, { command, cancel }, ...contents) {
  const accept = (/** @type {Record<string, string>} */ fields) => submit(command(fields));
  return modal(heading, { accept, cancel }, coveredGreeting(), ...contents);
}

/** A question covers the page's greeting, so the dialog repeats it. */
function coveredGreeting() {
  const { viewState, dialog } = state;
  return viewState && !dialog && greeting(viewState.name);
}

/** @param {string} command */
function submit(command) {
  return runOnce(command, answer);
}

/** @param {string} command */
async function answer(command) {
  const reply = await tryRun(command, true);
  // The dialog stays open, with what was typed, until the connection is back.
  if (!reply && state.connection !== "open") return;
  if (!reply?.error) return dismiss();
  const isStillOpen = state.dialog || (reply.question && reply.question !== "again");
  if (isStillOpen && reply.error.code !== "members_only") update({ problem: problemWith(command, reply.error) });
  else showError(reply);
}

/** @param {string} command @param {NonNullable<Message["error"]>} error */
function problemWith(command, error) {
  if (!SYNTAX_ERRORS.includes(error.code) || command.startsWith("name ")) return explainError(error);
  return t(/ seed .*\D/.test(command) ? "bad-seed" : "bad-size");
}

const decline = () => submit("no");

/** @param {Record<string, string>} fields */
const nameCommand = ({ name }) => name && `name ${name}`;
/** @param {Record<string, string>} fields */
const size = ({ rows, cols, treasures }) => `${rows} ${cols} ${treasures}`;

/** @param {string} value */
function nameField(value) {
  return field(t("your-name"), { name: "name", value, maxlength: 200, autofocus: true });
}

/** @param {number[][]} sizes @param {string} last is filled in, or else the second of the sizes */
function sizeFields(sizes, last = "") {
  const filled = last ? last.split(" ") : sizes[1];
  const names = /** @type {const} */ (["rows", "cols", "treasures"]);
  /** @param {number[]} size */
  const preset = (size) => {
    /** @param {{target: HTMLButtonElement}} event */
    const onclick = ({ target }) => names.forEach((name, at) => {
      if (target.form) target.form[name].value = size[at];
    });
    return h("button.button.small", { type: "button", onclick }, `${size[0]}×${size[1]}, ${size[2]}`);
  };
  return h("div.stack", {},
    sizes.length > 0 && h("div.row.wrapping.presets", {}, sizes.map(preset)),
    h("div.row", {}, names.map((name, at) =>
      field(t(name), { name, type: "number", value: filled?.[at], required: sizes.length > 0 }),
    )),
  );
}

function variantField() {
  const choice = (/** @type {"dig" | "hotcold"} */ value) =>
    h("label", {}, h("input", { type: "radio", name: "variant", value, checked: value === "dig" }), t(value));
  return h("fieldset.choices", {}, h("legend", {}, t("variant")), choice("dig"), choice("hotcold"));
}
