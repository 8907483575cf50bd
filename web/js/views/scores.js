// The leaderboard.

import { playBack } from "../actions.js";
import { say } from "../commands.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { t, title } from "../words.js";
import { button, iconButton, medal, pager } from "./parts.js";

/** @import {Table} from "../protocol.js" */

export function scores() {
  const { tables } = state;
  /** @param {Table} table */
  const card = (table) => {
    const game = title(table.table);
    return h("section.card", {},
      h("header.row.apart", {},
        h("h2", {}, game),
        button(t("play"), () => say(table.table), { class: "small", "aria-label": t("play-game", { game }) }),
      ),
      topTen(table),
    );
  };
  return h("div.stack.roomy", { key: "scores" },
    h("header.row.apart", {},
      h("h1", {}, t("scores")),
      h("a", { href: "/scores", target: "_blank" }, t("for-the-wall")),
    ),
    tables?.total === 0 && h("p.card.nothing", {}, t("no-results")),
    h("div.cards", {}, tables?.tables.map(card)),
    pager(tables),
  );
}

/** @param {Table} table */
export function topTen({ entries }) {
  if (entries.length === 0) return h("p.muted", {}, t("no-results"));
  return h("ol.ranking", {}, entries.map(({ rank, game_id, name, score }) =>
    h("li", { class: game_id === state.scene?.game?.id && "own" },
      medal(rank),
      h("bdi.name", {}, name),
      h("b.score", {}, score),
      iconButton("play", t("replay-of", { name }), () => playBack(`replay game ${game_id}`), {
        class: "small quiet",
      }),
    ),
  ));
}
