// A room's tables: the race that runs or was the last, and the series.

import { replayRacer } from "../actions.js";
import { h } from "../dom.js";
import { state, update } from "../state.js";
import { t } from "../texts.js";
import { pointsRow, racerName } from "./results.js";
import { putOutButton, putOutList } from "./room-controls.js";
import { iconButton, medal, switcher, unlisted } from "./widgets.js";

/** @import {LastRace, Race, Racer} from "../protocol.js" */

/** @param {Race} race */
export function standings(race) {
  const shownRace = race.last_race ?? race;
  const views = ["by-place"];
  // Sorted by name, the rows hold still for an opener who has to hit one.
  if (race.you_may_run && race.phase === "running") views.push("by-name");
  if (race.overall.length > 0) views.push("overall");
  const view = views.includes(state.standingsView) ? state.standingsView : race.finished ? "overall" : views[0];
  const unit = view === "overall" ? "points" : shownRace.variant ? "digs" : "steps";
  const racers = [...shownRace.standings];
  if (view === "by-name") racers.sort((a, b) => a.name.localeCompare(b.name, state.lang) || a.id - b.id);
  const rows = view === "overall"
    ? race.overall.map((entrant) => pointsRow(entrant))
    : racers.map((racer) => row(race, shownRace, racer));
  return h("section.card.standings", {},
    h("header.row.apart", {},
      h("h2", {}, t(shownRace === race || view === "overall" ? "standings" : "last-race")),
      h("small.muted", {}, t(unit)),
    ),
    views.length > 1 && switcher(views, view, (standingsView) => update({ standingsView })),
    shownRace === race && putOutList(race),
    h("ol.ranking", {}, rows),
    view !== "overall" && unlisted(shownRace.racers, racers),
  );
}

/** @param {Race} race @param {Race | LastRace} shownRace @param {Racer} racer */
function row(race, shownRace, racer) {
  const replay = () => replayRacer(racer.id);
  return h("li", { class: racer.you && "own" },
    medal(racer.place),
    h("div.wide", {},
      racerName(racer),
      h("div.row", {},
        h("progress", { max: shownRace.to_find, value: racer.found, "aria-label": t("found") }),
        h("small.muted", {}, t(`${racer.status}-status`)),
      ),
    ),
    h("b.score", {}, racer.score),
    h("div.tools", {},
      race.phase !== "running" &&
        iconButton("play", t("replay-of", { name: racer.name }), replay, { class: "small quiet" }),
      shownRace === race && putOutButton(race, racer),
    ),
  );
}
