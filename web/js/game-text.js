// Puts moves, results, hints and news into words. The page words them from their data, so that it can do so again in
// another language.

import { inPercent, title } from "./format.js";
import { isDuel } from "./games.js";
import { t } from "./texts.js";

/** @import {Duel, EventData, Game, Hint, Message, MoveResult, Odds, PastGame} from "./protocol.js" */

const LIKELIEST_CELLS = 3;

/** @param {MoveResult} met @param {Game} game after the move */
export function describeMove({ outcome, row, col, clue = 0, diamond = 0 }, game) {
  const cell = `${row},${col}`;
  switch (outcome) {
    case "treasure": return t("met-treasure");
    case "empty": return t("met-nothing", { row, col, clue });
    case "diamond": return t("met-diamond", { number: diamond });
    case "moved": return "";
  }
  if (game.result) return t("met-last-guard", { cell });
  const caught = t("met-guard", { cell });
  return !game.variant && game.lives === 0 ? `${caught} ${t("last-life")}` : caught;
}

/**
 * Describes the board for a screen reader.
 * @param {Message} viewState @param {Game} game @param {Game | null} [before] the game before the last move
 */
export function describeBoard(viewState, game, before) {
  if (viewState.duel) return `${viewState.duel.found.join(" : ")}. ${describeTurn(viewState, viewState.duel)}.`;
  if (!game.variant) {
    const [row, col] = game.hunter;
    const distances = game.distances.map((steps) => steps ?? t("found")).join(", ");
    return `${t("cell", { row, col })}. ${t("distances")}: ${distances}.`;
  }
  const isNext = before?.id === game.id && before.round === game.round && before.score + 1 === game.score;
  const count = isNext ? openCells(game) - openCells(before) : 0;
  const figures = `${t("digs")} ${game.score}, ${t("left")} ${game.left}.`;
  return count > 1 && !game.result ? `${t("opened", { count })} ${figures}` : figures;
}

/** @param {Game} game */
function openCells(game) {
  return game.variant ? game.board.flat().filter((tile) => tile !== null && tile !== "mark").length : 0;
}

/** @param {Game} game one that has ended */
export function describeEnding({ variant, result }) {
  return t(variant ? "field-won" : result === "won" ? "hunt-won" : "hunt-lost");
}

/**
 * Returns the word for what a table's score counts.
 * @param {string} table
 */
export function unit(table) {
  return t(table === "hunt" ? "steps" : isDuel(table) ? "treasures" : "digs");
}

/**
 * Says briefly how a game has ended, for a row in a list.
 * @param {string} table @param {PastGame["result"] | null} result
 */
export function resultLabel(table, result) {
  if (result === "won" && isDuel(table)) return t("duel-won");
  const status = result === "won" || result === "lost" ? result : "unfinished";
  return t(`${status}-status`);
}

/** @param {MoveResult} met @param {string} name */
export function describeOpponentDig({ row, col, clue }, name) {
  const cell = `${row},${col}`;
  return clue === undefined ? t("their-treasure", { name, cell }) : t("their-miss", { name, cell, clue });
}

/** @param {Message} viewState @param {Duel} duel */
export function describeTurn({ name: own, watching, replay }, { turn, result, opponent, room }) {
  if (turn && room) return t(turn === "yours" ? "your-turn" : "opponents-turn");
  const name = turn === "yours" || result === "won" ? (replay?.name ?? watching ?? own) : opponent;
  return t(turn ? "their-turn" : "winner", { name });
}

/** @param {Duel} duel the player's own duel, which has ended */
export function describeDuelEnding({ result, opponent: name, room }) {
  const isWon = result === "won";
  if (room?.cause === "time") return t(isWon ? "won-by-time" : "lost-by-time", { name });
  if (room?.cause === "limit") return t(isWon ? "won-by-limit" : "lost-by-limit", { name });
  if (room?.cause === "left") return t(isWon ? "won-by-leaving" : "lost-by-leaving", { name });
  return t(isWon ? "won-by-treasures" : "lost-by-treasures", { name });
}

/** @param {Hint} hint */
export function hintedMove({ direction, row, col }) {
  const move = direction ? t(`${direction}-step`) : `${row}, ${col}`;
  return t("hinted", { move });
}

/** @param {Hint & {clue?: number[], diamond?: number}} hint @param {Game} game */
export function hintReason({ why, chance, exact, clue = [0, 0], diamond = 0 }, game) {
  const odds = exact ? inPercent(chance) : t("estimate", { odds: inPercent(chance) });
  const shows = game.variant ? String(game.board[clue[0]][clue[1]]) : "";
  return t(`${why}-why`, { odds, diamond, shows, clue: clue.join(",") });
}

/** @param {Odds} odds @param {Game} game */
export function describeOdds({ exact }, { variant }) {
  return t(!variant ? "odds-hunt" : exact ? "odds-exact" : "odds-estimated");
}

/** @param {Odds} odds */
export function likeliestCells({ chances }) {
  const all = chances.flatMap((cells, row) => cells.flatMap((chance, col) => (chance ? { row, col, chance } : [])));
  const best = all.sort((a, b) => b.chance - a.chance).slice(0, LIKELIEST_CELLS);
  const cells = best.map(({ row, col, chance }) => `${t("cell", { row, col })} (${inPercent(chance)})`).join("; ");
  return cells && t("likeliest", { cells });
}

/** @param {EventData["first_place" | "race_open" | "tournament_open" | "announcement"]} news */
export function describeNews(news) {
  if (news.event === "announcement") return t("news-announcement", { text: news.message });
  const { name } = news;
  // No player can take this name.
  const isHost = name === "host";
  if (news.event === "tournament_open") {
    const [format, code] = [t(news.format), news.code];
    return isHost ? t("news-host-tournament", { format, code }) : t("news-tournament", { name, format, code });
  }
  const game = title(news.table);
  if (news.event === "first_place") return t("news-first-place", { name, game, score: news.score });
  if (isHost) return t("news-host-race", { game, code: news.code });
  return t("news-race", { name, game, code: news.code });
}
