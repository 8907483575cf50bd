// Opening a tournament, and the past champions.

import { h } from "../../dom.js";
import { FORMATS, MOST_ROUNDS } from "../../games.js";
import { expectEvent } from "../../messages.js";
import { t } from "../../texts.js";
import { field } from "../../views/modal.js";
import { finalTable } from "../../views/results.js";
import { button, icon, iconButton, pager, select, withValue } from "../../views/widgets.js";
import { attempt, run } from "../actions.js";
import { command } from "../api.js";
import { show } from "../lists.js";
import { consoleState, dismiss, updateConsole } from "../state.js";
import { openForm, openNotice } from "./dialogs.js";
import { sizeFields } from "./game-choice.js";
import { panel } from "./widgets.js";

/** @import {Final, Live} from "../../protocol.js" */

/** @param {Live} live */
export function hasOwnTournament({ tournaments }) {
  return tournaments.some(({ hosted, phase }) => hosted && phase !== "over");
}

/** One press opens the room, so the size and the rounds wait behind a button of their own. */
export function tournamentOpener() {
  const { plan } = consoleState;
  return h("div.row.wrapping.opener", {},
    select(t("format"), FORMATS.map((format) => [format, t(format)]), {
      ".value": plan.format,
      "onchange": withValue((format) => updateConsole({ plan: { ...plan, format } })),
    }),
    iconButton("options", t("options", { game: t("tournament") }), chooseOptions),
    button([icon("scores"), t("open-tournament")], openTournament, { class: "primary" }),
  );
}

function openTournament() {
  const { format, table, rounds } = consoleState.plan;
  const words = [format, table.replace("duel ", ""), format === "swiss" && rounds && `rounds ${rounds}`];
  return run(`tournament ${words.filter(Boolean).join(" ")}`, (message) =>
    updateConsole({ tab: "rooms", roomCode: expectEvent(message, "tournament_code").code }),
  );
}

function chooseOptions() {
  const { format, table, rounds: value } = consoleState.plan;
  const accept = (/** @type {Record<string, string>} */ { rows, cols, treasures, rounds = "" }) => {
    updateConsole({ plan: { format, table: `duel ${rows} ${cols} ${treasures}`, rounds } });
    dismiss();
  };
  openForm(`${t("tournament")} · ${t(format)}`, t("save"), accept, () => [
    sizeFields(table),
    format === "swiss" && field(t("rounds"), { name: "rounds", type: "number", min: 1, max: MOST_ROUNDS, value }),
  ]);
}

export function champions() {
  const list = consoleState.champions;
  return !!list?.total && panel(t("champions"),
    list.champions.map((final) => finalTable(final, false, final.players > final.standings.length &&
      button(t("standings"), () => openWholeTable(final), { class: "small" }))),
    pager(list, (championsPage) => show({ championsPage })),
  );
}

/**
 * A room has a page for each of its final tables.
 * @param {Final} final
 */
function openWholeTable({ code, at }) {
  return attempt("champions", async () => {
    for (let page = 1; ; page++) {
      const { champions: [found], pages } = expectEvent(await command(`champions ${code} ${page}`), "champions");
      if (found.at === at || page >= pages) return openNotice(t("standings"), () => [finalTable(found, true)]);
    }
  });
}
