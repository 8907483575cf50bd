// Setting homework, and the table of any challenge.

import { h } from "../../dom.js";
import { origin, terms } from "../../views/challenges.js";
import { field } from "../../views/modal.js";
import { button, form, icon, medal } from "../../views/parts.js";
import { amount, t } from "../../words.js";
import { attempt, run } from "../actions.js";
import { alphabetical, classNames, eventIn, sheetOf, show } from "../lists.js";
import { change, desk } from "../state.js";
import { chooseGame } from "./game-choice.js";
import { choice, liveList, panel, unlisted } from "./parts.js";
import { personButton } from "./person.js";
import { wallButton } from "./wall.js";

/** @import {Challenge, ChallengeTable, Live, Trier} from "../../protocol.js" */

const DURATIONS = /** @type {const} */ ([[1, "hour"], [1, "day"], [3, "day"], [7, "day"], [14, "day"], [30, "day"]]);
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
  const durations = DURATIONS.map(([count, unit]) => [`${count}${unit[0]}`, amount(count, unit)]);
  const more = h("div.row", {},
    choice(t("host-class"), classes, { name: "group" }),
    choice(t("open-for"), durations, { "name": "duration", ".value": "7d" }),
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
  )];
}

/** @param {ChallengeTable} sheet @param {string} wall */
function table(sheet, wall) {
  const { code, entries, total } = sheet;
  const tried = new Set(entries.map(({ player_id }) => player_id));
  const absent = (desk.pupils ?? []).filter((it) => sheet.class && it.class === sheet.class && !tried.has(it.id ?? 0));
  return h("div.stack", {},
    h("section.card", { "aria-label": t("standings") },
      h("header.row", {},
        h("div.wide", {}, h("h2", {}, origin(sheet)), terms(sheet)),
        wallButton(code, wall === code),
        h("p.code.clock", {}, code),
      ),
      total === 0 && h("p.muted", {}, t("host-nothing-yet")),
      liveList("ol.ranking.flowing", "triers", entries, ({ game_id }) => game_id, trier),
      unlisted(total, entries),
    ),
    absent.length > 0 && total <= entries.length && panel(t("host-not-played", { count: absent.length }),
      h("ul.row.wrapping", {}, alphabetical(absent, ({ name }) => name).map(({ name }) => h("li.badge", {}, name))),
    ),
  );
}

/** @param {Trier} trier @param {string} id */
function trier({ rank, name, player_id, game_id, status, score }, id) {
  return [
    rank ? medal(rank) : h("span.rank"),
    h("bdi.name", {}, name),
    status === "won" ? h("b.score", {}, score) : h("small.muted", {}, t(STATUSES[status])),
    personButton({ id: player_id, name, gameId: status === "playing" ? null : game_id }, id),
  ];
}
