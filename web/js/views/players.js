// Who is here, and what they are doing.

import { seekDuel, watch } from "../actions.js";
import { h } from "../dom.js";
import { title } from "../format.js";
import { openHistory } from "../lists.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { iconButton, pager } from "./widgets.js";

/** @import {Player} from "../protocol.js" */

export function players() {
  const { players } = state;
  return h("div.stack.roomy.narrow", { key: "players" },
    h("h1", {}, t("players"), " ", h("span.muted", {}, players?.total)),
    players && h("section.card", {}, h("ul.listing.present", {}, players.players.map(row))),
    pager(players),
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
