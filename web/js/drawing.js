// Draws a page into #app, and opens its dialog.

import { patch } from "./dom.js";
import { state } from "./state.js";

/** @import {Child, View} from "./dom.js" */

export const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/**
 * Returns a function that draws the page as it is now.
 * @param {() => View} shell
 * @param {(isLost: boolean, behind: Element | null) => void} placeFocus for when no dialog is open. It is told
 *   whether the element that had the focus is gone, and which had it before any dialog
 */
export function drawer(shell, placeFocus) {
  /** @type {Child[]} */
  let drawn = [];
  /** @type {Element | null} */
  let focusBehindDialog = null;
  return () => {
    const [next, focused] = [shell().children, document.activeElement];
    if (!root.querySelector("dialog")) focusBehindDialog = focused;
    patch(root, drawn, next);
    drawn = next;
    // Setting it, even to the same, has every element styled again.
    if (document.documentElement.lang !== state.lang) document.documentElement.lang = state.lang;
    const dialog = root.querySelector("dialog");
    if (!dialog) {
      placeFocus(!focused?.isConnected, focusBehindDialog);
    } else if (!dialog.open) {
      dialog.showModal();
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    }
  };
}
