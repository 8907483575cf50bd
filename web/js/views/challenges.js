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

/** These durations are only suggestions. The server decides how long a challenge may last. */
const DURATIONS = /** @type {const} */ ([[1, "hour"], [1, "day"], [7, "day"], [30, "day"]]);

export function challenges() {
  const { challenges } = state;
  const durations = DURATIONS.map(([count, unit]) => [`${count}${unit[0]}`, amount(count, unit)]);
  return h("div.stack.roomy.narrow", { key: "challenges" },
    h("header", {}, h("h1", {}, t("challenges")), h("p.muted", {}, t("challenge-about"))),
    h("div.cards", {},
      codeCard(t("challenge-code"), 6),
      h("section.card", {},
        h("h2", {}, t("open-challenge")),
        form(({ table, duration }) => createChallenge(table, duration), { class: "stack" },
          select(t("variant"), STANDARD_TABLES.map((table) => [table, title(table)]), { name: "table" }),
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

/** @param {Challenge[]} challenges */
export function challengeList(challenges) {
  return h("section.card.challenges", { "aria-label": t("challenges") }, h("ul.listing", {}, challenges.map(row)));
}

/** @param {Challenge} challenge */
function row(challenge) {
  const { code, day, your_try } = challenge;
  const name = day ? t("daily") : code;
  return h("li", { key: code },
    h("div.wide", {},
      h("div.naming", {},
        h("b", {}, challengeTitle(challenge)),
        your_try === "over" && h("span.badge", {}, t("played")),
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
export function challengeDetails({ table, seconds_left }) {
  return h("p.muted.terms", {},
    h("span", {}, `${title(table)} · `),
    h("span", {}, seconds_left > 0 ? t("to-go", { time: timeSpan(seconds_left) }) : t("has-closed")),
  );
}
