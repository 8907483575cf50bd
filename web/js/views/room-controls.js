// The controls of a room, which only its opener and the host see.

import { run, runOnce } from "../commands.js";
import { h } from "../dom.js";
import { clock, secondsLeft, title } from "../format.js";
import { LEVELS, SUGGESTED_TABLES } from "../games.js";
import { putOut, runIfSure } from "../room-actions.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { isOwn } from "./results.js";
import { button, icon, iconButton, select, withValue } from "./widgets.js";

/** @import {Content} from "../dom.js" */
/** @import {NamedPlayer, Race, Tournament} from "../protocol.js" */

const LONGEST_LIMIT = 3600;
const LIMITS = [60, 120, 300, 600, 1200, LONGEST_LIMIT];
const TIMES_LEFT = [30, 120];
const EXTRA_TIME = 60;

/** @param {Race | Tournament} room */
export function roomControls(room) {
  const { phase, locked, seconds_left } = room;
  const race = "format" in room ? null : room;
  const toggleLock = () => run(locked ? "unlock" : "lock");
  const end = () => runIfSure(t(race ? "ending-race" : "ending-tournament"), "end");
  const finish = () => runIfSure(t("finishing-series"), "finish");
  return room.you_may_run && h("section.card.controls", { key: phase, "aria-label": t("run-room") },
    seconds_left !== null ? timeChoice(race ? "clockEndsAt" : "roundEndsAt") : race && gameChoice(race),
    phase !== "over" && seconds_left === null && limitChoice(room),
    phase === "lobby" && botChoice(),
    phase === "over" && !!race?.newcomers && h("p.muted", {}, t("newcomers", { count: race.newcomers })),
    h("div.row.actions", {},
      button([icon("lock"), t(locked ? "unlock" : "lock")], toggleLock, { title: t("lock-about") }),
      phase === "lobby" &&
        button([icon("races"), t(race ? "start" : "start-tournament")], () => runOnce("start"), { class: "primary" }),
      phase === "running" && button(t(race ? "end" : "end-tournament"), end),
      phase !== "running" && !!race?.races && !race.finished && button(t("finish-series"), finish),
    ),
  );
}

/** @param {Race} race */
function gameChoice({ table }) {
  const tables = [...new Set([...SUGGESTED_TABLES, table])];
  return choice(t("next-game"), tables.map((name) => [name, title(name)]), table, (name) => run(`again ${name}`));
}

/** @param {Race | Tournament} room */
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

/**
 * The time left is set by buttons. In a list, an arrow key would cut the race short on its way to another time.
 * @param {"clockEndsAt" | "roundEndsAt"} endsAt
 */
function timeChoice(endsAt) {
  const extend = () => setLimit(Math.min(secondsLeft(state[endsAt]) + EXTRA_TIME, LONGEST_LIMIT));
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

/** @param {Race | Tournament} room @param {NamedPlayer} racer */
export function putOutButton({ code, you_may_run }, racer) {
  const label = t("put-out", { name: racer.name });
  const props = { class: isOwn(racer) ? "small quiet blank" : "small quiet" };
  return you_may_run && iconButton("close", label, () => putOut(code, racer), props);
}

/** @param {Race | Tournament} room */
export function putOutList({ put_out }) {
  return put_out.length > 0 && h("ul.put-out", {}, put_out.map(({ id, name }) =>
    h("li.row", { key: id },
      h("p.wide", {}, t("is-put-out", { name })),
      button(t("admit"), () => run(`admit #${id}`), { class: "small", "aria-label": `${t("admit")}: ${name}` }),
    ),
  ));
}
