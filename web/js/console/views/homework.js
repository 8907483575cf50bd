// Setting homework, and the table of any challenge.

import { h } from "../../dom.js";
import { state } from "../../state.js";
import { origin, terms } from "../../views/challenges.js";
import { field } from "../../views/modal.js";
import { button, form, icon, medal } from "../../views/parts.js";
import { t } from "../../words.js";
import { attempt, run } from "../actions.js";
import { alphabetical, classNames, eventIn, sheetOf, show } from "../lists.js";
import { change, desk } from "../state.js";
import { amendments, durationChoice } from "./amendments.js";
import { chooseGame } from "./game-choice.js";
import { choice, liveList, panel, pupilName, unlisted } from "./parts.js";
import { personButton } from "./person.js";
import { wallButton } from "./wall.js";

/** @import {Challenge, ChallengeTable, Live, Pupil, Trier} from "../../protocol.js" */

const STATUSES = { playing: "trying-status", lost: "lost-status", abandoned: "unfinished-status" };

/** @param {Live} live */
export function homework({ wall }) {
  const { challenges, sheet, challengeCode, pupils } = desk;
  return h("div.with-list", {},
    h("div.stack", {},
      button([icon("challenges"), t("host-set-homework")], setHomework, { class: "primary", disabled: !pupils }),
      liveList("ul.stack", "challenges", challenges, ({ code }) => code, challengeButton),
      form(lookUp, { class: "card" },
        field(t("challenge-code"), { name: "code", required: true, pattern: "[A-Za-z]{6}" }, t("host-code-about")),
        h("button.button", {}, t("standings")),
      ),
    ),
    sheet?.code === challengeCode ? table(sheet, wall) : h("p.card.nothing", {}, t("challenge-about")),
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
      (message) => change({ challengeCode: eventIn(message, "challenge_code").code })),
  );
}

/** @param {Record<string, string>} fields */
function lookUp({ code }) {
  return attempt(code, async () => show({ challengeCode: (await sheetOf(code)).code }));
}

/** @param {Challenge} challenge @param {string} id */
function challengeButton(challenge, id) {
  const { code } = challenge;
  const onclick = () => show({ challengeCode: code });
  return [h("button.card.pick", { id, onclick, "aria-pressed": String(code === desk.challengeCode) },
    h("span.row.apart", {}, h("b", {}, origin(challenge)), h("span.code", {}, code)),
    terms(challenge),
    closingTime(challenge),
  )];
}

/** @param {Challenge} challenge */
function closingTime({ closes_at, seconds_left }) {
  const time = new Date(closes_at).toLocaleString(state.lang, { dateStyle: "medium", timeStyle: "short" });
  return h("p.muted.terms", {}, seconds_left > 0 ? t("host-closes", { time }) : t("host-closed", { time }));
}

/** @param {ChallengeTable} sheet @param {string} wall */
function table(sheet, wall) {
  const { code, entries, total } = sheet;
  const removed = desk.removedTriers;
  const tried = new Set([...entries.map(({ player_id }) => player_id), ...removed.map(({ id }) => id)]);
  const absent = (desk.pupils ?? []).filter((it) => sheet.class && it.class === sheet.class && !tried.has(it.id ?? 0));
  const absentees = alphabetical(absent, ({ full_name }) => full_name);
  return h("div.stack", {},
    h("section.card", { "aria-label": t("standings") },
      h("header.row", {},
        h("div.wide", {}, h("h2", {}, origin(sheet)), terms(sheet), closingTime(sheet)),
        wallButton(code, wall === code),
        h("p.code.clock", {}, code),
      ),
      amendments(sheet),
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

/** @param {string} code @param {Trier} trier @param {string} id */
function trier(code, { rank, name, player_id, game_id, status, score }, id) {
  const ended = status === "playing" ? {} : { gameId: game_id, challenge: code };
  return [
    rank ? medal(rank) : h("span.rank"),
    pupilName(desk.pupils?.find((pupil) => pupil.id === player_id) ?? { name, full_name: name }),
    status === "won" ? h("b.score", {}, score) : h("small.muted", {}, t(STATUSES[status])),
    personButton({ id: player_id, name, ...ended }, id),
  ];
}

/** @param {string} code @param {Pupil} pupil @param {string} id */
function removedTry(code, pupil, id) {
  return [
    h("span.rank"),
    pupilName(pupil),
    h("small.muted", {}, t("host-removed-try")),
    personButton({ id: pupil.id ?? 0, name: pupil.name, challenge: code }, id),
  ];
}
