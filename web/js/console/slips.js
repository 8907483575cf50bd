// Makes new keys for pupils, and keeps their slips until the host has printed them.

import { attempt } from "./actions.js";
import { post } from "./api.js";
import { show } from "./lists.js";
import { consoleState, dismiss } from "./state.js";

/** @import {Pupil} from "../protocol.js" */

/** @param {Pupil[]} pupils */
export function makeNewKeys(pupils) {
  return attempt("keys", async () => showSlips(await post("keys", { players: pupils.map(({ id }) => id) })));
}

/** @param {Pupil[]} made */
export function showSlips(made) {
  dismiss();
  scrollTo(0, 0);
  return show({ slips: [...slipsWithout(made), ...made], tab: "classes" });
}

/** @param {Pupil[]} pupils */
export function slipsWithout(pupils) {
  return consoleState.slips.filter((slip) => !pupils.some(({ id }) => id === slip.id));
}
