// What has just happened, for everybody or for whom and what the host follows.

import { h } from "../../dom.js";
import { state } from "../../state.js";
import { button, icon, select } from "../../views/parts.js";
import { endingOf } from "../../wording.js";
import { t, title } from "../../words.js";
import { change, desk } from "../state.js";
import { liveList, moves, tableOptions, withValue } from "./parts.js";
import { personButton } from "./person.js";

/** @import {Live, LiveEvent} from "../../protocol.js" */

const DEEDS = {
  connected: "host-connected",
  disconnected: "host-disconnected",
  logged_in: "host-logged-in",
  renamed: "host-renamed",
  started: "host-started",
};

/** @param {typeof desk.following} following */
export function follow(following) {
  change({ following });
}

/** @param {Live} live */
export function stream({ events, players }) {
  const { following } = desk;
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
 * The server filters too, but only from its next answer on.
 * @param {LiveEvent} event
 */
function isFollowed({ player_id, game }) {
  const { player = player_id, game: id = game?.id, table = game?.table } = desk.following ?? {};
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
      ` ${deed(event)}`,
      h("small.muted", {},
        time.format(at),
        game && ` · ${title(game.table)}`,
        gameId > 0 && [" · ", h("button", { id: `${rowId}-game`, onclick: followGame }, label)],
      ),
    ),
    personButton({ id, name, address, gameId: event.deed === "finished" ? gameId : null }, rowId),
  ];
}

/** @param {LiveEvent} event */
function deed(event) {
  const table = event.game?.table ?? "";
  switch (event.deed) {
    case "joined":
      return t("host-joined", { code: event.race });
    case "finished":
      return `${endingOf(table, event.result)} · ${moves(table, event.score)}`;
    case "moved": {
      const { cell, outcome, clue, score } = event;
      if (!cell) return `· ${moves(table, score)}`;
      const met = outcome && outcome !== "empty" && outcome !== "moved" ? t(outcome) : clue;
      return `· ${cell.join(", ")}${met === null ? "" : ` → ${met}`}`;
    }
    default:
      return t(DEEDS[event.deed]);
  }
}
