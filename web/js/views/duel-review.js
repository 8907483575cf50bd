// A duel's review: the dig at which it turned, the chance to win through it, and every dig.

import { pickMove } from "../actions.js";
import { h } from "../dom.js";
import { inPercent } from "../format.js";
import { describeDuelLesson } from "../review-text.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { winChart } from "./chart.js";
import { boardBefore } from "./lesson.js";
import { reviewHeader } from "./review.js";

/** @import {DuelDig, DuelLesson, DuelReview} from "../protocol.js" */

/** @param {DuelReview} review */
export function duelReviewView(review) {
  const { whose, found, digs, left_out, turning } = review;
  const course = whose ? t("named-through-the-duel", { name: whose }) : t("through-the-duel");
  const headings = ["#", "", t("dug"), t("odds"), t("outcome"), t("chance-to-win")];
  return h("div.review", { key: "review" },
    h("section.card.summary", {},
      reviewHeader(review, found.join(" : ")),
      h("h2", {}, turning ? t("turned-at", { number: turning.move }) : t("never-turned")),
      turning && lesson(turning, whose),
    ),
    digs.length > 1 && h("section.card", {}, h("h2", {}, course), winChart(course, digs, turning?.move)),
    h("section.card.moves", {},
      h("h2", {}, t("all-moves")),
      h("p.muted", {}, t("pick-a-move")),
      h("table", {},
        h("thead", {}, h("tr", {}, headings.map((heading) => h(heading ? "th" : "td", {}, heading)))),
        h("tbody", {}, digs.flatMap((dig) => rows(dig, whose, headings.length))),
      ),
      left_out > 0 && h("p.muted", {}, t("left-out", { count: left_out })),
    ),
  );
}

/** @param {DuelLesson} lesson @param {string | null} whose */
function lesson(lesson, whose) {
  const { move, game, row, col, better } = lesson;
  return h("div.lesson", {},
    h("p", {}, describeDuelLesson(lesson, whose)),
    boardBefore(game, move, { own: [row, col], better }, t("dug")),
  );
}

/** @param {DuelDig} dig @param {string | null} whose @param {number} colspan */
function rows({ move, turn, row, col, clue, chance, chance_to_win }, whose, colspan) {
  const picked = state.picked?.move === move && "turn" in state.picked ? state.picked : null;
  return [
    h("tr", { class: picked && "picked", onclick: () => pickMove(move) },
      h("td.muted", {}, move),
      h("td", {}, turn === "yours" ? h("bdi", {}, whose ?? t("you")) : t("the-other")),
      h("td", {}, h("button.link", { "aria-expanded": String(!!picked) }, `${row},${col}`)),
      h("td", {}, inPercent(chance)),
      h("td", {}, clue ?? h("b", {}, t("treasure"))),
      h("td", {}, inPercent(chance_to_win[1])),
    ),
    picked && h("tr.opened", {}, h("td", { colspan }, lesson(picked, whose))),
  ];
}
