// A room as it looks to somebody with no board: in the lobby, or while others play.

import { join } from "../actions.js";
import { run } from "../commands.js";
import { h } from "../dom.js";
import { timeLeft, title } from "../format.js";
import { ownRow, state } from "../state.js";
import { t } from "../texts.js";
import { nameTip } from "./duel.js";
import { raceResult, removalNotice } from "./race-result.js";
import { isOwn, racerName } from "./results.js";
import { putOutButton, putOutList, roomControls } from "./room-controls.js";
import { standings } from "./standings.js";
import { situation, tournamentTables } from "./tournament.js";
import { button, figures, lockBadge, unlisted } from "./widgets.js";

/** @import {Content} from "../dom.js" */
/** @import {Message, Race, Tournament} from "../protocol.js" */

/** @param {Message} viewState @param {Race | Tournament} room */
export function room(viewState, room) {
  const isRace = !("format" in room);
  const columns = !isRace ? tournament(room) : room.phase === "lobby" ? lobby(room) : underWay(viewState, room);
  return h("div.stack.roomy.narrow", { key: "room" },
    h("header.row.apart", {},
      h("div.naming", {},
        h("h1", {}, title(room.table)),
        h("p.badge", {}, isRace ? `${t("race")} ${room.code}` : `${t("tournament")} ${room.code} · ${t(room.format)}`),
        lockBadge(room),
      ),
      isRace && room.phase === "running" && figures([[t("time-left"), timeLeft()]]),
      button(t("leave"), () => run("menu"), { class: "quiet" }),
    ),
    isRace && removalNotice(room),
    h("div.columns", {}, columns.map((cards) => h("div.stack.roomy", {}, cards))),
  );
}

/** @param {Tournament} room @returns {Content[][]} */
function tournament(room) {
  if (room.phase === "lobby") return [[roomControls(room), entrants(room)], [invitation(room)]];
  return [[situation(room), roomControls(room)], tournamentTables(room)];
}

/** @param {Race} race @returns {Content[][]} */
function lobby(race) {
  const coming = [roomControls(race), entrants(race)];
  if (!race.last_race) return [coming, [invitation(race)]];
  const columns = [[...coming, invitation(race)], [raceResult(race), standings(race)]];
  // Anybody may have opened the next race, while the others were still reading the last one's results.
  return race.you_may_run ? columns : columns.reverse();
}

/** @param {Message} viewState @param {Race} race @returns {Content[][]} */
function underWay({ activity }, race) {
  const mayJoin = activity === "racing" ? race.phase === "running" && !race.place : !race.locked || race.you_may_run;
  return [
    [race.phase === "over" && raceResult(race), mayJoin && joinButton(race), roomControls(race)],
    [standings(race)],
  ];
}

/** @param {Race | Tournament} room */
function joinButton({ code, phase }) {
  return button(t(phase === "running" ? "join-late" : "join"), () => join(code));
}

/** @param {Race | Tournament} room */
function invitation({ code }) {
  const { web, telnet, ssh } = state.invitation;
  const link = `${web}?join=${code}`;
  return h("section.card.invitation", {},
    h("h2", {}, t("race-code")),
    h("p.code", {}, code),
    h("img.qr", { src: `qr.svg?join=${code}`, alt: "" }),
    h("p.muted", {}, t("invite")),
    h("code", {}, link),
    telnet && h("p.muted", {}, h("code", {}, ssh ?? telnet), " → ", h("code", {}, `join ${code}`)),
  );
}

/** @param {Race | Tournament} room */
function entrants(room) {
  const { you_may_run, opener, standings } = room;
  const isRace = !("format" in room);
  const count = isRace ? room.racers : room.players;
  const raceWait = opener ? t("waiting-for", { name: opener }) : t("waiting-for-host");
  const isIn = isRace ? room.place : ownRow();
  return h("section.card.lobby", {},
    h("header.row.apart", {},
      h("h2.capital", {}, t(isRace ? "racers" : "player-count", { count })),
      isIn ? button(t("only-watch"), () => run("watch"), { class: "small" }) : joinButton(room),
    ),
    !you_may_run && h("p.muted", {}, isRace ? raceWait : t("waiting-for-tournament")),
    nameTip(),
    putOutList(room),
    h("ul.ranking", {}, standings.map((player) =>
      h("li", { key: player.id, class: isOwn(player) && "own" }, racerName(player), putOutButton(room, player)),
    )),
    unlisted(count, standings),
  );
}
