// How a race has gone for the player, and where that leaves the series.

import { consult } from "../actions.js";
import { begin } from "../commands.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { t, title } from "../words.js";
import { button, icon, keepsakes } from "./parts.js";

/** @import {Race} from "../protocol.js" */

/** The server tells a racer no more rows than this, and their own. */
const MOST_ROWS = 50;

/** @param {Race} race */
export function raceResult(race) {
  if (race.phase === "running") {
    return h("section.card.result", {}, h("h2", { tabindex: -1 }, t("waiting-for-others")));
  }
  const { standings, racers } = race.last_race ?? race;
  const place = standings.find(({ you }) => you)?.place;
  const { game, activity } = state.scene ?? {};
  const mayReopen = race.phase === "over" && (activity === "racing" || race.you_may_run);
  return h("section.card.result", { class: place === 1 && "won" },
    h("h2", { tabindex: -1 }, place ? t("your-place", { place, of: racers }) : t("race-over")),
    race.overall.length > 0 && series(race),
    race.last_race && h("p.muted", {}, t("up-next", { game: title(race.table) })),
    mayReopen && h("div.row", {},
      button([icon("again"), t("rematch")], () => begin("again"), { class: "primary" }),
      place && button([icon("hint"), t("review")], () => consult("review")),
    ),
    keepsakes(game?.score ? game.id : null),
  );
}

/** @param {Race} race */
function series({ overall }) {
  const [{ name, points }] = overall;
  const place = overall.find(({ you }) => you)?.place;
  const of = overall.length < MOST_ROWS ? overall.length : Math.max(state.entrants, overall.length, place ?? 0);
  return h("div.series", {},
    place && h("p", {}, h("b", {}, t("your-overall", { place, of }))),
    h("p", {}, t("leader", { name, points })),
  );
}
