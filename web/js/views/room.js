// A room as it looks to somebody with no board: in the lobby, or while others race.

import { join } from "../actions.js";
import { run } from "../commands.js";
import { h } from "../dom.js";
import { isGuest, timeLeft, title } from "../format.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { openDialog } from "./modal.js";
import { raceResult, removalNotice } from "./race-result.js";
import { putOutButton, putOutList, roomControls } from "./room-controls.js";
import { racerName, standings, unlisted } from "./standings.js";
import { button, figures, lockBadge } from "./widgets.js";

/** @import {Content} from "../dom.js" */
/** @import {Message, Race} from "../protocol.js" */

/** @param {Message} viewState @param {Race} race */
export function room(viewState, race) {
  const columns = race.phase === "lobby" ? lobby(viewState, race) : underWay(viewState, race);
  return h("div.stack.roomy.narrow", { key: "room" },
    h("header.row.apart", {},
      h("div.naming", {},
        h("h1", {}, title(race.table)),
        h("p.badge", {}, `${t("race")} ${race.code}`),
        lockBadge(race),
      ),
      race.phase === "running" && figures([[t("time-left"), timeLeft()]]),
      button(t("leave"), () => run("menu"), { class: "quiet" }),
    ),
    removalNotice(race),
    h("div.columns", {}, columns.map((cards) => h("div.stack.roomy", {}, cards))),
  );
}

/** @param {Message} viewState @param {Race} race @returns {Content[][]} */
function lobby(viewState, race) {
  const coming = [roomControls(race), entrants(viewState, race)];
  if (!race.last_race) return [coming, [invitation(race)]];
  const columns = [[...coming, invitation(race)], [raceResult(race), standings(race)]];
  // Anybody may have opened the next race, while the others were still reading the last one's results.
  return race.you_may_run ? columns : columns.reverse();
}

/** @param {Message} viewState @param {Race} race @returns {Content[][]} */
function underWay({ activity }, race) {
  const mayJoin = activity === "racing" ? race.phase === "running" && !race.place : !race.locked || race.you_may_run;
  return [
    [race.phase === "over" && raceResult(race), mayJoin && joinButton(race), roomControls(race)],
    [standings(race)],
  ];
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

/** @param {Message} viewState @param {Race} race */
function entrants({ name }, race) {
  const { you_may_run, place, opener } = race;
  return h("section.card.lobby", {},
    h("header.row.apart", {},
      h("h2", {}, t("racers", { count: race.racers })),
      place ? button(t("only-watch"), () => run("watch"), { class: "small" }) : joinButton(race),
    ),
    !you_may_run && h("p.muted", {}, opener ? t("waiting-for", { name: opener }) : t("waiting-for-host")),
    isGuest(name) && button(t("name-tip"), () => openDialog("rename"), { class: "tip" }),
    putOutList(race),
    h("ul.ranking", {}, race.standings.map((racer) =>
      h("li", { key: racer.id, class: racer.you && "own" }, racerName(racer), putOutButton(race, racer)),
    )),
    unlisted(race),
  );
}
