// Inside a race's room: the lobby, the standings and the result.

import { consult, replayRacer } from "../actions.js";
import { say } from "../commands.js";
import { h } from "../dom.js";
import { state, update } from "../state.js";
import { clock, isGuest, t, title } from "../words.js";
import { button, figures, icon, iconButton, keepsakes, medal } from "./parts.js";

/** @import {Message, Race, Racer} from "../protocol.js" */

const LIMITS = [60, 120, 300, 600, 1200, 3600];
const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * The room as it is for somebody who has no board.
 * @param {Message} scene @param {Race} race
 */
export function room(scene, race) {
  const isMember = scene.activity === "racing";
  return h("div.stack.roomy.narrow", { key: "room" },
    h("header.row.apart", {},
      h("div.naming", {}, h("h1", {}, title(race.table)), h("p.badge", {}, `${t("race")} ${race.code}`)),
      race.phase === "running" && figures([[t("time-left"), timeLeft()]]),
      button(t("leave"), () => say("menu"), { class: "quiet" }),
    ),
    race.phase === "over" && raceResult(race, isMember),
    race.phase === "lobby" ? h("div.cards", {}, lobby(scene, race), invitation(race)) : standings(race),
  );
}

export function timeLeft() {
  return clock(Math.max(Math.ceil((state.raceEndsAt - performance.now()) / 1000), 0));
}

/** @param {Race} race */
function invitation({ code }) {
  const { web, telnet } = state.invitation;
  const link = `${web}?join=${code}`;
  return h("section.card.invitation", {},
    h("h2", {}, t("race-code")),
    h("p.code", {}, code),
    h("img.qr", { src: `/qr.svg?join=${code}`, alt: "" }),
    h("p.muted", {}, t("invite")),
    h("code", {}, link),
    telnet && h("p.muted", {}, h("code", {}, telnet), " → ", h("code", {}, `join ${code}`)),
  );
}

/** @param {Message} scene @param {Race} race */
function lobby({ name }, race) {
  const { you_are_opener, place, code, opener } = race;
  /** @param {Racer} racer */
  const entrant = (racer) => h("li", { key: racer.id, class: racer.you && "own" },
    racerName(racer),
    you_are_opener && !racer.you && iconButton("close", t("put-out", { name: racer.name }),
      () => say(`kick #${racer.id}`), { class: "small quiet" }),
  );
  return h("section.card.lobby", {},
    h("h2", {}, t("racers", { count: race.racers })),
    !you_are_opener && opener && h("p.muted", {}, t("waiting-for", { name: opener })),
    isGuest(name) && button(t("name-tip"), () => update({ dialog: "rename", problem: "" }), { class: "tip" }),
    h("ul.ranking", {}, race.standings.map(entrant)),
    unlisted(race),
    you_are_opener && openerSettings(race),
    h("div.row.wrapping", {},
      you_are_opener && button([icon("races"), t("start")], () => say("start"), { class: "primary wide" }),
      place ? button(t("only-watch"), () => say("watch")) : button(t("join"), () => say(`join ${code}`)),
    ),
  );
}

/** @param {Race} race */
function openerSettings({ limit_seconds }) {
  const limits = [...new Set([...LIMITS, limit_seconds])].sort((a, b) => a - b);
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => say(`limit ${target.value}s`);
  return h("div.stack.opener", {},
    h("div.row.apart.wrapping", { role: "group", "aria-label": t("add-bot") },
      t("add-bot"),
      h("div.row", {}, LEVELS.map((level) => button(t(level), () => say(`bot ${level}`), { class: "small" }))),
    ),
    h("label.row.apart", {},
      t("time-limit"),
      h("select", { ".value": limit_seconds, onchange }, limits.map((value) => h("option", { value }, clock(value)))),
    ),
  );
}

/** @param {Race} live */
export function standings(live) {
  const isOver = live.phase === "over";
  const race = (isOver && state.results) || live;
  /** @param {Racer} racer */
  const row = (racer) => h("li", { class: racer.you && "own" },
    medal(racer.place),
    h("div.wide", {},
      h("div.row.apart", {}, racerName(racer), h("small.muted", {}, t(`${racer.status}-status`))),
      h("progress", { max: race.to_find, value: racer.found, "aria-label": t("found") }),
    ),
    h("b.score", {}, racer.score),
    isOver && iconButton("play", t("replay-of", { name: racer.name }),
      () => replayRacer(racer.place), { class: "small quiet" }),
  );
  return h("section.card.standings", {},
    h("header.row.apart", {}, h("h2", {}, t("standings")), h("small.muted", {}, t(race.variant ? "digs" : "steps"))),
    h("ol.ranking", {}, race.standings.map(row)),
    unlisted(race),
    live.you_are_opener && !isOver && button(t("end"), () => say("end")),
  );
}

/** @param {Race} race @param {boolean} isMember */
export function raceResult({ phase, place, racers }, isMember) {
  if (phase !== "over") {
    return h("section.card.result", {}, h("h2", { tabindex: -1 }, t("waiting-for-others")));
  }
  const game = state.scene?.game;
  return h("section.card.result", { class: place === 1 && "won" },
    h("h2", { tabindex: -1 }, place ? t("your-place", { place, of: racers }) : t("race-over")),
    isMember && h("div.row", {},
      button([icon("again"), t("rematch")], () => say("again"), { class: "primary" }),
      place && button([icon("hint"), t("review")], () => consult("review")),
    ),
    keepsakes(game?.score ? game.id : null),
  );
}

/** @param {Racer} racer */
function racerName({ name, id, has_namesake, bot, you }) {
  const notes = [has_namesake && `#${id}`, bot && t("bot"), you && t("you")].filter(Boolean);
  return h("span.name", {}, h("bdi", {}, name), " ", h("small.muted", {}, notes.join(" · ")));
}

/** @param {Race} race */
function unlisted({ racers, standings }) {
  return racers > standings.length && h("p.muted", {}, t("more-racers", { count: racers - standings.length }));
}
