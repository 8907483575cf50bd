// The player's progress in each table.

import { reviewMove } from "../actions.js";
import { h } from "../dom.js";
import { decimal, rating, title } from "../format.js";
import { openHistory, openTab } from "../lists.js";
import { mistakeName } from "../review-text.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { registerOffer } from "./account.js";
import { costChart, scoreChart } from "./chart.js";
import { skill } from "./cost.js";
import { puzzleButton } from "./retry.js";
import { button, figures, pager, switcher } from "./widgets.js";

/** @import {Mistake, OwnTable, Place, TableStanding} from "../protocol.js" */

export function me() {
  const { me, mustLogIn } = state;
  return h("div.stack.roomy.narrow", { key: "me" },
    ownViews(),
    me && h("header.row.apart.titled", {},
      h("div.naming", {},
        h("h1", {}, h("bdi", {}, state.viewState?.name)),
        me.class && h("span.badge", {}, t("class", { name: me.class })),
        me.program && h("span.badge", {}, t("bot")),
      ),
      me.registered && figures([[t("streak"), me.streak]]),
    ),
    !state.viewState?.registered && !mustLogIn && registerOffer(t("register-about")),
    me?.total === 0 && h("p.card.nothing", {}, t("no-games")),
    me?.mistake && commonestMistake(me.mistake),
    h("div.cards", {}, me?.tables.map(card)),
    pager(me),
  );
}

export function ownViews() {
  const choose = (/** @type {string} */ view) => (view === "history" ? openHistory(null) : openTab("me"));
  return switcher(["progress", "history"], state.tab === "me" ? "progress" : "history", choose);
}

/** @param {Mistake} mistake */
function commonestMistake({ kind, times, game_id: id, move: number }) {
  return h("section.card.mistake", {},
    h("p", {}, t("commonest", { mistake: mistakeName(kind), times })),
    h("div.row.wrapping", {},
      puzzleButton(t("try-puzzle"), true),
      button(t("see-move", { id, number }), () => reviewMove(id, number)),
    ),
  );
}

/** @param {OwnTable} table */
function card(table) {
  const costs = table.costs.map(({ cost, given_up }) => (given_up ? null : cost));
  const scores = table.recent.map((score, index) => (table.recent_given_up[index] ? null : score));
  return h("section.card", {},
    h("header.row.apart", {},
      h("h2", {}, title(table.table)),
      h("small.muted", {}, t("games", { count: table.games })),
    ),
    skill(table),
    costs.length > 1 && costChart(costs, table.skill, table.trend),
    standing(table),
    scores.length > 1 && scoreChart(scores, table.average),
  );
}

/** @param {TableStanding} position */
export function standing(position) {
  const { best, today, average, average_place, games_needed, rating_place } = position;
  const place = (/** @type {Place} */ { rank, of }) => `${rank}/${of}`;
  /** @type {[string, string | number][]} */
  const facts = [];
  if (best !== null) facts.push([t("best"), best]);
  if (today) facts.push([t("place-today"), place(today)]);
  if (average !== null) facts.push([t("average"), decimal(average)]);
  if (average_place) facts.push([t("by-average"), place(average_place)]);
  if (position.rating !== null) facts.push([t("rating"), rating(position.rating, position.provisional)]);
  if (rating_place) facts.push([t("by-rating"), place(rating_place)]);
  return h("div.stack.standing", {},
    facts.length > 0 && figures(facts),
    !!games_needed && h("p.muted", {}, t("games-needed", { count: games_needed })),
  );
}
