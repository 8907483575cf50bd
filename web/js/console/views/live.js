// Everybody who is here, each with their board or their progress.

import { h } from "../../dom.js";
import { title } from "../../format.js";
import { unit } from "../../game-text.js";
import { alphabetical, isFound } from "../../names.js";
import { t } from "../../texts.js";
import { icon, iconButton, searchBox } from "../../views/widgets.js";
import { consoleState, updateConsole } from "../state.js";
import { eventFeed, follow } from "./feed.js";
import { miniature } from "./miniature.js";
import { manageButton } from "./player-dialog.js";
import { hasOwnTournament, tournamentOpener } from "./tournament.js";
import { liveList } from "./widgets.js";

/** @import {Live, LivePlayer} from "../../protocol.js" */

/** @param {Live} live */
export function players(live) {
  const found = live.players.filter(({ player }) => isFound(player.name, consoleState.search));
  const sorted = alphabetical(found, ({ player }) => player.name);
  return h("div.with-stream", {},
    h("section.stack", { "aria-label": t("players") },
      h("header.row.wrapping", {},
        h("h2.wide", {}, t("players"), " ", h("span.muted", {}, live.total)),
        !hasOwnTournament(live) && tournamentOpener(),
        live.pages > 1 && pager(live),
        searchBox(consoleState.search, (search) => updateConsole({ search })),
      ),
      live.total === 0 && h("p.card.nothing", {}, t("host-nobody")),
      liveList("ul.faces", "players", sorted, ({ player }) => player.id, card),
    ),
    eventFeed(live),
  );
}

/** @param {Live} live */
function pager({ page, pages }) {
  return h("div.row", {},
    iconButton("back", t("previous-page"), () => updateConsole({ page: page - 1 }), { disabled: page <= 1 }),
    `${page} / ${pages}`,
    iconButton("next", t("next-page"), () => updateConsole({ page: page + 1 }), { disabled: page >= pages }),
  );
}

/** @param {LivePlayer} livePlayer @param {string} rowId */
function card({ player, picture: board }, rowId) {
  const { id, name, address } = player;
  const play = "to_find" in player ? player : null;
  const game = board ?? play;
  const isFollowed = consoleState.following?.player === id;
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
      board ? miniature(board) : h("span.miniature.veil", {},
        icon(play ? (play.race ? "races" : "challenges") : isWatching ? "watch" : "players"),
        play ? h("b", {}, `${play.found} / ${play.to_find}`) : h("small.muted", {}, idle),
        play && h("progress", { "max": play.to_find, "value": play.found, "aria-label": t("found") }),
      ),
      h("bdi", {}, name),
      h("small.muted", {}, game && [h("span.name", {}, unit(game.table)), h("b", {}, game.score)]),
    ),
    manageButton({ id, name, address, gameId: board?.result ? board.game_id : null, room: play?.race }, rowId),
  ];
}
