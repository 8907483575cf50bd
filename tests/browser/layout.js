// Measures whether a screen fits a small phone, upright and on its side, also with larger text.

import assert from "node:assert/strict";

const UPRIGHT = { width: 360, height: 640 };
const ON_ITS_SIDE = { width: 640, height: 360 };
/** These are as wide as a phone's own font gets. */
const WIDE_FONT = "'DejaVu Sans', Verdana";

/** Runs in the page, once for each size of text. */
function findFaults({ width, font }) {
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((it) => it.checkVisibility() && !it.closest(".unseen"));
  const named = (element) => `${element.localName}.${element.classList} "${element.textContent.slice(0, 30)}"`;
  const writingOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const isSpilling = (element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1 &&
    getComputedStyle(element).overflowX === "visible";
  const touchesNext = (label, at, labels) => {
    const [own, next] = [label, labels[at + 1] ?? label].map(writingOf);
    const isOnSameLayer = !label.closest("dialog") === !labels[at + 1]?.closest("dialog");
    return isOnSameLayer && next.left > own.left && next.top < own.bottom && own.top < next.bottom &&
      next.left - own.right < 4;
  };
  const isOutside = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return left < 0 || right > width + 1;
  };
  const check = () => [
    ...(document.documentElement.scrollWidth > width ? ["the page is too wide"] : []),
    ...all("dialog").filter((it) => it.scrollWidth > it.clientWidth).map(() => "the dialog is too wide"),
    ...all("nav button, .settings > *").filter(isOutside).map((it) => `${named(it)} is off the screen`),
    ...all("button, .card, h1, h2, p, dt, dd, label, li").filter(isSpilling).map((it) => `${named(it)} spills`),
    ...["nav button", ".switcher button", "dt", "dd", ".axis"].flatMap((labels) => all(labels).filter(touchesNext))
      .map((it) => `${named(it)} runs into the next label`),
  ];
  const checkConsole = () => [
    ...all("nav button").filter((it) => parseFloat(getComputedStyle(it).fontSize) < 14),
    ...all("nav button, .button").filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 40),
  ].map((it) => `${named(it)} is too small`);
  const checkToolbar = () => {
    const toolbar = document.querySelector("main:not(:has(.result)) .toolbar")?.getBoundingClientRect();
    const isCovered = toolbar && toolbar.bottom + scrollY > document.querySelector("nav").getBoundingClientRect().top;
    return isCovered ? ["the game's buttons are under the tabs"] : [];
  };

  const [root, body] = [document.documentElement.style, document.body.style];
  const faults = innerWidth < innerHeight ? checkToolbar() : [];
  body.fontFamily = font;
  faults.push(...check(), ...(location.pathname === "/host" ? checkConsole() : []));
  root.fontSize = "115%";
  faults.push(...check().map((fault) => `${fault} with 115% text`));
  root.fontSize = body.fontFamily = "";
  return faults;
}

/** Fails if the wide font is missing, since a narrower one would hide faults. */
export async function assertWideFont(page) {
  const width = await page.evaluate((font) => {
    const canvas = Object.assign(document.createElement("canvas").getContext("2d"), { font: `100px ${font}` });
    return canvas.measureText("0").width;
  }, WIDE_FONT);
  assert.ok(width > 62, `one of the fonts ${WIDE_FONT} has to be installed`);
}

/** Returns what is wrong with the screen at each size, and leaves the page at the size that it had. */
export async function layoutFaults(page) {
  const [own, faults] = [page.viewportSize(), []];
  for (const size of [ON_ITS_SIDE, UPRIGHT]) {
    await page.setViewportSize(size);
    const found = await page.evaluate(findFaults, { width: size.width, font: WIDE_FONT });
    faults.push(...new Set(found.map((fault) => `${fault} at ${size.width} px`)));
  }
  if (own.width !== UPRIGHT.width) await page.setViewportSize(own);
  return faults;
}
