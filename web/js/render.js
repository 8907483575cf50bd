// Renders the page or the console into #app, and opens its dialog if it has one.

import { patch } from "./dom.js";
import { state } from "./state.js";

/** @import {Child, View} from "./dom.js" */

export const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/**
 * Returns a function that renders the current state.
 * @param {() => View} shell
 * @param {(isLost: boolean, behind: Element | null) => void} placeFocus is called when no dialog is open, with
 *   whether the element that had the focus is gone, and which element had it before any dialog
 */
export function createRenderer(shell, placeFocus) {
  /** @type {Child[]} */
  let rendered = [];
  /** @type {Element | null} */
  let focusBehindDialog = null;
  return () => {
    const [next, focused] = [shell().children, document.activeElement];
    if (!root.querySelector("dialog")) focusBehindDialog = focused;
    patch(root, rendered, next);
    rendered = next;
    // Setting `lang`, even to the same value, makes the browser restyle every element.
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
