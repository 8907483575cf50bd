// The feed of recent events, for everybody or for the player, game or table that the host follows.

import { h } from "../../dom.js";
import { title } from "../../format.js";
import { resultLabel } from "../../game-text.js";
import { state } from "../../state.js";
import { t } from "../../texts.js";
import { button, icon, select, withValue } from "../../views/widgets.js";
import { consoleState, updateConsole } from "../state.js";
import { manageButton } from "./player-dialog.js";
import { liveList, moves, tableOptions } from "./widgets.js";

/** @import {Live, LiveEvent} from "../../protocol.js" */

const EVENT_TEXTS = {
  connected: "host-connected",
  disconnected: "host-disconnected",
  logged_in: "host-logged-in",
  renamed: "host-renamed",
  started: "host-started",
  slowed: "host-slowed",
};

/** @param {typeof consoleState.following} following */
export function follow(following) {
  updateConsole({ following });
}

/** @param {Live} live */
export function eventFeed({ events, players }) {
  const { following } = consoleState;
  const played = players.flatMap(({ picture }) => picture?.table ?? []);
  const tables = tableOptions(following?.table ? [following.table, ...played] : played);
  const time = new Intl.DateTimeFormat(state.lang, { timeStyle: "medium", hourCycle: "h23" });
  const wanted = events.filter(isFollowed);
  // Each filter has a list of its own, so that the rows of the last are not held in place.
  const list = `events ${following?.label ?? ""}`;
  return h("section.card.stream", { "aria-label": t("host-events") },
    h("header.row.apart", {},
      h("h2", {}, t("host-events")),
      following && !following.table
        ? button([h("bdi.name", {}, following.label), icon("close")], () => follow(null), {
          "class": "tip",
          "aria-label": t("host-unfollow", { name: following.label }),
        })
        : select(t("variant"), [["", t("host-all-games")], ...tables], {
          ".value": following?.table ?? "",
          "onchange": withValue((table) => follow(table ? { table, label: table } : null)),
        }),
    ),
    wanted.length === 0 && h("p.muted", {}, t("host-nothing-yet")),
    liveList("ol", list, wanted, ({ number }) => number, (event, id) => row(event, id, time)),
  );
}

/**
 * Whether an event passes the host's filter. The server filters too, but only from its next answer on.
 * @param {LiveEvent} event
 */
function isFollowed({ player_id, game }) {
  const { player = player_id, game: id = game?.id, table = game?.table } = consoleState.following ?? {};
  return player === player_id && id === game?.id && table === game?.table;
}

/** @param {LiveEvent} event @param {string} rowId @param {Intl.DateTimeFormat} time */
function row(event, rowId, time) {
  const { player_id: id, name, address, game, at } = event;
  const gameId = game?.id ?? 0;
  const label = t("game-id", { id: gameId });
  const isNotable = event.deed === "finished" && event.result === "won";
  const [followPlayer, followGame] = [() => follow({ player: id, label: name }), () => follow({ game: gameId, label })];
  return [
    h("div.wide", { class: isNotable && "notable" },
      h("button.link", { id: `${rowId}-player`, onclick: followPlayer }, h("bdi", {}, name)),
      ` ${describeEvent(event)}`,
      h("small.muted", {},
        time.format(at),
        game && ` · ${title(game.table)}`,
        gameId > 0 && [" · ", h("button", { id: `${rowId}-game`, onclick: followGame }, label)],
      ),
    ),
    manageButton({ id, name, address, gameId: event.deed === "finished" ? gameId : null }, rowId),
  ];
}

/** @param {LiveEvent} event */
function describeEvent(event) {
  const table = event.game?.table ?? "";
  switch (event.deed) {
    case "joined":
      return t("host-joined", { code: event.race });
    case "refused":
      return t("host-refused", { code: event.code });
    case "finished":
      return `${resultLabel(table, event.result)} · ${moves(table, event.score)}`;
    case "moved": {
      const { cell, outcome, clue, score } = event;
      if (!cell) return `· ${moves(table, score)}`;
      const met = outcome && outcome !== "empty" && outcome !== "moved" ? t(outcome) : clue;
      return `· ${cell.join(", ")}${met === null ? "" : ` → ${met}`}`;
    }
    default:
      return t(EVENT_TEXTS[event.deed]);
  }
}
