// The first view: the games, the rooms that can be joined, and the news.

import { askCoach } from "../actions.js";
import { runOnce } from "../commands.js";
import { h } from "../dom.js";
import { openTab } from "../lists.js";
import { shownRoom, state, update } from "../state.js";
import { t } from "../texts.js";
import { logInButton } from "./account.js";
import { challengeList } from "./challenges.js";
import { tileLook } from "./field.js";
import { keyButton } from "./identity.js";
import { roomList } from "./races.js";
import { puzzleButton } from "./retry.js";
import { button, iconButton, notice } from "./widgets.js";

/** @import {Kind, Tile} from "../protocol.js" */

const [_, T] = /** @type {const} */ ([null, "treasure"]);

/** @type {Record<Kind["game"], {command: string, picture: (Tile | "diamond" | "guard" | "hunter" | "theirs")[]}>} */
const GAMES = {
  dig: { command: "dig 8 8 10", picture: [0, 1, _, _, _, 0, 1, T, 2, _, 0, 1, 2, T, _] },
  hotcold: { command: "hotcold 10 10 5", picture: [5, _, 3, _, 1, _, 3, 2, 1, T, 5, 4, _, 2, _] },
  championship: { command: "championship dig", picture: [_, _, _, _, T, _, _, T, T, T, T, T, T, T, T] },
  hunt: { command: "hunt", picture: [_, _, _, "guard", _, _, "hunter", _, _, "diamond", _, _, _, _, _] },
  duel: { command: "duel", picture: [1, T, 2, _, _, 1, 2, "theirs", 3, _, _, _, 2, "theirs", T] },
};

const GAME_NAMES = /** @type {Kind["game"][]} */ (Object.keys(GAMES));
const PRACTISED = /** @type {const} */ (["dig", "hotcold", "hunt"]);

export function menu() {
  const { motd, news, offers, invitation } = state;
  const openRaces = state.races?.races.filter(({ phase, locked }) => phase !== "over" && !locked) ?? [];
  const joinable = [...state.tournaments.filter(({ open }) => open), ...openRaces].slice(0, 3);
  const [homework, others] = [offers.filter((offer) => offer.class), offers.filter((offer) => !offer.class)];
  const mayLogIn = !state.viewState?.registered && !state.mustLogIn;
  return h("div.stack.roomy", { key: "menu" },
    state.tab === "menu" && returnNotice(),
    state.leftGameId > 0 && reviewOffer(),
    h("header.hero", {}, h("h1", {}, t("headline")), h("p", {}, motd || t("tagline"))),
    homework.length > 0 && challengeList(homework),
    joinable.length > 0 && h("section.card", { "aria-label": t("open-rooms") }, roomList(joinable)),
    h("div.games", {}, GAME_NAMES.map(gameCard)),
    practiceCard(),
    others.length > 0 && challengeList(others),
    news.length > 0 && h("section.card.news", {},
      h("h2", {}, t("news")),
      h("ul", {}, news.map((item) => h("li", {}, item()))),
    ),
    h("div.row.centred.wrapping", {}, mayLogIn && logInButton(), keyButton()),
    invitation.telnet && h("p.muted.footnote", {},
      t("also-in-a-terminal"), " ", h("code", {}, invitation.ssh ?? invitation.telnet),
    ),
  );
}

/** The notice that leads back to the game or the room that goes on behind the menu. */
function returnNotice() {
  const [activity, room] = [state.viewState?.activity, shownRoom()];
  const back = (/** @type {string} */ label) => button(label, () => openTab("play"), { class: "small primary" });
  if (room) return notice(t("still-in-room", { code: room.code }), back(t("enter")));
  return (activity === "playing" || activity === "duelling") && notice(t("game-goes-on"), back(t("to-game")));
}

function reviewOffer() {
  const review = button(t("review"), () => askCoach(`review game ${state.leftGameId}`), { class: "small" });
  return notice(t("game-left"), review);
}

function practiceCard() {
  /** @param {Kind["game"]} game */
  const start = (game) => button(t(game), () => runOnce(`practice ${GAMES[game].command}`), {
    "aria-label": t("practise-game", { game: t(game) }),
  });
  return h("section.card.practice", {},
    h("div.wide", {}, h("h2", {}, t("practise")), h("p.muted", {}, t("practise-about"))),
    h("div.row.actions", {}, PRACTISED.map(start), state.viewState?.registered && puzzleButton(t("puzzle"))),
  );
}

/** @param {Kind["game"]} game */
function gameCard(game) {
  const start = () => runOnce(GAMES[game].command);
  return h(`section.card.game-card.${game}-card`, {},
    h(`div.picture.${game}`, { "aria-hidden": "true", onclick: start }, GAMES[game].picture.map((tile) => {
      if (tile === "diamond" || tile === "guard" || tile === "hunter") return h(`span.tile.${tile}`);
      if (tile === "theirs") return h("span.tile.treasure.theirs");
      const { text, ...look } = tileLook(tile);
      return h("span.tile", look, text);
    })),
    h("h2", {}, t(game)),
    h("p.muted", {}, t(`${game}-about`)),
    h("div.row", {},
      button(t("play"), start, { class: "primary wide", "aria-label": t("play-game", { game: t(game) }) }),
      iconButton("options", t("options", { game: t(game) }), () => update({ dialog: game, problem: "" })),
    ),
  );
}
