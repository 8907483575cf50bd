// Who is here, and what they are doing.

import { seekDuel, watch } from "../actions.js";
import { h } from "../dom.js";
import { title } from "../format.js";
import { isCrowded, openHistory } from "../lists.js";
import { alphabetical, isFound } from "../names.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { iconButton, pager, refreshButton, searchBox } from "./widgets.js";

/** @import {Player} from "../protocol.js" */

const ROWS_A_PAGE = 50;

export function players() {
  const { players, search } = state;
  const found = alphabetical(players?.players.filter(({ name }) => isFound(name, search)) ?? [], ({ name }) => name);
  const pages = Math.ceil(found.length / ROWS_A_PAGE) || 1;
  const page = Math.min(state.page, pages);
  const shown = found.slice((page - 1) * ROWS_A_PAGE, page * ROWS_A_PAGE);
  return h("div.stack.roomy.narrow", { key: "players" },
    h("h1", {}, t("players"), " ", h("span.muted", {}, players?.total)),
    h("div.row", {}, searchBox(search, (search) => update({ search, page: 1 })), isCrowded() && refreshButton()),
    players && h("section.card", {},
      shown.length > 0 ? h("ul.listing.present", {}, shown.map(row)) : h("p", { role: "status" }, t("nobody-found")),
    ),
    pager({ page, pages }, (page) => update({ page })),
  );
}

/** @param {Player} player */
function row(player) {
  const { id, name, you } = player;
  const race = "race" in player && player.race;
  const follow = () => watch(race || `#${id}`);
  return h("li", { key: id },
    h("div.wide", {},
      h("p", {}, h("b", {}, h("bdi", {}, name)), " ", h("small.muted", {}, you ? t("you") : `#${id}`)),
      h("p.muted", {}, race && `${t("race")} ${race} · `, doing(player)),
    ),
    !you && iconButton("watch", t("watch-name", { name }), follow),
    !you && !race && iconButton("duel", t("duel-name", { name }), () => seekDuel(`#${id}`)),
    iconButton("history", t("history-of", { name }), () => openHistory(you ? null : { id, name })),
  );
}

/** @param {Player} player */
function doing(player) {
  if (player.activity === "duelling") {
    const { table, code, treasures_found: found } = player;
    const game = title(table);
    return found ? t("is-duelling", { game, code, own: found[0], other: found[1] }) : t("seeks-duel", { game });
  }
  if ("table" in player) return `${title(player.table)} · ${player.found}/${player.to_find} ${t("found")}`;
  return t(player.activity === "menu" ? "at-menu" : "is-watching");
}
