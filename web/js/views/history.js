// A player's games, the newest first.

import { playBack, reviewGame } from "../actions.js";
import { h } from "../dom.js";
import { dateAndTime, title } from "../format.js";
import { resultLabel, unit } from "../game-text.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { ownViews } from "./me.js";
import { button, icon, pager } from "./widgets.js";

/** @import {PastGame} from "../protocol.js" */

export function history() {
  const { history, historyOf, refusal } = state;
  const heading = historyOf ? t("history-of", { name: historyOf.name }) : t("your-games");
  return h("div.stack.roomy.narrow", { key: "history" },
    !historyOf && ownViews(),
    h("h1", {}, heading, " ", h("span.muted", {}, history?.total)),
    refusal && h("p.card.nothing", {}, refusal),
    history?.total === 0 && h("p.card.nothing", {}, t("no-games")),
    !!history?.games.length && h("section.card", {}, h("ul.listing.history", {}, history.games.map(row))),
    pager(history),
  );
}

/** @param {PastGame} game */
function row({ id, table, stakes, challenge, result, score, at, opponent }) {
  const game = t("game-id", { id });
  const when = dateAndTime(at);
  const kind = ["ranked", "race", "challenge", "duel"].includes(stakes) ? stakes : "as-practice";
  const badge = opponent ? t("against", { name: opponent }) : t(kind);
  const isOwn = !state.historyOf;
  const isSecret = !!state.challenges?.challenges.some(({ code, games }) => code === challenge && !games);
  const mayReplay = !isSecret || isOwn || state.isHost;
  return h("li", { key: id },
    h("div.wide", {},
      h("div.naming", {}, h("b", {}, title(table)), h("span.badge", { class: kind === "ranked" && "gold" }, badge)),
      h("p", {}, `${unit(table)}: ${score} · ${resultLabel(table, result)}`),
      h("p.muted", {}, `${game} · ${when}`),
    ),
    h("div.row", {},
      mayReplay && button([icon("play"), t("replay")], () => playBack(`replay game ${id}`, isSecret), {
        "aria-label": `${t("replay")}: ${game}`,
      }),
      !isSecret && button([icon("hint"), t("review")], () => reviewGame(id), {
        "aria-label": `${t("review")}: ${game}`,
      }),
    ),
  );
}
