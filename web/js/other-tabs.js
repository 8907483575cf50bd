// Coordinates this browser's tabs. Only one has the player at a time, and when it closes, a visible one takes over. No
// tab takes the player back from another device.

import { scopedName } from "./site.js";
import { state } from "./state.js";

/** This is long enough for a tab to answer, even one that is reloading. */
const ANSWER_MS = 1500;

/** The tab that has the player answers `who` and `lost` with `here`. */
const channel = new BroadcastChannel(scopedName("player"));
/** Whether it was a tab of this browser that had the player last. */
let isInOtherTab = false;
let isAnswerDue = false;

/** @param {{standBy: () => void, takeOver: () => void}} on */
export function coordinateTabs({ standBy, takeOver }) {
  channel.onmessage = ({ data }) => {
    if (data === "here") {
      isInOtherTab = true;
      isAnswerDue = false;
      // A disconnected tab is not told of the takeover, and would take the player back by reconnecting.
      if (state.connection === "lost") standBy();
    } else if (state.pass && state.connection !== "elsewhere" && state.connection !== "asking") {
      channel.postMessage("here");
    } else if (data === "lost") {
      isInOtherTab = false;
    }
  };
  // A waiting tab has to keep asking, since a tab that closes cannot be relied on to say so.
  setInterval(() => {
    const isWaiting = state.connection === "elsewhere" && isInOtherTab && !document.hidden;
    if (isWaiting && isAnswerDue) takeOver();
    else if (isWaiting) channel.postMessage("who");
    isAnswerDue = isWaiting && !isAnswerDue;
  }, ANSWER_MS);
}

export function announcePlayerHere() {
  channel.postMessage("here");
}

export function announcePlayerLost() {
  isInOtherTab = false;
  channel.postMessage("lost");
}
