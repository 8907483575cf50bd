// The small pieces that the console's views share.

import { h } from "../../dom.js";
import { title } from "../../format.js";
import { unit } from "../../game-text.js";
import { STANDARD_TABLES } from "../../games.js";
import { t } from "../../texts.js";
import { select } from "../../views/widgets.js";
import { steadyRows } from "../steady-rows.js";

/** @import {Content, Props} from "../../dom.js" */

/** @param {string} label @param {string[][]} options each a value and its words @param {Props} props */
export function choice(label, options, props) {
  return h("label.field", {}, label, select(label, options, props));
}

/** @param {string[]} others to offer after the standard tables */
export function tableOptions(others) {
  return [...new Set([...STANDARD_TABLES, ...[...others].sort()])].map((table) => [table, title(table)]);
}

/**
 * A list whose rows hold still while the host aims at them.
 * @template T
 * @param {string} selector
 * @param {string} name is unique among the lists
 * @param {T[]} rows
 * @param {(row: T) => number | string} idOf
 * @param {(row: T, id: string) => Content[]} draw gives a row's button the `id`, by which it keeps the focus
 */
export function liveList(selector, name, rows, idOf, draw) {
  const present = new Set(rows.map(idOf));
  return h(selector, { "data-list": name }, steadyRows(name, rows, idOf).map((row) =>
    h("li", { key: idOf(row), class: !present.has(idOf(row)) && "gone" },
      draw(row, `${name}-${idOf(row)}`.replaceAll(" ", "-")),
    ),
  ));
}

/**
 * The full name, and below it the one in the game if that differs.
 * @param {{name: string, full_name: string}} player
 */
export function pupilName({ name, full_name }) {
  return h("span.pupil", {},
    h("bdi", {}, full_name),
    name !== full_name && h("small.muted", {}, t("host-in-game", { name })),
  );
}

/** @param {string} heading @param {(Content | Content[])[]} contents */
export function panel(heading, ...contents) {
  return h("section.card", { "aria-label": heading }, h("h2", {}, heading), ...contents);
}

/** @param {string} table @param {number} score */
export function moves(table, score) {
  return `${unit(table)}: ${score}`;
}
