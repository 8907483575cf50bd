// What a tournament adds to a room and to a duel: what the player has to do, the table, and the past champions.

import { askCoach, join } from "../actions.js";
import { runOnce } from "../commands.js";
import { h } from "../dom.js";
import { clock, secondsLeft } from "../format.js";
import { openChampions } from "../lists.js";
import { ownRow, state } from "../state.js";
import { t } from "../texts.js";
import { nameTip, ratingChange } from "./duel.js";
import { finalTable, isOwn, pairings, podium, pointsRow, roundName, statusNote } from "./results.js";
import { putOutButton, putOutList } from "./room-controls.js";
import { button, icon, pager, unlisted } from "./widgets.js";

/** @import {Tournament} from "../protocol.js" */

/** @param {Tournament} tournament */
export function roundLine(tournament) {
  const left = clock(secondsLeft(state.roundEndsAt));
  return `${roundName(tournament)} · ${tournament.starts_in === null ? left : t("starts-in", { left })}`;
}

/**
 * The card for a player who has no duel to play. "I am ready" is above all that may come later, and so holds still.
 * @param {Tournament} tournament
 */
export function situation(tournament) {
  const { code, phase, champion, standings, players, open, you_are_awaited, you_may_run } = tournament;
  const [row, lastDuel, isOver] = [ownRow(), state.lastDuel(), phase === "over"];
  const own = row && (isOver ? t("your-place", { place: row.place, of: players }) : prospect(tournament));
  const isTied = champion && standings[0].points === standings[1]?.points;
  return h("section.card.result.between", { key: "situation", class: champion && "won" },
    isOver ? podium(champion, standings) : h("h2", { tabindex: -1 }, roundLine(tournament)),
    own && h("p", {}, h("b", {}, own)),
    isTied && h("p", {}, tournament.format === "swiss" ? t("tie-swiss") : t("tie-roundrobin")),
    you_are_awaited && button(t("ready"), () => runOnce("ready"), { class: "primary ready" }),
    row && !isOver && nameTip(),
    !row && open && button(t("join"), () => join(code)),
    isOver && you_may_run &&
      button([icon("again"), t("next-tournament")], () => runOnce("again"), { class: "primary" }),
    lastDuel && [h("p", {}, lastDuel), ratingChange()],
    h("div.row", {},
      lastDuel && button([icon("hint"), t("review")], () => askCoach("review")),
      isOver && championsButton(),
    ),
  );
}

/** @param {Tournament} tournament */
function prospect({ pairings, starts_in }) {
  const players = pairings.find((it) => it.players.some(isOwn))?.players;
  const opponent = players?.find((it) => !isOwn(it));
  if (ownRow()?.status === "out") return t("you-are-out");
  if (!opponent) return t(players ? "your-bye" : "from-next-round");
  return starts_in !== null && t("you-meet", { name: opponent.name });
}

/** @param {Tournament} tournament */
export function tournamentTables(tournament) {
  const isRunning = tournament.phase === "running";
  return [
    pairings(tournament),
    h("section.card.table", {},
      h("header.row.apart", {}, h("h2", {}, t("standings")), h("small.muted", {}, t("points"))),
      putOutList(tournament),
      h("ol.ranking", {}, tournament.standings.map((row) =>
        pointsRow(row, isRunning && statusNote(row), isRunning && putOutButton(tournament, row)),
      )),
      unlisted(tournament.players, tournament.standings),
    ),
  ];
}

export function championsButton() {
  return button([icon("scores"), t("champions")], () => openChampions());
}

export function champions() {
  const { champions, championsCode, refusal } = state;
  const link = (/** @type {string} */ code) => button(`${t("standings")} ${code}`, () => openChampions(code));
  return h("div.stack.roomy.rankings.narrow", { key: "champions" },
    h("h1", {}, t("champions"), " ", championsCode),
    (refusal || champions?.total === 0) && h("p.card.nothing", {}, refusal || t("no-champions")),
    champions?.champions.map((final) =>
      h("div.card", {}, finalTable(final, !!championsCode, !championsCode && link(final.code))),
    ),
    pager(champions),
  );
}
