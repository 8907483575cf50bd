// Opening a room, picking one, and running its races.

import { h } from "../../dom.js";
import { clock, title } from "../../format.js";
import { LEVELS } from "../../games.js";
import { expectEvent } from "../../messages.js";
import { state } from "../../state.js";
import { t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { button, icon } from "../../views/widgets.js";
import { run } from "../actions.js";
import { consoleState, updateConsole } from "../state.js";
import { openConfirmation, openForm } from "./dialogs.js";
import { chooseGame } from "./game-choice.js";
import { lastRace, putOut, racers, series } from "./racers.js";
import { wallButton, wallLink } from "./wall.js";
import { liveList } from "./widgets.js";

/** @import {Live, Race} from "../../protocol.js" */

/** @param {Live} live */
export function rooms({ rooms, room, room_on_wall }) {
  const isPicked = room?.code === consoleState.roomCode;
  return h("div.stack", {},
    rooms.length > 0 && h("div.row.rooms", {},
      liveList("ul.row.wide", "rooms", rooms, ({ code }) => code, roomButton),
      isPicked && button(t("host-another-room"), openRoom, { class: "small quiet" }),
    ),
    room && isPicked
      ? h("div.room", { key: room.code },
        h("div.stack", {}, invitation(room, room_on_wall === room.code), controls(room)),
        h("div.stack", {}, racers(room), putOut(room), lastRace(room)),
        series(room),
      )
      : h("section.card.nothing", {},
        h("p", {}, t("race-about")),
        button([icon("races"), t("open-race")], openRoom, { class: "primary", disabled: !!consoleState.roomCode }),
      ),
  );
}

function openRoom() {
  chooseGame({ heading: t("open-race"), verb: t("open-it") }, (table) =>
    run(`race ${table}`, (message) => updateConsole({ roomCode: expectEvent(message, "race_code").code })),
  );
}

/** @param {Race} room @param {string} id */
function roomButton({ code, hosted, opener, racers, phase }, id) {
  const about = [!hosted && opener, t("racers", { count: racers }), t(phase)].filter(Boolean).join(" · ");
  const props = { id, "class": "small", "aria-pressed": String(code === consoleState.roomCode) };
  return [button([h("b", {}, code), h("small", {}, about)], () => updateConsole({ roomCode: code }), props)];
}

/** @param {Race} room @param {boolean} isOnWall */
function invitation({ code }, isOnWall) {
  return h("section.card.invitation", { "aria-label": t("race-code") },
    h("div.row", {}, h("p.code", {}, code), h("img.qr", { src: `qr.svg?join=${code}`, alt: "" })),
    h("code", {}, `${state.invitation.web}?join=${code}`),
    h("div.row.wrapping.centred", {}, wallButton(code, isOnWall), wallLink()),
  );
}

/** @param {Race} room */
function controls(room) {
  const { code, table, phase, races, locked, limit_seconds, seconds_left } = room;
  const order = (/** @type {string} */ words) => run(`room ${code} ${words}`);
  const askFirst = (/** @type {string} */ verb, /** @type {string} */ warning, /** @type {string} */ words) =>
    button(verb, () => openConfirmation(`${verb}: ${code}`, warning, verb, () => order(words)), { class: "harsh" });
  const changeGame = () =>
    chooseGame({ heading: t("host-other-game"), verb: t("save"), table }, (next) => order(`again ${next}`));
  // Any pupil can reopen the lobby, so this button does the same whether or not one has.
  const start = button([icon("races"), t(races > 0 ? "host-next-race" : "start")], () => order("start"), {
    class: "primary",
  });
  return h("section.card.controls", { "aria-label": t("race") },
    h("header.row.apart", {},
      h("h2", {}, title(table)),
      seconds_left === null ? h("span.badge", {}, t(phase)) : h("b.clock", { role: "timer" }, clock(seconds_left)),
    ),
    phase === "running" ? askFirst(t("end"), t("host-end-about"), "end") : start,
    phase !== "running" && button(t("host-other-game"), changeGame),
    button([icon("history"), phase === "running" ? t("host-time-left") : `${t("time-limit")} ${clock(limit_seconds)}`],
      () => setLimit(room)),
    button(t(locked ? "host-unlock-room" : "host-lock-room"), () => order(locked ? "unlock" : "lock"), {
      class: locked && "tip",
    }),
    phase !== "running" && h("div.bots", { "role": "group", "aria-label": t("add-bot") },
      h("small.muted", {}, t("add-bot")),
      h("div.row", {}, LEVELS.map((level) => button(t(level), () => order(`bot ${level}`), { class: "small wide" }))),
    ),
    askFirst(t("host-close-room"), t("host-close-about"), "close"),
  );
}

/** @param {Race} room */
function setLimit({ code, limit_seconds, seconds_left }) {
  const value = Math.max(Math.round((seconds_left ?? limit_seconds) / 30) / 2, 0.5);
  const accept = (/** @type {Record<string, string>} */ { minutes }) => run(`room ${code} limit ${60 * +minutes}s`);
  openForm(t(seconds_left === null ? "time-limit" : "host-time-left"), t("save"), accept, () => [
    field(t("host-minutes"), {
      name: "minutes", type: "number", min: 0.5, max: 60, step: 0.5, value, required: true, autofocus: true,
    }),
  ]);
}
