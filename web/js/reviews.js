// An open review is the one part of a player's place that the server does not keep.

import { consult } from "./actions.js";
import { recall, remember } from "./memory.js";
import { state } from "./state.js";

let noted = state.review;

export function noteReview() {
  if (state.review === noted) return;
  noted = state.review;
  remember("review", noted ? String(state.scene?.game?.id ?? "") : "");
}

export function reopenReview() {
  const { review, scene } = state;
  if (!review && recall("review") === String(scene?.game?.id)) consult("review");
}
