// Choosing a game and its size, in a dialog.

import { h } from "../../dom.js";
import { title } from "../../format.js";
import { STANDARD_TABLES } from "../../games.js";
import { update } from "../../state.js";
import { t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { withValue } from "../../views/widgets.js";
import { openForm } from "./dialogs.js";
import { choice } from "./widgets.js";

/** @import {Content} from "../../dom.js" */

const SIZES = ["rows", "cols", "treasures"];

const gameOf = (/** @type {string} */ table) => table.replace(/( \d+)+$/, "");

/**
 * @param {{heading: string, verb: string, table?: string, more?: Content}} form `more` are further fields
 * @param {(table: string, fields: Record<string, string>) => unknown} accept
 */
export function chooseGame({ heading, verb, table = STANDARD_TABLES[0], more }, accept) {
  const options = STANDARD_TABLES.map(gameOf).map((game) => [game, title(game)]);
  const onchange = withValue((game) => {
    table = STANDARD_TABLES.find((standard) => gameOf(standard) === game) ?? table;
    update();
  });
  const submit = (/** @type {Record<string, string>} */ fields) =>
    accept([fields.game, ...SIZES.map((name) => fields[name])].join(" ").trim(), fields);
  openForm(heading, verb, submit, () => [
    choice(t("variant"), options, { "name": "game", ".value": gameOf(table), onchange, "autofocus": true }),
    sizeFields(table),
    more,
  ]);
}

/** @param {string} table */
export function sizeFields(table) {
  return h("div.row", { key: table }, table.match(/\d+/g)?.map((value, index) =>
    field(t(SIZES[index]), { name: SIZES[index], type: "number", min: 1, value, required: true }),
  ));
}
