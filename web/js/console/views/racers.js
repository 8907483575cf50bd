// Who is in a room: now, in the race before, and over the whole series.

import { h } from "../../dom.js";
import { title } from "../../format.js";
import { alphabetical } from "../../names.js";
import { t } from "../../texts.js";
import { points, statusNote } from "../../views/results.js";
import { button, medal } from "../../views/widgets.js";
import { run } from "../actions.js";
import { manageButton } from "./player-dialog.js";
import { liveList, panel } from "./widgets.js";

/** @import {NamedPlayer, Race, Racer, Tournament} from "../../protocol.js" */

const idOf = (/** @type {{id: number}} */ { id }) => id;

/** @param {Race} room */
export function racers({ code, phase, racers, standings, waiting, to_find }) {
  const finished = standings.filter(({ status }) => status === "won").length;
  /** @param {Racer} racer @param {string} id */
  const entrant = (racer, id) => [
    racerName(racer),
    racer.status !== "waiting" && h("small.muted", {}, t(`${racer.status}-status`)),
    manage(racer, code, id),
  ];
  const [rows, draw] = phase === "lobby"
    ? [alphabetical(standings, ({ name }) => name), entrant]
    : [standings, result(code, to_find, phase === "over")];
  return h("section.card", { "aria-label": t("standings") },
    h("header.row.apart", {},
      h("h2", {}, t("racers", { count: racers })),
      phase !== "lobby" && h("span.muted", {}, t("host-finished", { count: finished })),
    ),
    racers === 0 && h("p.muted", {}, t("invite")),
    liveList("ol.ranking.flowing", "racers", rows, idOf, draw),
    waiting.length > 0 && h("h3", {}, t("newcomers", { count: waiting.length })),
    liveList("ol.ranking.flowing", "waiting", waiting, idOf, entrant),
  );
}

/** @param {Race} room */
export function lastRace({ code, last_race }) {
  return last_race && panel(t("host-last-race", { game: title(last_race.table) }),
    liveList("ol.ranking.flowing", "last", last_race.standings, idOf, result(code, last_race.to_find, true)),
  );
}

/** @param {Race} room */
export function series({ code, overall }) {
  return overall.length > 0 && panel(t("host-overall"),
    liveList("ol.ranking.totals", "series", overall, idOf, (racer, id) => [
      medal(racer.place), racerName(racer), h("b.score", {}, racer.points), manage(racer, code, id),
    ]),
  );
}

/** @param {Tournament} tournament */
export function entrants({ code, phase, players, standings }) {
  const isLobby = phase === "lobby";
  const rows = isLobby ? alphabetical(standings, ({ name }) => name) : standings;
  return h("section.card", { "aria-label": t("standings") },
    h("h2.capital", {}, t("player-count", { count: players })),
    players === 0 && h("p.muted", {}, t("invite")),
    liveList("ol.ranking.flowing", "entrants", rows, idOf, (row, id) => [
      !isLobby && medal(row.place),
      racerName(row),
      phase === "running" && statusNote(row),
      ...(isLobby ? [] : points(row)),
      manage(row, code, id),
    ]),
  );
}

/** @param {Race | Tournament} room */
export function putOut({ code, put_out }) {
  return put_out.length > 0 && h("section.card.kept-out", { "aria-label": t("host-kept-out") },
    h("h2", {}, t("host-kept-out")),
    liveList("ul.row.wrapping", "put-out", put_out, idOf, (player, id) => [
      button(t("host-admit", { name: player.name }),
        () => run(`room ${code} admit #${player.id}`), { id, class: "small" }),
    ]),
  );
}

/** @param {string} code @param {number} toFind @param {boolean} isOver */
function result(code, toFind, isOver) {
  return (/** @type {Racer} */ racer, /** @type {string} */ id) => [
    racer.status === "won" ? medal(racer.place) : h("span.rank", {}, racer.place),
    h("div.wide", { class: racer.status === "won" && "has-won" },
      h("div.row", {},
        racerName(racer),
        racer.status !== "racing" && h("small.muted", { class: racer.status === "won" && "unseen" },
          t(`${racer.status}-status`),
        ),
      ),
      h("progress", { "max": toFind, "value": racer.found, "aria-label": t("found") }),
    ),
    h("b.score", {}, racer.score),
    manage(racer, code, id, isOver && racer.score > 0 ? racer.game_id : null),
  ];
}

/** @param {NamedPlayer} racer @param {string} room @param {string} rowId @param {number | null} [gameId] */
function manage({ id, name, bot }, room, rowId, gameId) {
  return manageButton({ id, name, room, gameId, isBot: !!bot }, rowId);
}

/** @param {NamedPlayer} racer */
function racerName({ id, name, has_namesake }) {
  return h("span.name", { title: name }, h("bdi", {}, name), has_namesake && h("small.muted", {}, ` #${id}`));
}
