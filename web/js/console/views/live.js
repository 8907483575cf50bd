// Everybody who is here, each with their board or their progress.

import { h } from "../../dom.js";
import { icon, iconButton } from "../../views/parts.js";
import { unit } from "../../wording.js";
import { t, title } from "../../words.js";
import { alphabetical } from "../lists.js";
import { change, desk } from "../state.js";
import { liveList, withValue } from "./parts.js";
import { personButton } from "./person.js";
import { picture } from "./picture.js";
import { follow, stream } from "./stream.js";

/** @import {Live, LivePlayer} from "../../protocol.js" */

/** @param {Live} live */
export function players(live) {
  const found = live.players.filter(({ player }) => folded(player.name).includes(folded(desk.search)));
  const sorted = alphabetical(found, ({ player }) => player.name);
  return h("div.with-stream", {},
    h("section.stack", { "aria-label": t("players") },
      h("header.row", {},
        h("h2.wide", {}, t("players"), " ", h("span.muted", {}, live.total)),
        live.pages > 1 && pager(live),
        h("input.search", {
          "type": "search",
          "aria-label": t("host-search"),
          "placeholder": t("host-search"),
          ".value": desk.search,
          "oninput": withValue((search) => change({ search })),
        }),
      ),
      live.total === 0 && h("p.card.nothing", {}, t("host-nobody")),
      liveList("ul.faces", "players", sorted, ({ player }) => player.id, card),
    ),
    stream(live),
  );
}

/**
 * Without case and accents.
 * @param {string} text
 */
function folded(text) {
  return text.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
}

/** @param {Live} live */
function pager({ page, pages }) {
  return h("div.row", {},
    iconButton("back", t("previous-page"), () => change({ page: page - 1 }), { disabled: page <= 1 }),
    `${page} / ${pages}`,
    iconButton("next", t("next-page"), () => change({ page: page + 1 }), { disabled: page >= pages }),
  );
}

/** @param {LivePlayer} livePlayer @param {string} rowId */
function card({ player, picture: board }, rowId) {
  const { id, name, address } = player;
  const play = "to_find" in player ? player : null;
  const game = board ?? play;
  const isFollowed = desk.following?.player === id;
  const props = {
    "id": `${rowId}-face`,
    "class": board?.result === "won" && "has-won",
    "title": game ? `${name} · ${title(game.table)}` : name,
    "aria-pressed": String(isFollowed),
    "onclick": () => follow(isFollowed ? null : { player: id, label: name }),
  };
  const isWatching = player.activity === "watching";
  const idle = t(isWatching ? "is-watching" : player.activity === "duelling" ? "duel" : "at-menu");
  return [
    h("button.face", props,
      board ? picture(board) : h("span.miniature.veil", {},
        icon(play ? (play.race ? "races" : "challenges") : isWatching ? "watch" : "players"),
        play ? h("b", {}, `${play.found} / ${play.to_find}`) : h("small.muted", {}, idle),
        play && h("progress", { "max": play.to_find, "value": play.found, "aria-label": t("found") }),
      ),
      h("bdi", {}, name),
      h("small.muted", {}, game && [h("span.name", {}, unit(game.table)), h("b", {}, game.score)]),
    ),
    personButton({ id, name, address, gameId: board?.result ? board.game_id : null, room: play?.race }, rowId),
  ];
}
