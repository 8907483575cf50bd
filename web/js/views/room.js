// Inside a race's room, as it is for somebody who has no board.

import { join } from "../actions.js";
import { say } from "../commands.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { isGuest, t, timeLeft, title } from "../words.js";
import { controls, outcasts, putOutButton } from "./controls.js";
import { openDialog } from "./modal.js";
import { raceResult } from "./outcome.js";
import { button, figures, lockBadge } from "./parts.js";
import { racerName, standings, unlisted } from "./standings.js";

/** @import {Content} from "../dom.js" */
/** @import {Message, Race} from "../protocol.js" */

/** @param {Message} scene @param {Race} race */
export function room(scene, race) {
  const columns = race.phase === "lobby" ? lobby(scene, race) : underWay(scene, race);
  return h("div.stack.roomy.narrow", { key: "room" },
    h("header.row.apart", {},
      h("div.naming", {},
        h("h1", {}, title(race.table)),
        h("p.badge", {}, `${t("race")} ${race.code}`),
        lockBadge(race),
      ),
      race.phase === "running" && figures([[t("time-left"), timeLeft()]]),
      button(t("leave"), () => say("menu"), { class: "quiet" }),
    ),
    h("div.columns", {}, columns.map((cards) => h("div.stack.roomy", {}, cards))),
  );
}

/** @param {Message} scene @param {Race} race @returns {Content[][]} */
function lobby(scene, race) {
  const coming = [controls(race), entrants(scene, race)];
  if (!race.last_race) return [coming, [invitation(race)]];
  const columns = [[...coming, invitation(race)], [raceResult(race), standings(race)]];
  // Anybody may have opened the next race, while the others were still reading the last one's results.
  return race.you_may_run ? columns : columns.reverse();
}

/** @param {Message} scene @param {Race} race @returns {Content[][]} */
function underWay({ activity }, race) {
  const mayJoin = activity === "racing" ? race.phase === "running" && !race.place : !race.locked || race.you_may_run;
  return [[race.phase === "over" && raceResult(race), mayJoin && joinButton(race), controls(race)], [standings(race)]];
}

/** @param {Race} race */
function joinButton({ code, phase }) {
  return button(t(phase === "running" ? "join-late" : "join"), () => join(code));
}

/** @param {Race} race */
function invitation({ code }) {
  const { web, telnet, ssh } = state.invitation;
  const link = `${web}?join=${code}`;
  return h("section.card.invitation", {},
    h("h2", {}, t("race-code")),
    h("p.code", {}, code),
    h("img.qr", { src: `qr.svg?join=${code}`, alt: "" }),
    h("p.muted", {}, t("invite")),
    h("code", {}, link),
    telnet && h("p.muted", {}, h("code", {}, ssh ?? telnet), " → ", h("code", {}, `join ${code}`)),
  );
}

/** @param {Message} scene @param {Race} race */
function entrants({ name }, race) {
  const { you_may_run, place, opener } = race;
  return h("section.card.lobby", {},
    h("header.row.apart", {},
      h("h2", {}, t("racers", { count: race.racers })),
      place ? button(t("only-watch"), () => say("watch"), { class: "small" }) : joinButton(race),
    ),
    !you_may_run && h("p.muted", {}, opener ? t("waiting-for", { name: opener }) : t("waiting-for-host")),
    isGuest(name) && button(t("name-tip"), () => openDialog("rename"), { class: "tip" }),
    outcasts(race),
    h("ul.ranking", {}, race.standings.map((racer) =>
      h("li", { key: racer.id, class: racer.you && "own" }, racerName(racer), putOutButton(race, racer)),
    )),
    unlisted(race),
  );
}
