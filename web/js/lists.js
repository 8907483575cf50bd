// The lists that the server sends only when it is asked.

import { send } from "./connection.js";
import { state, update } from "./state.js";

/** @import {Tab} from "./state.js" */

const COMMANDS = { play: "races", races: "races", scores: "scores all", players: "who" };

let page = 1;

/** @param {Tab} tab */
export function openTab(tab, number = 1) {
  page = number;
  update({ tab });
  refreshList();
}

/** @param {typeof state.historyOf} historyOf */
export function openHistory(historyOf) {
  update({ historyOf, history: null });
  openTab("history");
}

export function historyId() {
  return state.historyOf?.id ?? state.scene?.player_id;
}

export function refreshList() {
  if (state.tab === "history") send(`history #${historyId()} ${page}`);
  else if (state.tab !== "play") send(`${COMMANDS[state.tab]} ${page}`);
  else if (state.scene?.activity === "menu") send(COMMANDS.play);
}

export function refreshTopTen() {
  if (state.scene?.activity === "playing" || state.scene?.activity === "ended") send("scores");
}
