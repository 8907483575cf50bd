// The kinds of mistake that the report's players make, each with its costliest case to show to the class.

import { h } from "../../dom.js";
import { title } from "../../format.js";
import { mistakeName } from "../../review-text.js";
import { state } from "../../state.js";
import { t } from "../../texts.js";
import { explanation } from "../../views/lesson.js";
import { button } from "../../views/widgets.js";
import { attempt } from "../actions.js";
import { get } from "../api.js";
import { openNotice } from "./dialogs.js";
import { panel } from "./widgets.js";

/** @import {ReportMistake} from "../../protocol.js" */

/** @param {ReportMistake[]} mistakes */
export function mistakesPanel(mistakes) {
  return mistakes.length > 0 && panel(t("host-mistakes"), h("ul.listing.mistakes", {}, mistakes.map(row)));
}

/** @param {ReportMistake} mistake */
function row({ kind, times, players, name, game_id: id, move: number }) {
  return h("li", { key: kind },
    h("div.wide", {},
      h("p.hint", {}, mistakeName(kind)),
      h("p.muted", {}, t("host-mistake-figures", { times, players, name })),
    ),
    button(t("see-move", { id, number }), () => showMove(id, number), { class: "small" }),
  );
}

/**
 * The dialog does not name the player, since it may go on a projector.
 * @param {number} id @param {number} number
 */
function showMove(id, number) {
  return attempt("lesson", async () => {
    /** @type {import("../../protocol.js").Lesson} */
    const lesson = await get("lesson", { game: id, move: number, lang: state.lang });
    openNotice(title(lesson.game.table), () => [h("div.lesson", {}, explanation(lesson))]);
  });
}
