// Where the keyboard and a screen reader are after a drawing with no dialog.

import { root } from "./drawing.js";
import { state } from "./state.js";

/**
 * While there is no line the page is inert, which takes the focus from this.
 * @type {Element | null}
 */
let waiting = null;

/** @param {boolean} isLost @param {Element | null} before */
export function placeFocus(isLost, before) {
  if (state.line !== "open") {
    if (before?.closest("main")) waiting = before;
    return;
  }
  const { focus, isNewScreen } = state;
  // A race may start in the middle of a word, whose other letters would be steps.
  const isTyping = before instanceof HTMLInputElement && before.matches(".console input") && before.value !== "";
  const asked = focus && !isTyping ? root.querySelector(focus) : null;
  if (isNewScreen) scrollTo(0, 0);
  if (asked) give(asked, !isNewScreen && !asked.matches("main"));
  // As a pager's button is at the last page.
  else if (before?.matches(":disabled")) give(before.parentElement?.querySelector("button:enabled"), false);
  else if (waiting && (isLost || before === document.body)) give(waiting, false);
  else if (isLost) give(before, false);
  waiting = null;
  Object.assign(state, { focus: "", isNewScreen: false });
}

/** @param {Element | null | undefined} element @param {boolean} mayScroll */
function give(element, mayScroll) {
  const target = element?.isConnected ? element : root.querySelector("main");
  if (target instanceof HTMLElement) target.focus({ preventScroll: !mayScroll });
}
