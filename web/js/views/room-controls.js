// The controls of a room, which only its opener and the host see.

import { run, runOnce } from "../commands.js";
import { h } from "../dom.js";
import { clock, secondsLeft, title } from "../format.js";
import { LEVELS, SUGGESTED_TABLES } from "../games.js";
import { endRace, putOut } from "../room-actions.js";
import { t } from "../texts.js";
import { button, icon, iconButton, select, withValue } from "./widgets.js";

/** @import {Content} from "../dom.js" */
/** @import {Race, Racer} from "../protocol.js" */

const LONGEST_LIMIT = 3600;
const LIMITS = [60, 120, 300, 600, 1200, LONGEST_LIMIT];
const TIMES_LEFT = [30, 120];
const EXTRA_TIME = 60;

/** @param {Race} race */
export function roomControls(race) {
  const { phase, locked, newcomers } = race;
  const toggleLock = () => run(locked ? "unlock" : "lock");
  return race.you_may_run && h("section.card.controls", { key: phase, "aria-label": t("run-room") },
    phase === "running" ? timeChoice() : gameChoice(race),
    phase === "lobby" && [limitChoice(race), botChoice()],
    phase === "over" && newcomers > 0 && h("p.muted", {}, t("newcomers", { count: newcomers })),
    h("div.row.actions", {},
      button([icon("lock"), t(locked ? "unlock" : "lock")], toggleLock, { title: t("lock-about") }),
      phase === "lobby" && button([icon("races"), t("start")], () => runOnce("start"), { class: "primary" }),
      phase === "running" && button(t("end"), endRace),
    ),
  );
}

/** @param {Race} race */
function gameChoice({ table }) {
  const tables = [...new Set([...SUGGESTED_TABLES, table])];
  return choice(t("next-game"), tables.map((name) => [name, title(name)]), table, (name) => run(`again ${name}`));
}

/** @param {Race} race */
function limitChoice({ limit_seconds }) {
  const limits = [...new Set([...LIMITS, limit_seconds])].sort((a, b) => a - b);
  return choice(t("time-limit"), limits.map((it) => [String(it), clock(it)]), String(limit_seconds), setLimit);
}

/** @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => unknown} pick */
function choice(label, options, value, pick) {
  const onchange = withValue(pick);
  return h("div.row.apart", {}, label, select(label, options, { ".value": value, onchange }));
}

function botChoice() {
  return group(t("add-bot"), LEVELS.map((level) => button(t(level), () => run(`bot ${level}`), { class: "small" })));
}

/** The time left is set by buttons. In a list, an arrow key would cut the race short on its way to another time. */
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
  return run(`limit ${seconds}s`);
}

/** @param {Race} race @param {Racer} racer */
export function putOutButton({ code, you_may_run }, racer) {
  const label = t("put-out", { name: racer.name });
  const props = { class: racer.you ? "small quiet blank" : "small quiet" };
  return you_may_run && iconButton("close", label, () => putOut(code, racer), props);
}

/** @param {Race} race */
export function putOutList({ put_out }) {
  return put_out.length > 0 && h("ul.put-out", {}, put_out.map(({ id, name }) =>
    h("li.row", { key: id },
      h("p.wide", {}, t("is-put-out", { name })),
      button(t("admit"), () => run(`admit #${id}`), { class: "small", "aria-label": `${t("admit")}: ${name}` }),
    ),
  ));
}
