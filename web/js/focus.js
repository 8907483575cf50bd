// Places the focus after each render in which no dialog is open.

import { root } from "./render.js";
import { state } from "./state.js";

/** Selects what takes the focus on a board: the cursor's cell, or the board itself in a hunt. */
export const BOARD = ".board [tabindex='0'], .board[tabindex='0']";

/**
 * The element that had the focus when the connection was lost. The page is inert meanwhile, which takes the focus away.
 * @type {Element | null}
 */
let focusBeforeDrop = null;

/** @param {boolean} isLost @param {Element | null} before */
export function placeFocus(isLost, before) {
  if (state.connection !== "open") {
    if (before?.closest("main")) focusBeforeDrop = before;
    return;
  }
  const { focus, isNewScreen } = state;
  // The command box keeps the focus during typing. A race may start in the middle of a word, whose other letters would
  // be steps.
  const isTyping = before instanceof HTMLInputElement && before.matches(".console input") && before.value !== "";
  const asked = focus && !isTyping ? root.querySelector(focus) : null;
  if (isNewScreen) scrollTo(0, 0);
  if (asked) giveFocus(asked, !isNewScreen && !asked.matches("main"));
  // A pager's button is disabled at the last page, and hands the focus to its neighbour.
  else if (before?.matches(":disabled")) giveFocus(before.parentElement?.querySelector("button:enabled"), false);
  else if (focusBeforeDrop && (isLost || before === document.body)) giveFocus(focusBeforeDrop, false);
  else if (isLost) giveFocus(before, false);
  focusBeforeDrop = null;
  Object.assign(state, { focus: "", isNewScreen: false });
}

/** @param {Element | null | undefined} element @param {boolean} mayScroll */
function giveFocus(element, mayScroll) {
  const target = element?.isConnected ? element : root.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: !mayScroll });
}
