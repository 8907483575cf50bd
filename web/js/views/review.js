// A review: the summary, the costliest moves, and only then the whole list.

import { pickMove } from "../actions.js";
import { h } from "../dom.js";
import { inPercent, title } from "../format.js";
import { describePraise, describeSum, moveName, tenths } from "../review-text.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { courseChart } from "./chart.js";
import { lessonView } from "./lesson.js";
import { button, figures } from "./widgets.js";

/** @import {Review, ReviewedMove, ReviewedRound} from "../protocol.js" */

/** A round lists at most this many moves. The figures still count every move. */
const MOST_ROWS = 200;
const COLUMNS = 5;

/** @param {Review} review */
export function reviewView(review) {
  const moves = review.rounds.flatMap((round) => round.moves);
  return h("div.review", { key: "review" },
    summary(review),
    review.lessons.length > 0 && h("section.card.lessons", {},
      h("h2", {}, t("costliest")),
      h("div", {}, review.lessons.map((lesson, index) => lessonView(lesson, index === 0))),
    ),
    moves.length > 1 && h("section.card", {}, h("h2", {}, t("through-the-game")), courseChart(moves)),
    list(review),
  );
}

/** @param {{table: string, whose: string | null}} review */
export function reviewHeader({ table, whose }, score = "") {
  return h("header.row.apart", {},
    h("div.row.wrapping", {},
      h("h1", { tabindex: -1 }, t("review")),
      h("p.muted", {}, title(table)),
      score && h("b", {}, score),
      whose && h("p.whose", {}, t("played-by", { name: whose })),
    ),
    button(t("close"), () => update({ review: null, focus: "main", isNewScreen: true }), { class: "quiet" }),
  );
}

/** @param {Review} review */
function summary(review) {
  const { game, result, par, par_kind, left_out, praise } = review;
  return h("section.card.summary", {},
    reviewHeader(review),
    asSum(review),
    h("p", {}, `${describeSum(review)} ${t(`${par_kind}-par`, { par })}`),
    game === "championship" && result === "abandoned" && h("p.muted", {}, t("rounds-begun")),
    left_out > 0 && h("p.muted", {}, t("unjudged", { count: left_out })),
    praise.length > 0 && h("p.praise", {}, praise.map(describePraise).join(" ")),
  );
}

/**
 * The figures that make up the score. Good luck saves moves, so it is taken away.
 * @param {Review} review
 */
function asSum({ usual, cost, luck, to_go, score }) {
  const term = (/** @type {number} */ figure) => `${figure < 0 ? "−" : "+"} ${tenths(Math.abs(figure))}`;
  /** @type {[string, string][]} */
  const terms = [
    [t("usual"), tenths(usual)],
    [t("cost"), term(cost)],
    [t(luck < 0 ? "bad-luck-term" : "luck"), term(-luck)],
  ];
  if (to_go > 0) terms.push([t("not-played-term"), term(-to_go)]);
  return figures([...terms, [t("score"), `= ${score}`]]);
}

/** @param {Review} review */
function list({ rounds, variant }) {
  const headings = ["#", t("move"), t(variant ? "odds" : "risk"), t("outcome"), t("cost")];
  const unlisted = rounds.reduce((sum, { moves }) => sum + Math.max(moves.length - MOST_ROWS, 0), 0);
  /** @param {ReviewedRound} round @param {number} index */
  const body = ({ score, cost, luck, moves }, index) => {
    const account = `${t("cost")} ${tenths(cost)} · ${t("luck")} ${signed(luck)}`;
    const heading = `${t("round")} ${index + 1}: ${score} · ${account}`;
    return h("tbody", {},
      rounds.length > 1 && h("tr", {}, h("th", { colspan: COLUMNS, scope: "rowgroup" }, heading)),
      moves.slice(0, MOST_ROWS).flatMap(rows),
    );
  };
  return h("section.card.moves", {},
    h("h2", {}, t("all-moves")),
    h("p.muted", {}, t("pick-a-move")),
    h("table", {}, h("thead", {}, h("tr", {}, headings.map((heading) => h("th", {}, heading)))), rounds.map(body)),
    unlisted > 0 && h("p.muted", {}, t("left-out", { count: unlisted })),
  );
}

/**
 * A move's row, and a second row with its lesson if the move is picked.
 * @param {ReviewedMove} move
 */
function rows(move) {
  const { outcome, better, exact } = move;
  const picked = state.picked?.move === move.move && "choice" in state.picked ? state.picked : null;
  return [
    h("tr", { class: picked && "picked", onclick: () => pickMove(move.move) },
      h("td.muted", {}, move.move),
      h("td", {}, h("button.link", { "aria-expanded": String(!!picked) }, moveName(move))),
      h("td", {}, (exact ? "" : "~") + inPercent(move.chance)),
      h("td", {}, outcome === "empty" || outcome === "moved" ? (move.clue ?? "") : h("b", {}, t(outcome))),
      h("td", {},
        better && tenths(move.cost),
        move.wasted && h("small.problem", {}, t("wasted")),
        better && h("small.muted", {}, t("better", { move: moveName(better) })),
      ),
    ),
    picked && h("tr.opened", {}, h("td", { colspan: COLUMNS }, lessonView(picked))),
  ];
}

/** @param {number} figure */
function signed(figure) {
  return (figure > 0 ? "+" : "") + tenths(figure);
}
