// A line through a player's latest scores.

import { h } from "../dom.js";
import { t } from "../words.js";

/**
 * @param {number[]} scores two or more, the oldest first
 * @param {number | null} average
 */
export function chart(scores, average) {
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const y = (/** @type {number} */ score) => (most > least ? (100 * (most - score)) / (most - least) : 50);
  const points = scores.map((score, index) => `${(100 * index) / (scores.length - 1)} ${y(score)}`);
  const line = `M${points.join("L")}`;
  const picture = { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img" };
  return h("figure.chart", {},
    h("div.scale", { "aria-hidden": "true" }, [...new Set([most, least])].map((score) => h("span", {}, score))),
    h("svg", { ...picture, "aria-label": t("recent-scores", { scores: scores.join(", ") }) },
      h("path.area", { d: `${line}V108H0z` }),
      average !== null && h("path.mean", { d: `M0 ${y(average)}H100` }),
      h("path.line", { d: line }),
      // A stroke of no length stays round, however the picture is stretched.
      h("path.dots", { d: points.map((point) => `M${point}h0`).join("") }),
    ),
    h("figcaption.muted", {}, t("lower-is-better")),
  );
}
