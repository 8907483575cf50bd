// How a race has gone for the player, and where that leaves the series.

import { askCoach } from "../actions.js";
import { runOnce } from "../commands.js";
import { h } from "../dom.js";
import { title } from "../format.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { gameCost } from "./cost.js";
import { podium } from "./results.js";
import { button, gameReference, icon, notice } from "./widgets.js";

/** @import {Race} from "../protocol.js" */

/** The server sends a racer at most this many rows, and their own. */
const MOST_ROWS = 50;

/** @param {Race} race */
export function removalNotice(race) {
  return race.your_result_removed && notice(t("result-removed"), null);
}

/** @param {Race} race */
export function raceResult(race) {
  const { game, activity } = state.viewState ?? {};
  if (race.phase === "running") {
    const heading = h("h2", { tabindex: -1 }, t("waiting-for-others"));
    return !!race.place && h("section.card.result", {}, heading, gameCost(game));
  }
  const { standings, racers } = race.last_race ?? race;
  const place = standings.find(({ you }) => you)?.place;
  const mayReopen = race.phase === "over" && (activity === "racing" || race.you_may_run);
  return h("section.card.result", { class: (race.finished ? race.champion : place === 1) && "won" },
    race.finished
      ? podium(race.champion, race.overall)
      : h("h2", { tabindex: -1 }, place ? t("your-place", { place, of: racers }) : t("race-over")),
    race.overall.length > 0 && series(race),
    race.last_race && h("p.muted", {}, t("up-next", { game: title(race.table) })),
    mayReopen && h("div.row", {},
      (!race.finished || race.you_may_run) &&
        button([icon("again"), t("rematch")], () => runOnce("again"), { class: "primary" }),
      place && button([icon("hint"), t("review")], () => askCoach("review")),
    ),
    gameCost(game),
    gameReference(game?.score ? game.id : null),
  );
}

/** @param {Race} race */
function series({ overall, finished }) {
  const [{ name, points }] = overall;
  const place = overall.find(({ you }) => you)?.place;
  const of = overall.length < MOST_ROWS ? overall.length : Math.max(state.entrants, overall.length, place ?? 0);
  return (place || !finished) && h("div.series", {},
    place && h("p", {}, h("b", {}, t("your-overall", { place, of }))),
    !finished && h("p", {}, t("leader", { name, points })),
  );
}
