// Makes the wall's text as large as its box allows. scoreboard.css says what the variables do.

const STEPS = 64;
const LEAST_SCALE = 16;

/**
 * The last value of each box's variable, in steps.
 * @type {Map<string, number>}
 */
const found = new Map();

/** @param {ParentNode} part */
export function fit(part) {
  const names = all(".name", part);
  for (const name of names) name.style.fontSize = "";
  for (const box of all("[data-fit]", part)) {
    box.style.setProperty("--air", "0");
    box.style.setProperty("--scale", String((found.get(`${box.id}--scale`) ?? STEPS) / STEPS));
    box.style.setProperty("--widest", `${Math.ceil(Math.max(0, ...all(".pager .name", box).map(ems)))}em`);
    grow(box, "--scale", LEAST_SCALE);
    grow(box, "--air", 0);
  }
  squeeze(names);
}

/** @param {string} selector @param {ParentNode} within */
function all(selector, within) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Returns the width of an element's text, in ems.
 * @param {HTMLElement} name
 */
function ems(name) {
  return name.scrollWidth / parseFloat(getComputedStyle(name).fontSize);
}

/**
 * Gives the variable the largest value up to 1 at which the box does not overflow.
 * @param {HTMLElement} box @param {string} variable @param {number} least
 */
function grow(box, variable, least) {
  const set = (/** @type {number} */ step) => box.style.setProperty(variable, String(step / STEPS));
  // Each try takes a layout, and the last answer usually still holds.
  const last = found.get(box.id + variable) ?? STEPS;
  const guesses = [last, last + 1];
  let [fitting, tooLarge] = [least, STEPS + 1];
  while (tooLarge - fitting > 1) {
    const step = guesses.find((guess) => fitting < guess && guess < tooLarge) ?? (fitting + tooLarge) >> 1;
    set(step);
    if (fits(box)) fitting = step;
    else tooLarge = step;
  }
  set(fitting);
  found.set(box.id + variable, fitting);
}

/**
 * A score on the podium cannot wrap, so its step has to be wide enough too.
 * @param {HTMLElement} box
 */
function fits(box) {
  const isWideEnough = (/** @type {HTMLElement} */ step) => step.scrollWidth <= step.clientWidth;
  return box.scrollHeight <= box.clientHeight && all(".podium li", box).every(isWideEnough);
}

/**
 * Shrinks the names that are too wide for their lines, so that none is cut.
 * @param {HTMLElement[]} names
 */
function squeeze(names) {
  const tooWide = names.filter((name) => name.scrollWidth > name.clientWidth);
  // All are measured before any is changed, which takes one layout.
  const sizes = tooWide.map((name) => (0.98 * name.clientWidth) / ems(name));
  tooWide.forEach((name, index) => (name.style.fontSize = `${sizes[index]}px`));
}
