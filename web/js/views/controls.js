// What only the opener and the host see of a room.

import { begin, say } from "../commands.js";
import { h } from "../dom.js";
import { LEVELS, SUGGESTED_TABLES } from "../games.js";
import { admit, endRace, putOut } from "../orders.js";
import { state } from "../state.js";
import { clock, secondsLeft, t, title } from "../words.js";
import { button, icon, iconButton, select } from "./parts.js";

/** @import {Content} from "../dom.js" */
/** @import {Race, Racer} from "../protocol.js" */

const LONGEST_LIMIT = 3600;
const LIMITS = [60, 120, 300, 600, 1200, LONGEST_LIMIT];
const TIMES_LEFT = [30, 120];
const EXTRA_TIME = 60;

/** @param {Race} race */
export function controls(race) {
  const { phase, locked, newcomers } = race;
  const toggleLock = () => say(locked ? "unlock" : "lock");
  return race.you_may_run && h("section.card.controls", { key: phase, "aria-label": t("run-room") },
    phase === "running" ? timeChoice() : gameChoice(race),
    phase === "lobby" && [limitChoice(race), botChoice()],
    phase === "over" && newcomers > 0 && h("p.muted", {}, t("newcomers", { count: newcomers })),
    h("div.row.actions", {},
      button([icon("lock"), t(locked ? "unlock" : "lock")], toggleLock, { title: t("lock-about") }),
      phase === "lobby" && button([icon("races"), t("start")], () => begin("start"), { class: "primary" }),
      phase === "running" && button(t("end"), endRace),
    ),
  );
}

/** @param {Race} race */
function gameChoice({ table }) {
  const tables = [...new Set([...SUGGESTED_TABLES, table])];
  return choice(t("next-game"), tables.map((name) => [name, title(name)]), table, (name) => say(`again ${name}`));
}

/** @param {Race} race */
function limitChoice({ limit_seconds }) {
  const limits = [...new Set([...LIMITS, limit_seconds])].sort((a, b) => a - b);
  return choice(t("time-limit"), limits.map((it) => [String(it), clock(it)]), String(limit_seconds), setLimit);
}

/** @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => unknown} pick */
function choice(label, options, value, pick) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => pick(target.value);
  return h("div.row.apart", {}, label, select(label, options, { ".value": value, onchange }));
}

function botChoice() {
  return group(t("add-bot"), LEVELS.map((level) => button(t(level), () => say(`bot ${level}`), { class: "small" })));
}

/** Buttons, since an arrow key on a list would cut the race short on its way to another time. */
function timeChoice() {
  const extend = () => setLimit(Math.min(secondsLeft() + EXTRA_TIME, LONGEST_LIMIT));
  return group(t("time-to-go"), [
    ...TIMES_LEFT.map((seconds) => button(clock(seconds), () => setLimit(seconds), { class: "small" })),
    button(`+${clock(EXTRA_TIME)}`, extend, { class: "small" }),
  ]);
}

/** @param {string} label @param {Content[]} buttons */
function group(label, buttons) {
  return h("div.row.apart.wrapping", { role: "group", "aria-label": label }, label, h("div.row", {}, buttons));
}

/** @param {number | string} seconds */
function setLimit(seconds) {
  return say(`limit ${seconds}s`);
}

/** @param {Race} race @param {Racer} racer */
export function putOutButton({ code, you_may_run }, racer) {
  const label = t("put-out", { name: racer.name });
  const props = { class: racer.you ? "small quiet blank" : "small quiet" };
  return you_may_run && iconButton("close", label, () => putOut(code, racer), props);
}

/** @param {Race} race */
export function outcasts({ code, you_may_run, standings }) {
  const out = state.outcasts.filter((it) => it.code === code && !standings.some(({ id }) => id === it.id));
  return you_may_run && out.length > 0 && h("ul.outcasts", {}, out.map(({ id, name }) =>
    h("li.row", { key: id },
      h("p.wide", {}, t("is-put-out", { name })),
      button(t("admit"), () => admit(id), { class: "small", "aria-label": `${t("admit")}: ${name}` }),
    ),
  ));
}
