// A board and what stands around it, whether it is played, raced, watched or replayed.

import { askCoach, playBack } from "../actions.js";
import { tryChallenge } from "../challenges.js";
import { exclusively, run, runOnce } from "../commands.js";
import { h } from "../dom.js";
import { timeLeft, title } from "../format.js";
import { describeEnding } from "../game-text.js";
import { openChallenge } from "../lists.js";
import { isInDuel, state, update } from "../state.js";
import { t } from "../texts.js";
import { registerOffer } from "./account.js";
import { sharing, triesTable } from "./challenge.js";
import { challengeTitle } from "./challenges.js";
import { advice, coachButtons } from "./coach.js";
import { gameCost } from "./cost.js";
import { contenders, duelResult } from "./duel.js";
import { field } from "./field.js";
import { distances, hunt, stepButtons } from "./hunt.js";
import { standing } from "./me.js";
import { raceResult, removalNotice } from "./race-result.js";
import { replayControls } from "./replay.js";
import { secondTry } from "./retry.js";
import { roomControls } from "./room-controls.js";
import { topTen } from "./scores.js";
import { standings } from "./standings.js";
import { roundLine, situation, tournamentTables } from "./tournament.js";
import { button, figures, gameReference, icon } from "./widgets.js";

/** @import {Challenge, Game, Message} from "../protocol.js" */

/** @param {Message} viewState @param {Game} current */
export function gameView(viewState, current) {
  const game = state.finishedRound ?? current;
  const { activity, race, replay, duel } = viewState;
  const tournament = replay ? null : viewState.tournament;
  const isOwn = activity === "playing" || activity === "ended";
  const isLive = (viewState.to_move || isInDuel()) && game === current;
  // The top ten that has the new result comes only once the name is given.
  const showsTable = isOwn && !isTry() && viewState.question !== "name";
  const table = showsTable && state.topTen?.table === game.table ? state.topTen : null;
  return h("div.game", { key: "game" },
    h("section.card.stage", { class: duel ? "for-duel" : game.variant ? "for-field" : "for-hunt" },
      h("header", {},
        h("div.naming", {}, h("h1", {}, title(game.table)), badge(viewState, current)),
        !duel && figures(facts(viewState, game)),
      ),
      duel && contenders(viewState, duel),
      !game.variant && distances(game),
      game.variant ? field(game, isLive) : hunt(game, isLive),
      h("p.status", { "aria-hidden": "true" }, state.status()),
      replay && replayControls(replay),
      toolbar(viewState, game),
    ),
    h("div.side", {},
      isOwn && secondTry(),
      !!race && removalNotice(race),
      activity === "ended" && result(game),
      tournament
        ? !isInDuel() && situation(tournament)
        : duel?.result && duel.room && duelResult(viewState, game, duel, duel.room),
      activity === "ended" && state.tried && challengeTable(state.tried),
      activity === "racing" && race && !viewState.to_move && raceResult(race),
      isOwn && advice(current),
      activity === "racing" && race && roomControls(race),
      activity === "racing" && race && standings(race),
      tournament && roomControls(tournament),
      tournament && !isInDuel() && tournamentTables(tournament),
      !game.result && race?.phase !== "over" && rules(game, viewState),
      table && h("section.card", {}, h("h2", {}, t("top-ten")), topTen(table)),
      state.earlierCost && h("p.muted.footnote", {}, state.earlierCost),
    ),
  );
}

function isTry() {
  return state.stakes === "challenge";
}

/** @param {Message} viewState @param {Game} game */
function badge({ activity, replay, watching, race, tournament, duel }, { ranked }) {
  if (replay) return h("p.badge", {}, t("replay-of", { name: replay.name }));
  if (watching) return h("p.badge", {}, t("watching", { name: watching }));
  if (tournament) return h("p.badge", {}, isInDuel() ? roundLine(tournament) : `${t("tournament")} ${tournament.code}`);
  if (race) return h("p.badge", {}, `${t("race")} ${race.code}`);
  if (duel?.room) return h("p.badge", { class: duel.room.rated && "gold" }, t(duel.room.rated ? "rated" : "unrated"));
  if (isTry()) return h("p.badge.gold", {}, tryLabel());
  const unranked = state.stakes === "unstored" ? "unstored" : "as-practice";
  return activity === "playing" && h("p.badge", { class: ranked && "gold" }, t(ranked ? "ranked" : unranked));
}

function tryLabel() {
  const { tried, trying } = state;
  const challenge = tried ?? trying;
  if (!challenge) return t("challenge");
  const { games, your_games } = challenge;
  // The count is of the games that have ended.
  return games ? t("next-board", { number: tried ? your_games : your_games + 1, games }) : t("one-try");
}

/** @param {Message} viewState @param {Game} game */
function facts({ race }, game) {
  /** @type {[string, string | number][]} */
  const facts = [[t(game.variant ? "digs" : "steps"), game.variant ? game.digs : game.score]];
  facts.push([t("left"), game.left]);
  if (!game.variant) facts.push([t("lives"), game.lives]);
  if (game.round) facts.push([t("round"), `${game.round}/${game.rounds}`], [t("total"), game.score]);
  if (race?.phase === "running") {
    if (race.place) facts.push([t("place"), `${race.place}/${race.racers}`]);
    facts.push([t("time-left"), timeLeft()]);
  }
  return facts;
}

/** @param {Message} viewState @param {Game} game */
function toolbar({ activity, to_move, tournament }, game) {
  const { isMarking } = state;
  const toggleMarking = () => update({ isMarking: !isMarking });
  const isReplay = activity === "replaying";
  const isOwn = activity === "playing" || activity === "ended" || activity === "duelling";
  const exit = isReplay ? "close" : tournament ? "leave" : isInDuel() ? "give-up" : isOwn ? "menu" : "leave";
  return h("div.toolbar", {},
    (to_move || isInDuel()) && (game.variant
      ? button([icon("close"), t("mark")], toggleMarking, { "aria-pressed": String(isMarking) })
      : stepButtons()),
    activity === "playing" && !isTry() && coachButtons(),
    isReplay && !state.isReplaySecret && reviewButton(),
    button(t(exit), () => run(isReplay ? "stop" : "menu"), { class: "quiet exit" }),
  );
}

/** @param {Game} game */
function result(game) {
  const isWon = game.result === "won";
  const { tried, registerTip } = state;
  const verdict = state.verdict();
  const isSecret = isTry() && (tried?.secret ?? !state.sameBoard);
  return h("section.card.result", { class: isWon && "won" },
    h("h2", { tabindex: -1 }, describeEnding(game)),
    isWon && figures([[t(game.variant ? "digs" : "steps"), game.score]]),
    game.variant && game.round_scores && h("p", {}, t("round-scores", { scores: game.round_scores.join(" + ") })),
    verdict && h("p", {}, verdict),
    !!tried?.games && nextBoard(tried, tried.games),
    state.standing && standing(state.standing),
    tried && sharing(tried),
    !isTry() && button([icon("again"), t("again")], () => runOnce("again"), { class: "primary" }),
    h("div.row", {},
      !isSecret && !state.retrying && !state.compared && reviewButton(),
      button([icon("play"), t("replay")], () => playBack("replay", isSecret)),
    ),
    isSecret && h("p.muted", {}, t("still-secret")),
    // The cost comes a moment after the rest, so it goes below the buttons, which then do not move.
    gameCost(game),
    registerTip && registerOffer(registerTip.name ? t("keep-name", { name: registerTip.name }) : t("register-about")),
    gameReference(state.gameId),
  );
}

/** @param {Challenge} challenge @param {number} games */
function nextBoard({ code, your_games, seconds_left }, games) {
  return [
    h("p", {}, t("next-board", { number: your_games, games })),
    your_games < games && seconds_left > 0 &&
      button(t("next-game"), () => exclusively(() => tryChallenge(code)), { class: "primary" }),
  ];
}

/** @param {import("../messages.js").ChallengeInfo} challengeInfo */
function challengeTable(challengeInfo) {
  return h("section.card.standings-of-try", {},
    h("header.row.apart", {},
      h("h2", {}, challengeTitle(challengeInfo)),
      button(t("standings"), () => openChallenge(challengeInfo.code), { class: "small" }),
    ),
    triesTable(challengeInfo),
  );
}

function reviewButton() {
  return button([icon("hint"), t("review")], () => askCoach("review"), {
    "aria-busy": String(state.isCoachThinking),
  });
}

/** @param {Game} game @param {Message} viewState */
function rules({ variant }, { to_move, trail_on, duel }) {
  return h("section.card", {},
    h("h2", {}, t("how-to-play")),
    h("p", {}, t(`${duel ? "duel" : (variant ?? "hunt")}-rules`)),
    (to_move || isInDuel()) && h("p.muted", {}, t(variant ? "field-controls" : "hunt-controls")),
    !variant && button(t("trail"), () => run(`trail ${trail_on ? "off" : "on"}`), { "aria-pressed": String(trail_on) }),
  );
}
