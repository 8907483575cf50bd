// Setting homework, and the table of any challenge.

import { h } from "../../dom.js";
import { dateAndTime } from "../../format.js";
import { expectEvent } from "../../messages.js";
import { t } from "../../texts.js";
import { tryOutcome } from "../../views/challenge.js";
import { challengeDetails, challengeTitle } from "../../views/challenges.js";
import { field } from "../../views/modal.js";
import { button, form, icon, medal } from "../../views/widgets.js";
import { attempt, run } from "../actions.js";
import { alphabetical, classNames, fetchChallengeTable, show } from "../lists.js";
import { consoleState, updateConsole } from "../state.js";
import { challengeControls, durationChoice } from "./challenge-controls.js";
import { chooseGame } from "./game-choice.js";
import { manageButton } from "./player-dialog.js";
import { wallButton } from "./wall.js";
import { choice, liveList, panel, pupilName, unlisted } from "./widgets.js";

/** @import {Challenge, ChallengeTable, Live, Pupil, TryEntry} from "../../protocol.js" */

/** @param {Live} live */
export function homework({ wall }) {
  const { challenges, challengeTable, challengeCode, pupils } = consoleState;
  return h("div.with-list", {},
    h("div.stack", {},
      button([icon("challenges"), t("host-set-homework")], setHomework, { class: "primary", disabled: !pupils }),
      liveList("ul.stack", "challenges", challenges, ({ code }) => code, challengeButton),
      form(lookUp, { class: "card" },
        field(t("challenge-code"), { name: "code", required: true, pattern: "[A-Za-z]{6}" }, t("host-code-about")),
        h("button.button", {}, t("standings")),
      ),
    ),
    challengeTable?.code === challengeCode
      ? results(challengeTable, wall)
      : h("p.card.nothing", {}, t("challenge-about")),
  );
}

function setHomework() {
  const classes = [...classNames().map((name) => [name, name]), ["", t("host-everybody")]];
  const more = h("div.row", {},
    choice(t("host-class"), classes, { name: "group" }),
    durationChoice(t("open-for"), "7d"),
  );
  chooseGame({ heading: t("host-set-homework"), verb: t("open-it"), more }, (table, { group, duration }) =>
    run(`challenge ${table} ${duration}${group && ` class ${group}`}`,
      (message) => updateConsole({ challengeCode: expectEvent(message, "challenge_code").code })),
  );
}

/** @param {Record<string, string>} fields */
function lookUp({ code }) {
  return attempt(code, async () => show({ challengeCode: (await fetchChallengeTable(code)).code }));
}

/** @param {Challenge} challenge @param {string} id */
function challengeButton(challenge, id) {
  const { code } = challenge;
  const onclick = () => show({ challengeCode: code });
  return [h("button.card.pick", { id, onclick, "aria-pressed": String(code === consoleState.challengeCode) },
    h("span.row.apart", {}, h("b", {}, challengeTitle(challenge)), h("span.code", {}, code)),
    challengeDetails(challenge),
    closingTime(challenge),
  )];
}

/** @param {Challenge} challenge */
function closingTime({ closes_at, seconds_left }) {
  const time = dateAndTime(closes_at);
  return h("p.muted.terms", {}, seconds_left > 0 ? t("host-closes", { time }) : t("host-closed", { time }));
}

/** @param {ChallengeTable} table @param {string} wall */
function results(table, wall) {
  const { code, entries, total } = table;
  const removed = consoleState.removedTriers;
  const tried = new Set([...entries.map(({ player_id }) => player_id), ...removed.map(({ id }) => id)]);
  const classmates = (consoleState.pupils ?? []).filter((pupil) => table.class && pupil.class === table.class);
  const absent = classmates.filter(({ id }) => !tried.has(id ?? 0));
  const absentees = alphabetical(absent, ({ full_name }) => full_name);
  return h("div.stack", {},
    h("section.card", { "aria-label": t("standings") },
      h("header.row", {},
        h("div.wide", {}, h("h2", {}, challengeTitle(table)), challengeDetails(table), closingTime(table)),
        wallButton(code, wall === code),
        h("p.code.clock", {}, code),
      ),
      challengeControls(table),
      total + removed.length === 0 && h("p.muted", {}, t("host-nothing-yet")),
      liveList("ol.ranking.flowing", "triers", entries, ({ game_id }) => game_id, (it, id) => trier(code, it, id)),
      removed.length > 0 &&
        liveList("ul.ranking.flowing", "removed", removed, ({ id }) => id ?? 0, (it, id) => removedTry(code, it, id)),
      unlisted(total, entries),
    ),
    absent.length > 0 && total <= entries.length && panel(t("host-not-played", { count: absent.length }),
      h("ul.row.wrapping", {}, absentees.map((pupil) => h("li.badge", {}, pupilName(pupil)))),
    ),
  );
}

/** @param {string} code @param {TryEntry} trier @param {string} id */
function trier(code, { rank, name, player_id, game_id, status, score }, id) {
  const ended = status === "playing" ? {} : { gameId: game_id, challenge: code };
  return [
    rank ? medal(rank) : h("span.rank"),
    pupilName(consoleState.pupils?.find((pupil) => pupil.id === player_id) ?? { name, full_name: name }),
    tryOutcome(status, score),
    manageButton({ id: player_id, name, ...ended }, id),
  ];
}

/** @param {string} code @param {Pupil} pupil @param {string} id */
function removedTry(code, pupil, id) {
  return [
    h("span.rank"),
    pupilName(pupil),
    h("small.muted", {}, t("host-removed-try")),
    manageButton({ id: pupil.id ?? 0, name: pupil.name, challenge: code }, id),
  ];
}
