// Ways to tell the player something: a toast, the screen reader's live region, and the command box's transcript.

import { state, update } from "./state.js";

/** @import {Note} from "./state.js" */

const TOAST_MS = 5000;
const TRANSCRIPT_LENGTH = 100;

const region = /** @type {HTMLElement} */ (document.getElementById("spoken"));

export function clearSpoken() {
  region.replaceChildren();
}

/** @param {string} text */
export function speak(text) {
  // A new node is read out even if it says what the last one said.
  const line = Object.assign(document.createElement("p"), { textContent: text });
  region.replaceChildren(...[...region.children].slice(-4), line);
}

/** @param {Note} note */
export function toast(note) {
  update({ toast: note });
  speak(note.text);
  setTimeout(() => state.toast === note && update({ toast: null }), TOAST_MS);
}

/** @param {Note} note */
export function transcribe(note) {
  update({ transcript: [...state.transcript, note].slice(-TRANSCRIPT_LENGTH) });
}
