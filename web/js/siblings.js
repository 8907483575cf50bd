// This browser's other tabs. One at a time has the player, and when it has gone, one that is looked at
// takes over. None takes the player back from another device.

import { ownName } from "./site.js";
import { state } from "./state.js";

/** Long enough for a tab to answer, even one that is reloading. */
const ANSWER_MS = 1500;

/** The tab that has the player answers `who` and `lost` with `here`. */
const channel = new BroadcastChannel(ownName("player"));
/** Whether it was a tab of this browser that had the player last. */
let isWithSibling = false;
let isAnswerDue = false;

/** @param {{standBy: () => void, takeOver: () => void}} on */
export function meetSiblings({ standBy, takeOver }) {
  channel.onmessage = ({ data }) => {
    if (data === "here") {
      [isWithSibling, isAnswerDue] = [true, false];
      // A tab with no line hears of no takeover, and would take the player back by dialling.
      if (state.line === "lost") standBy();
    } else if (state.pass && state.line !== "elsewhere" && state.line !== "asking") {
      channel.postMessage("here");
    } else if (data === "lost") {
      isWithSibling = false;
    }
  };
  // It has to ask, since a tab that closes cannot be relied on to say so.
  setInterval(() => {
    const isWaiting = state.line === "elsewhere" && isWithSibling && !document.hidden;
    if (isWaiting && isAnswerDue) takeOver();
    else if (isWaiting) channel.postMessage("who");
    isAnswerDue = isWaiting && !isAnswerDue;
  }, ANSWER_MS);
}

export function tellOfGain() {
  channel.postMessage("here");
}

export function tellOfLoss() {
  isWithSibling = false;
  channel.postMessage("lost");
}
