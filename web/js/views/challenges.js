// Finding a challenge: joining by a code, opening one, and the list of those that are open.

import { createChallenge, tryChallenge } from "../challenges.js";
import { h } from "../dom.js";
import { amount, timeSpan, title } from "../format.js";
import { STANDARD_TABLES } from "../games.js";
import { openChallenge } from "../lists.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { codeCard } from "./races.js";
import { button, form, iconButton, pager, select } from "./widgets.js";

/** @import {Challenge} from "../protocol.js" */

/** These are only suggestions. The server decides how long a challenge may last, and how many boards it may have. */
const DURATIONS = /** @type {const} */ ([[1, "hour"], [1, "day"], [7, "day"], [30, "day"]]);
const BOARD_COUNTS = [1, 3, 5, 10, 20, 50, 100, 200];

export function challenges() {
  const { challenges } = state;
  const durations = DURATIONS.map(([count, unit]) => [`${count}${unit[0]}`, amount(count, unit)]);
  const boards = boardOptions().map(([value, words]) => [value, `${t("boards")}: ${words}`]);
  return h("div.stack.roomy.narrow", { key: "challenges" },
    h("header", {}, h("h1", {}, t("challenges")), h("p.muted", {}, t("challenges-about"))),
    h("div.cards", {},
      codeCard(t("challenge-code"), 6),
      h("section.card", {},
        h("h2", {}, t("open-challenge")),
        form(({ table, duration, boards }) => createChallenge(table, duration, boards), { class: "stack" },
          select(t("variant"), STANDARD_TABLES.map((table) => [table, title(table)]), { name: "table" }),
          select(t("boards"), boards, { name: "boards" }),
          h("div.row", {},
            select(t("open-for"), durations, { name: "duration", class: "wide", ".value": "1d" }),
            h("button.button", {}, t("open-it")),
          ),
        ),
      ),
    ),
    !!challenges?.challenges.length && challengeList(challenges.challenges),
    pager(challenges),
  );
}

/** The choices of boards for a new challenge. Each value is what the command takes for it. */
export function boardOptions() {
  return [["", t("shared-board")], ...BOARD_COUNTS.map((games) => [`games ${games}`, t("own-boards", { games })])];
}

/** @param {Challenge[]} challenges */
export function challengeList(challenges) {
  return h("section.card.challenges", { "aria-label": t("challenges") }, h("ul.listing", {}, challenges.map(row)));
}

/** @param {Challenge} challenge */
function row(challenge) {
  const { code, day, your_try, games, your_games } = challenge;
  const name = day ? t("daily") : code;
  return h("li", { key: code },
    h("div.wide", {},
      h("div.naming", {},
        h("b", {}, challengeTitle(challenge)),
        your_try === "over" && h("span.badge", {}, t("played")),
        your_try === "playing" && !!games && h("span.badge", {}, t("games-played", { played: your_games, games })),
      ),
      challengeDetails(challenge),
    ),
    h("div.row", {},
      tryButton(challenge, { "aria-label": t("play-game", { game: name }) }),
      iconButton("scores", `${t("standings")}: ${name}`, () => openChallenge(code)),
    ),
  );
}

/** @param {Challenge} challenge @param {import("../dom.js").Props} props */
export function tryButton({ code, your_try, seconds_left }, props) {
  const isPlayable = your_try === "playing" || (your_try === "untried" && seconds_left > 0);
  return isPlayable && button(t("play"), () => tryChallenge(code), props);
}

/** @param {Challenge} challenge */
export function challengeTitle({ day, class: name, opener, seconds_left }) {
  if (day) return seconds_left > 0 ? t("daily") : t("daily-of", { day });
  if (name) return t("homework", { name });
  return opener ? t("challenge-by", { name: opener }) : t("challenge");
}

/** @param {Challenge} challenge */
export function challengeDetails({ table, games, seconds_left }) {
  return h("p.muted.terms", {},
    h("span", {}, `${title(table)} · `),
    !!games && h("span", {}, `${t("games", { count: games })} · `),
    h("span", {}, seconds_left > 0 ? t("to-go", { time: timeSpan(seconds_left) }) : t("has-closed")),
  );
}
