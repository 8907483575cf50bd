// Setting homework, and the table of any challenge.

import { h } from "../../dom.js";
import { dateAndTime } from "../../format.js";
import { expectEvent } from "../../messages.js";
import { alphabetical } from "../../names.js";
import { t } from "../../texts.js";
import { tryOutcome } from "../../views/challenge.js";
import { boardOptions, challengeDetails, challengeTitle } from "../../views/challenges.js";
import { field } from "../../views/modal.js";
import { button, form, icon, medal, select, unlisted, withValue } from "../../views/widgets.js";
import { attempt, run } from "../actions.js";
import { classNames, fetchChallengeTable, show } from "../lists.js";
import { consoleState, updateConsole } from "../state.js";
import { downloadWorkbook } from "../workbook.js";
import { challengeControls, durationChoice } from "./challenge-controls.js";
import { chooseGame } from "./game-choice.js";
import { manageButton } from "./player-dialog.js";
import { wallButton } from "./wall.js";
import { choice, liveList, panel, pupilName } from "./widgets.js";

/** @import {Challenge, ChallengeTable, Live, Pupil, TryEntry} from "../../protocol.js" */

const USUAL_BOARDS = "games 5";
const MORE_CLOSED = 30;

/** @param {Live} live */
export function homework({ wall }) {
  const { challengeTable, challengeCode, pupils } = consoleState;
  return h("div.with-list", {},
    h("div.stack", {},
      button([icon("challenges"), t("host-set-homework")], setHomework, { class: "primary", disabled: !pupils }),
      challengeList(),
      form(lookUp, { class: "card" },
        field(t("challenge-code"), { name: "code", required: true, pattern: "[A-Za-z]{6}" }, t("host-code-about")),
        h("button.button", {}, t("standings")),
      ),
    ),
    challengeTable?.code === challengeCode
      ? results(challengeTable, wall)
      : h("p.card.nothing", {}, t("challenges-about")),
  );
}

/** A term has hundreds of closed ones, so only the latest are listed until the host asks for more. */
function challengeList() {
  const { challenges, homeworkClass, closedShown } = consoleState;
  const classes = classNames();
  // The class may have been renamed or erased since it was chosen.
  const chosen = classes.length > 1 && classes.includes(homeworkClass) ? homeworkClass : "";
  const listed = challenges.filter((challenge) => !chosen || challenge.class === chosen);
  const shown = listed.slice(0, listed.filter(({ seconds_left }) => seconds_left > 0).length + closedShown);
  const options = [["", t("host-all-classes")], ...classes.map((name) => [name, name])];
  const onchange = withValue((homeworkClass) => updateConsole({ homeworkClass }));
  const showMore = () => updateConsole({ closedShown: closedShown + MORE_CLOSED });
  return [
    classes.length > 1 && select(t("host-homework-of"), options, { ".value": chosen, onchange }),
    liveList("ul.stack.picks", "challenges", shown, ({ code }) => code, challengeButton),
    shown.length < listed.length && button(t("host-older", { count: listed.length - shown.length }), showMore),
  ];
}

function setHomework() {
  const classes = [...classNames().map((name) => [name, name]), ["", t("host-everybody")]];
  const more = h("div.stack", {},
    choice(t("boards"), boardOptions(), { "name": "boards", ".value": USUAL_BOARDS }),
    h("small.muted", {}, t("host-boards-about")),
    h("div.row", {}, choice(t("host-class"), classes, { name: "group" }), durationChoice(t("open-for"), "7d")),
  );
  chooseGame({ heading: t("host-set-homework"), verb: t("open-it"), more }, (table, { boards, group, duration }) =>
    run(["challenge", table, duration, boards, group && `class ${group}`].filter(Boolean).join(" "),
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
    dates(challenge),
  )];
}

/** @param {Challenge} challenge */
function dates({ opened_at, closes_at, seconds_left }) {
  const time = dateAndTime(closes_at);
  return h("p.muted.terms", {},
    h("span", {}, `${t("host-opened", { time: dateAndTime(opened_at) })} · `),
    h("span", {}, seconds_left > 0 ? t("host-closes", { time }) : t("host-closed", { time })),
  );
}

/** @param {ChallengeTable} table @param {string} wall */
function results(table, wall) {
  const { code, games, entries, total } = table;
  const removed = consoleState.removedTriers;
  const tried = new Set([...entries.map(({ player_id }) => player_id), ...removed.map(({ id }) => id)]);
  const classmates = (consoleState.pupils ?? []).filter((pupil) => table.class && pupil.class === table.class);
  const absent = classmates.filter(({ id }) => !tried.has(id ?? 0));
  const absentees = alphabetical(absent, ({ full_name }) => full_name);
  return h("div.stack", {},
    h("section.card", { "aria-label": t("standings") },
      h("header.row", {},
        h("div.wide", {}, h("h2", {}, challengeTitle(table)), challengeDetails(table), dates(table)),
        wallButton(code, wall === code),
        h("p.code.clock", {}, code),
      ),
      h("div.row.wrapping.apart", {},
        challengeControls(table),
        button([icon("down"), t("host-download")], () => downloadWorkbook({ challenge: code }), { class: "small" }),
      ),
      !!games && h("p.muted", {}, t("host-own-boards-table")),
      total + removed.length === 0 && h("p.muted", {}, t("host-nothing-yet")),
      liveList("ol.ranking.flowing", "triers", entries, (it) => it.player_id, (it, id) => trier(table, it, id)),
      removed.length > 0 &&
        liveList("ul.ranking.flowing", "removed", removed, ({ id }) => id ?? 0, (it, id) => removedTry(code, it, id)),
      unlisted(total, entries),
    ),
    absent.length > 0 && total <= entries.length && panel(t("host-not-played", { count: absent.length }),
      h("ul.row.wrapping", {}, absentees.map((pupil) => h("li.badge", {}, pupilName(pupil)))),
    ),
  );
}

/** @param {Challenge} challenge @param {TryEntry} entry @param {string} id */
function trier({ code, games }, entry, id) {
  const { rank, name, player_id, game_id, status } = entry;
  const hasEnded = games ? entry.games > 0 : status !== "playing";
  // On boards of one's own, a row stands for several games.
  const ended = hasEnded ? { gameId: games ? null : game_id, challenge: code } : {};
  return [
    rank ? medal(rank) : h("span.rank"),
    pupilName(consoleState.pupils?.find((pupil) => pupil.id === player_id) ?? { name, full_name: name }),
    ...tryOutcome(entry, games),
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
