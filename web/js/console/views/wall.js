// The dialogs for an announcement, and for choosing what the wall shows.

import { h } from "../../dom.js";
import { title } from "../../format.js";
import { t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { button, icon } from "../../views/widgets.js";
import { attempt, run } from "../actions.js";
import { fetchAllPages } from "../lists.js";
import { consoleState } from "../state.js";
import { openForm } from "./dialogs.js";
import { choice } from "./widgets.js";

export function announce() {
  openForm(t("host-announce"), t("send"), ({ text }) => run(`announce ${text}`), () => [
    field(t("host-announcement"), { name: "text", required: true, maxlength: 200, autofocus: true }),
  ]);
}

export function chooseWall() {
  return attempt("wall", async () => {
    const { challenges } = await fetchAllPages("challenges", "challenges", "challenges");
    const { wall = "auto", rooms = [], tournaments = [], duels = [] } = consoleState.live ?? {};
    const options = [
      ["auto", t("host-wall-auto")],
      ["scores", t("host-wall-scores")],
      ...rooms.map(({ code, table }) => [code, `${t("race")} ${code} · ${title(table)}`]),
      ...tournaments.map(({ code, format }) => [code, `${t("tournament")} ${code} · ${t(format)}`]),
      ...duels.map(({ code, names }) => [code, `${t("duel")} ${code} · ${names.join(" – ")}`]),
      ...challenges.map(({ code, table }) => [code, `${t("challenge")} ${code} · ${title(table)}`]),
    ];
    if (!options.some(([value]) => value === wall)) options.push([wall, wall]);
    openForm(t("host-wall"), t("save"), ({ wall }) => run(`wall ${wall}`), () => [
      choice(t("host-wall-shows"), options, { "name": "wall", ".value": wall, "autofocus": true }),
      wallLink(),
    ]);
  });
}

export function wallLink() {
  return h("a.link", { href: "scores", target: "_blank" }, t("host-open-wall"));
}

/** @param {string} code @param {boolean} isThere */
export function wallButton(code, isThere) {
  if (isThere) return h("span.badge.gold", {}, t("host-on-wall"));
  return button([icon("watch"), t("host-to-wall")], () => run(`wall ${code}`), { class: "small" });
}
