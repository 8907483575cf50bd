// What the page and the console both show of a tournament or a series: the round, the pairings and the final tables.

import { h } from "../dom.js";
import { dateAndTime, title } from "../format.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { medal, unlisted } from "./widgets.js";

/** @import {Content} from "../dom.js" */
/** @import {Final, FinalPlace, Overall, ShownPairing, Tournament, TournamentRow} from "../protocol.js" */
/** @typedef {Overall | TournamentRow | FinalPlace} PointsRow */
/** @typedef {{id: number, name: string, bot: string | null, has_namesake?: boolean, you?: boolean}} Named */

/** @param {Named} player */
export function isOwn({ id, you }) {
  return you ?? id === state.viewState?.player_id;
}

/** @param {Named} player */
export function racerName(player) {
  const { name, id, has_namesake, bot } = player;
  const notes = [has_namesake && `#${id}`, bot && t("bot"), isOwn(player) && t("you")].filter(Boolean);
  return h("span.name", {}, h("bdi", {}, name), " ", h("small.muted", {}, notes.join(" · ")));
}

/** @param {Tournament} tournament */
export function roundName({ format, round, rounds }) {
  if (format !== "knockout" || rounds - round > 1) return t("round-of", { round, rounds });
  return t(round < rounds ? "semifinals" : "final");
}

/** @param {PointsRow} row @param {Content} [note] @param {Content} [tool] */
export function pointsRow(row, note, tool) {
  return h("li", { class: isOwn(row) && "own" }, medal(row.place), racerName(row), note, points(row), tool);
}

/** @param {PointsRow} row */
export function points(row) {
  return [
    "buchholz" in row && row.buchholz !== null && h("small.muted", { title: "Buchholz" }, `(${row.buchholz})`),
    h("b.score", {}, row.points),
  ];
}

/** @param {TournamentRow} row */
export function statusNote({ status }) {
  // Only somebody who holds the round up is `waiting`, and the page's word for a waiting racer is "ready".
  const words = {
    waiting: "", ready: t("waiting-status"), playing: t("status-playing"), out: t("status-out"),
    away: t("away-status"), left: t("left-status"),
  };
  return h("small.muted", {}, words[status]);
}

/** @param {Tournament} tournament */
export function pairings(tournament) {
  const heading = roundName(tournament);
  return tournament.phase === "running" && h("section.card.pairings", { "aria-label": heading },
    h("h2", {}, heading),
    h("ul.ranking", {}, tournament.pairings.map(pairing)),
  );
}

/** @param {ShownPairing} pairing */
function pairing({ players, found, winner }) {
  const [first, second] = players.map((it) => h("span.row", {}, it.id === winner && h("b", {}, "✓"), racerName(it)));
  return h("li", { class: players.some(isOwn) && "own" },
    first,
    h("b", {}, found?.join(" : ") ?? "–"),
    second ?? h("span.muted", {}, t("bye")),
  );
}

/** @param {string | null} champion @param {PointsRow[]} rows */
export function podium(champion, rows) {
  return [
    h("h2", { tabindex: -1 }, champion ? t("is-champion", { name: champion }) : t("no-champion")),
    champion && h("ol.podium", {}, rows.slice(0, 3).map(({ place, name }) =>
      h("li", {}, h("bdi", {}, name), medal(place)),
    )),
  ];
}

/** @param {Final} final @param {boolean} isOpen @param {Content} [action] */
export function finalTable({ code, format, table, rounds, at, players, champion, standings }, isOpen, action) {
  const kind = format ? t(format) : t("series-of", { count: rounds });
  return h("details.final", { key: code + at, open: isOpen },
    h("summary", {},
      h("b", {}, h("bdi", {}, champion ?? t("no-champion"))),
      h("p.muted", {}, [code, kind, title(table), t("player-count", { count: players }), dateAndTime(at)].join(" · ")),
    ),
    h("ol.ranking", {}, standings.map((row) => pointsRow(row))),
    unlisted(players, standings),
    action,
  );
}
