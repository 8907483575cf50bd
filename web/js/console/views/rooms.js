// Opening a room, picking one, and running its races or its tournament.

import { h } from "../../dom.js";
import { clock, title } from "../../format.js";
import { LEVELS } from "../../games.js";
import { expectEvent } from "../../messages.js";
import { state } from "../../state.js";
import { t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { pairings, podium, roundName } from "../../views/results.js";
import { button, icon } from "../../views/widgets.js";
import { run } from "../actions.js";
import { consoleState, updateConsole } from "../state.js";
import { openConfirmation, openForm } from "./dialogs.js";
import { chooseGame } from "./game-choice.js";
import { entrants, lastRace, putOut, racers, series } from "./racers.js";
import { champions, hasOwnTournament, tournamentOpener } from "./tournament.js";
import { wallButton, wallLink } from "./wall.js";
import { liveList } from "./widgets.js";

/** @import {Live, Race, Tournament} from "../../protocol.js" */

/** @param {Live} live */
export function rooms(live) {
  const [rooms, room] = [[...live.tournaments, ...live.rooms], live.room ?? live.tournament];
  const isPicked = room?.code === consoleState.roomCode;
  return h("div.stack", {},
    rooms.length > 0 && h("div.row.wrapping.rooms", {},
      liveList("ul.row.wide", "rooms", rooms, ({ code }) => code, roomButton),
      isPicked && button(t("host-another-room"), openRoom, { class: "small quiet" }),
      isPicked && !hasOwnTournament(live) && tournamentOpener(),
    ),
    room && isPicked
      ? h("div.room", { key: room.code },
        h("div.stack", {}, invitation(room, live.room_on_wall === room.code), controls(room)),
        "format" in room ? tournamentTables(room) : raceTables(room),
      )
      : h("section.card.nothing", {},
        h("p", {}, t("race-about")),
        button([icon("races"), t("open-race")], openRoom, { class: "primary", disabled: !!consoleState.roomCode }),
        h("p", {}, t("tournament-about")),
        !consoleState.roomCode && tournamentOpener(),
      ),
    champions(),
  );
}

/** @param {Race} race */
function raceTables(race) {
  return [
    h("div.stack", {},
      race.finished && h("section.card.result.won", {}, podium(race.champion, race.overall)),
      racers(race),
      putOut(race),
      lastRace(race),
    ),
    series(race),
  ];
}

/** @param {Tournament} tournament */
function tournamentTables(tournament) {
  return h("div.stack", {},
    tournament.phase === "over" && h("section.card.result.won", {}, podium(tournament.champion, tournament.standings)),
    pairings(tournament),
    entrants(tournament),
    putOut(tournament),
  );
}

function openRoom() {
  chooseGame({ heading: t("open-race"), verb: t("open-it") }, (table) =>
    run(`race ${table}`, (message) => updateConsole({ roomCode: expectEvent(message, "race_code").code })),
  );
}

/** @param {Race | Tournament} room @param {string} id */
function roomButton(room, id) {
  const { code, hosted, opener, phase } = room;
  const kind = "format" in room ? t("tournament") : t("racers", { count: room.racers });
  const about = [!hosted && opener, kind, t(phase)].filter(Boolean).join(" · ");
  const props = { id, "class": "small", "aria-pressed": String(code === consoleState.roomCode) };
  return [button([h("b", {}, code), h("small", {}, about)], () => updateConsole({ roomCode: code }), props)];
}

/** @param {Race | Tournament} room @param {boolean} isOnWall */
function invitation({ code }, isOnWall) {
  return h("section.card.invitation", { "aria-label": t("race-code") },
    h("div.row", {}, h("p.code", {}, code), h("img.qr", { src: `qr.svg?join=${code}`, alt: "" })),
    h("code", {}, `${state.invitation.web}?join=${code}`),
    h("div.row.wrapping.centred", {}, wallButton(code, isOnWall), wallLink()),
  );
}

/** @param {Race | Tournament} room */
function controls(room) {
  const { code, table, phase, locked, limit_seconds, seconds_left } = room;
  const isRace = !("format" in room);
  const order = (/** @type {string} */ words) => run(`room ${code} ${words}`);
  const askFirst = (/** @type {string} */ verb, /** @type {string} */ warning, /** @type {string} */ words) =>
    button(verb, () => openConfirmation(`${verb}: ${code}`, warning, verb, () => order(words)), { class: "harsh" });
  const changeGame = () =>
    chooseGame({ heading: t("host-other-game"), verb: t("save"), table }, (next) => order(`again ${next}`));
  const primary = (/** @type {string} */ label, /** @type {string} */ words) =>
    button([icon("races"), label], () => order(words), { class: "primary" });
  const steps = isRace
    ? phase === "running" ? [askFirst(t("end"), t("host-end-about"), "end")] : [
      // Any pupil can reopen the lobby, so this button does the same whether or not one has.
      primary(t(room.races > 0 ? "host-next-race" : "start"), "start"),
      button(t("host-other-game"), changeGame),
      room.races > 0 && !room.finished && askFirst(t("finish-series"), t("finishing-series"), "finish"),
    ]
    : [
      h("p.capital", {}, t(room.format), phase === "running" && ` · ${roundName(room)}`,
        room.starts_in !== null && ` · ${t("starts-in", { left: clock(room.starts_in) })}`),
      phase === "lobby" && primary(t("start-tournament"), "start"),
      phase === "running" && askFirst(t("end-tournament"), t("ending-tournament"), "end"),
      phase === "over" && primary(t("next-tournament"), "again"),
    ];
  const limit = seconds_left === null ? `${t("time-limit")} ${clock(limit_seconds)}` : t("host-time-left");
  const takesBots = isRace ? phase !== "running" : phase === "lobby";
  return h("section.card.controls", { "aria-label": t(isRace ? "race" : "tournament") },
    h("header.row.apart", {},
      h("h2", {}, title(table)),
      seconds_left === null ? h("span.badge", {}, t(phase)) : h("b.clock", { role: "timer" }, clock(seconds_left)),
    ),
    h("div.stack.steps-of-room", {}, steps),
    button([icon("history"), limit], () => setLimit(room)),
    button(t(locked ? "host-unlock-room" : "host-lock-room"), () => order(locked ? "unlock" : "lock"), {
      class: locked && "tip",
    }),
    takesBots && h("div.bots", { "role": "group", "aria-label": t("add-bot") },
      h("small.muted", {}, t("add-bot")),
      h("div.row", {}, LEVELS.map((level) => button(t(level), () => order(`bot ${level}`), { class: "small wide" }))),
    ),
    askFirst(t("host-close-room"), t("host-close-about"), "close"),
  );
}

/** @param {Race | Tournament} room */
function setLimit({ code, limit_seconds, seconds_left }) {
  const value = Math.max(Math.round((seconds_left ?? limit_seconds) / 30) / 2, 0.5);
  const accept = (/** @type {Record<string, string>} */ { minutes }) => run(`room ${code} limit ${60 * +minutes}s`);
  openForm(t(seconds_left === null ? "time-limit" : "host-time-left"), t("save"), accept, () => [
    field(t("host-minutes"), {
      name: "minutes", type: "number", min: 0.5, max: 60, step: 0.5, value, required: true, autofocus: true,
    }),
  ]);
}
