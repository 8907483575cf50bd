// The leaderboard: the top tens, and the rankings with one row for a player.

import { playBack } from "../actions.js";
import { runOnce } from "../commands.js";
import { h } from "../dom.js";
import { rating, title } from "../format.js";
import { RATED_TABLE, STANDARD_TABLES, isDuel } from "../games.js";
import { openScores } from "../lists.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { button, iconButton, mean, medal, pager, refreshButton, select, switcher, withValue } from "./widgets.js";

/** @import {View} from "../dom.js" */
/** @import {Ranking, Table} from "../protocol.js" */

/** The player id in a row whose pupil the viewer may not see. */
export const UNNAMED_PUPIL = 0;

const LISTS = ["skill", "top-ten", "today", "average", "rating", "bots"];

export function scores() {
  const { list, isChosen } = state.scoresOf;
  // Only the reply tells which list the tab opens with.
  const isAwaited = !isChosen && list === "skill" && !state.ranking;
  return h("div.stack.roomy", { key: "scores" },
    h("header.row", {},
      h("h1.wide", {}, t("scores")),
      h("a", { href: "scores", target: "_blank" }, t("for-the-wall")),
      refreshButton(),
    ),
    switcher(LISTS, list === "skill-bots" ? "bots" : list, (list) => openScores({ list })),
    !isAwaited && (list === "top-ten" ? topTens() : ranking()),
  );
}

function topTens() {
  const { tables } = state;
  /** @param {Table} table */
  const card = (table) => {
    const game = title(table.table);
    return h("section.card", {},
      h("header.row.apart", {},
        h("h2", {}, game),
        button(t("play"), () => runOnce(table.table), { class: "small", "aria-label": t("play-game", { game }) }),
      ),
      topTen(table),
    );
  };
  return h("div.stack", {},
    tables?.total === 0 && h("p.card.nothing", {}, t("no-results")),
    h("div.cards", {}, tables?.tables.map(card)),
    pager(tables),
  );
}

/** @param {Table} table */
export function topTen({ entries }) {
  if (entries.length === 0) return h("p.muted", {}, t("no-results"));
  return h("ol.ranking", {}, entries.map(({ rank, game_id, name, score }) =>
    row(rank, name, h("b.score", {}, score), game_id, game_id === state.viewState?.game?.id),
  ));
}

function ranking() {
  const { ranking, refusal, ownClass, tables, scoresOf: { list, table, isOwnClass } } = state;
  const scored = list === "rating" ? [] : [...STANDARD_TABLES, ...(tables?.tables.map(({ table }) => table) ?? [])];
  const names = new Set([...scored, list === "bots" ? RATED_TABLE : table, table]);
  const onchange = withValue((value) => openScores({ table: value }));
  const toggleClass = () => openScores({ isOwnClass: !isOwnClass });
  const toggleSkill = () => openScores({ list: list === "bots" ? "skill-bots" : "bots" });
  return h("section.card.rankings", {},
    h("div.row", {},
      select(t("variant"), [...names].map((name) => [name, title(name)]), { class: "wide", ".value": table, onchange }),
      list.endsWith("bots") && button(t("by-skill"), toggleSkill, { "aria-pressed": String(list === "skill-bots") }),
      ownClass && button(t("my-class"), toggleClass, { "aria-pressed": String(isOwnClass) }),
    ),
    h("p.muted", {}, t(`${isDuel(table) ? "rating" : list}-about`)),
    refusal && h("p", {}, refusal),
    ranking && rankedPlayers(ranking),
    pager(ranking),
  );
}

/** @param {Ranking} ranking */
function rankedPlayers({ table, ranking, entries }) {
  if (entries.length === 0) return h("p", {}, t("no-results"));
  return h("ol.ranking", {}, entries.map(({ rank, name, player_id, score, margin, provisional, game_id, you }) => {
    const figure = isDuel(table)
      ? h("b.score", {}, rating(score, provisional))
      : ranking === "today" ? h("b.score", {}, score) : mean(score, margin);
    return row(rank, name, figure, player_id === UNNAMED_PUPIL ? null : game_id, you);
  }));
}

/**
 * @param {number} rank @param {string} name @param {View} score
 * @param {number | null} gameId @param {boolean} isOwn
 */
function row(rank, name, score, gameId, isOwn) {
  return h("li", { class: isOwn && "own", "aria-current": isOwn && "true" },
    medal(rank),
    h("bdi.name", {}, name),
    score,
    gameId !== null && iconButton("play", t("replay-of", { name }), () => playBack(`replay game ${gameId}`), {
      class: "small quiet",
    }),
  );
}
