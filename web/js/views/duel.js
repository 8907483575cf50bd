// What a duel adds to a game: the wait, an invitation, the two sides and the result.

import { askCoach, playBack, seekDuel } from "../actions.js";
import { run, runOnce } from "../commands.js";
import { h } from "../dom.js";
import { isGuest, rating, secondsLeft, timeLeft, title } from "../format.js";
import { describeDuelEnding, describeTurn } from "../game-text.js";
import { LEVELS } from "../games.js";
import { openTab } from "../lists.js";
import { isInDuel, state } from "../state.js";
import { t } from "../texts.js";
import { registerOffer } from "./account.js";
import { openDialog } from "./modal.js";
import { button, figures, icon } from "./widgets.js";

/** @import {Duel, DuelRoom, Game, Message, Seeking} from "../protocol.js" */

const SHORT_OF_TIME = 10;

/** @param {Seeking} seeking */
export function waiting({ table, invited }) {
  const bot = (/** @type {typeof LEVELS[number]} */ level) => button(t(level), () => runOnce(`bot ${level}`));
  return h("section.card.seeking", { key: "seeking" },
    h("header.row.apart", {},
      h("p.badge", {}, title(table)),
      button(t("cancel"), () => run("menu"), { class: "quiet" }),
    ),
    h("h1", {}, invited ? t("awaiting", { name: invited }) : t("seeking")),
    h("p.muted", {}, t("duel-rules")),
    h("div.stack", { role: "group", "aria-label": t("or-a-bot") },
      h("h2", {}, t("or-a-bot")),
      h("div.row", {}, LEVELS.map(bot)),
    ),
    h("div.row.centred.wrapping", {},
      !invited && button([icon("players"), t("invite-somebody")], () => openTab("players"), { class: "small" }),
      nameTip(),
    ),
  );
}

export function nameTip() {
  return isGuest(state.viewState?.name ?? "") && button(t("name-tip"), () => openDialog("rename"), { class: "tip" });
}

/** An invitation floats above the page, so that no board moves under a finger. */
export function invitationNotice() {
  const { invited } = state;
  return invited && h("aside.notice.invited.row.wrapping", { "key": invited.player_id, "aria-label": t("duel") },
    h("p.wide", {}, t("invited", { name: invited.name, game: title(invited.table) })),
    button(t("decline"), () => run("duel no"), { class: "small" }),
    button(t("accept"), () => seekDuel(`#${invited.player_id}`), { class: "small primary" }),
  );
}

/**
 * Shows whose turn it is on the other tabs, since the duel's clock keeps running.
 * @param {Message} viewState
 */
export function turnNotice(viewState) {
  const { duel } = viewState;
  if (state.tab === "play" || !duel || !isInDuel()) return null;
  return h("aside.notice.duelling.row", { "class": duel.turn, "aria-label": t("duel") },
    h("p.turn.wide", {}, h("b", {}, describeTurn(viewState, duel)), clock()),
    button([icon("duel"), t("duel")], () => openTab("play"), { class: "small primary" }),
  );
}

function clock() {
  return h("span.clock", { class: secondsLeft() <= SHORT_OF_TIME && "short" }, timeLeft());
}

/** @param {Message} viewState @param {Duel} duel */
export function contenders(viewState, duel) {
  const { found, to_win, opponent, turn, room } = duel;
  /** @param {string} name @param {number} count @param {"yours" | "theirs"} side */
  const contender = (name, count, side) => h(`p.contender.${side}`, { class: turn === side && "to-dig" },
    h("span.tile.treasure", { class: side }),
    h("bdi", {}, name),
    h("b", {}, count),
  );
  return h("div.contenders", { class: room && turn },
    contender(viewState.replay?.name ?? viewState.watching ?? viewState.name, found[0], "yours"),
    contender(opponent, found[1], "theirs"),
    h("p.turn", {},
      h("b", {}, describeTurn(viewState, duel)),
      room && turn && clock(),
      h("span.muted", {}, t("to-win", { count: to_win })),
    ),
  );
}

/** @param {Message} viewState @param {Game} game @param {Duel} duel @param {DuelRoom} room */
export function duelResult({ registered }, { table }, duel, room) {
  const { wins: [own, other], rematch: [isAsked], presence } = room;
  const newOpponent = () => seekDuel(table.replace("duel ", ""));
  const hasLeft = presence === "left";
  const rematch = { "class": !hasLeft && "primary", "aria-pressed": String(isAsked), "disabled": hasLeft };
  return h("section.card.result", { class: duel.result === "won" && "won" },
    h("h2", { tabindex: -1 }, describeDuelEnding(duel)),
    own + other > 1 && h("p", {}, t("duels-won", { own, other })),
    ratingChange(),
    h("p.prospect", {}, state.verdict() || rematchStatus(duel.opponent, room)),
    h("div.row", {},
      button([icon("again"), t("rematch")], () => runOnce("again"), rematch),
      button(t("new-opponent"), newOpponent, { class: hasLeft && "primary" }),
    ),
    h("div.row", {},
      button([icon("hint"), t("review")], () => askCoach("review"), { "aria-busy": String(state.isCoachThinking) }),
      button([icon("play"), t("replay")], () => playBack("replay")),
    ),
    !registered && !room.bot && registerOffer(t("rating-tip")),
  );
}

export function ratingChange() {
  return state.rating && h("div.standing", {}, figures([
    [t("rating"), rating(state.rating.rating, state.rating.provisional)],
    [t("rating-change"), state.rating.change.toLocaleString("en", { signDisplay: "always" })],
    [t("place"), `${state.rating.rank}/${state.rating.of}`],
  ]));
}

/**
 * Says whether a rematch is possible, and who has asked for one.
 * @param {string} name @param {DuelRoom} room
 */
function rematchStatus(name, { presence, rematch: [isAsked, isWanted] }) {
  if (presence !== "here") return t(presence === "away" ? "opponent-away" : "opponent-left", { name });
  return isAsked ? t("rematch-asked", { name }) : isWanted && t("rematch-wanted", { name });
}
