// The lists that the server sends only when it is asked.

import { ask } from "./connection.js";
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

export function refreshList() {
  if (state.tab !== "play") ask(`${COMMANDS[state.tab]} ${page}`);
  else if (state.scene?.activity === "menu") ask(COMMANDS.play);
}

export function refreshTopTen() {
  if (state.scene?.activity === "playing") ask("scores");
}
