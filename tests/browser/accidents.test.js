// An accident never costs a move.

import assert from "node:assert/strict";

import { figure, heading, recordSentLines, scenario } from "./harness.js";
import { SMALL_DARK_PHONE, button, cell, command, touch } from "./support.js";

const HASTY_PHONE = { ...SMALL_DARK_PHONE, hasRealTiming: true };
const MOVE = /^(dig \d+ \d+|up|down|left|right)$/;

/** `moves()` gives those that the page has sent, once all before it is answered. */
async function watched(open, options = {}) {
  const sent = [];
  let looks = 0;
  const page = await open("/", { ...options, prepare: (page) => recordSentLines(page, sent) });
  const moves = async () => {
    await command(page, `who ${++looks}`);
    return sent.filter((line) => MOVE.test(line));
  };
  return { page, moves };
}

/**
 * Two taps that the browser does not count as a double one. The second waits for `arrival`, but by their
 * stamps they are 0.2 s apart.
 */
async function doubleTap(page, first, arrival) {
  const devtools = await page.context().newCDPSession(page);
  await first.scrollIntoViewIfNeeded();
  const box = await first.boundingBox();
  const [x, y, start] = [box.x + box.width / 2, box.y + box.height / 2, Date.now() / 1000];
  const tap = async (timestamp, slip) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const click = { x: x + slip, y: y + slip, button: "left", clickCount: 1 };
      await devtools.send("Input.dispatchMouseEvent", { type, timestamp, ...click });
    }
  };
  await tap(start, 0);
  await arrival.waitFor();
  const slip = await page.evaluate(([x, y]) => [6, 12, -6, -12].find((slip) =>
    document.elementFromPoint(x + slip, y + slip).closest(".live .closed"),
  ), [x, y]);
  assert.ok(slip, "the second tap would hit nothing");
  await tap(start + 0.2, slip);
}

scenario("a double tap on Play or on a dialog's No does not dig, and a quick next tap does", async ({ open }) => {
  const { page, moves } = await watched(open, HASTY_PHONE);
  await doubleTap(page, button(page, "Play Hotcold"), page.locator(".board.live"));
  await cell(page, 0, 0).tap();
  await cell(page, 0, 1).tap();
  await figure(page, "Digs", 2);
  await button(page, "Menu").tap();
  await doubleTap(page, button(page, "No"), page.locator("#app:not(:has(dialog))"));
  assert.deepEqual(await moves(), ["dig 0 0", "dig 0 1"]);
});

scenario("a double tap on Play again does not dig", async ({ open }) => {
  const { page, moves } = await watched(open, HASTY_PHONE);
  await command(page, "dig 8 8 at 0,0");
  await cell(page, 0, 0).tap();
  await doubleTap(page, button(page, "Play again"), page.locator(".board.live"));
  assert.deepEqual(await moves(), ["dig 0 0"]);
});

scenario("a double tap on the hunter's neighbour is one step, however slow the network", async ({ open }) => {
  const { page, moves } = await watched(open);
  await button(page, "Play Hunt").click();
  await cell(page, 3, 4).evaluate((tile) => [tile.click(), tile.click()]);
  await figure(page, "Steps", 1);
  assert.deepEqual(await moves(), ["down"]);
});

scenario("a double tap begins one game, however slow the network", async ({ open }) => {
  const sent = [];
  const page = await open("/", { prepare: (page) => recordSentLines(page, sent) });
  const tapTwice = (name, within = page) => button(within, name).evaluate((it) => [it.click(), it.click()]);
  await button(page, "Options for Hotcold").click();
  await tapTwice("Play", page.getByRole("dialog"));
  await figure(page, "Digs", 0);
  await command(page, "menu");
  await tapTwice("Play Hunt");
  await figure(page, "Steps", 0);
  await command(page, "dig 3 3 at 1,1 2,0 2,2");
  for (const [row, col] of [[0, 0], [1, 1], [1, 0], [2, 0], [2, 2]]) await cell(page, row, col).click();
  await button(page, "Review").click();
  await tapTwice("Try move 3 again");
  await heading(page, "Second try").waitFor();
  await command(page, "dig 8 8 at 0,0");
  await cell(page, 0, 0).click();
  await tapTwice("Play again");
  await figure(page, "Digs", 0);
  await command(page, "who");
  const beginnings = sent.filter((line) => /^(hotcold|hunt|retry|again)/.test(line));
  assert.deepEqual(beginnings, ["hotcold 10 10 5", "hunt", "retry 3", "again"]);
});

scenario("a held Enter on Play does not dig, and a held key marks or steps once", async ({ open }) => {
  const { page, moves } = await watched(open);
  const hold = async (key, meanwhile) => {
    await page.keyboard.down(key);
    await meanwhile();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await button(page, "Play Dig").focus();
  await hold("Enter", () => page.locator(".tile:focus").waitFor());
  await hold("m", () => page.locator(".marked").waitFor());
  assert.deepEqual(await moves(), []);
  assert.equal(await page.locator(".marked").count(), 1);

  await command(page, "hunt seed 1");
  await figure(page, "Steps", 0);
  await hold("ArrowDown", () => figure(page, "Steps", 1));
  assert.deepEqual(await moves(), ["down"]);
});

scenario("Enter twice on Play does not dig", async ({ open }) => {
  const { page, moves } = await watched(open, { hasRealTiming: true });
  const [devtools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const enter = async (timestamp) => {
    for (const type of ["keyDown", "keyUp"]) {
      await devtools.send("Input.dispatchKeyEvent", { type, timestamp, key: "Enter", code: "Enter", text: "\r" });
    }
  };
  await button(page, "Play Dig").focus();
  await enter(start);
  await page.locator(".tile:focus").waitFor();
  await enter(start + 0.2);
  await page.keyboard.press("ArrowRight");
  await enter(start + 0.3);
  assert.deepEqual(await moves(), ["dig 0 1"]);
});

scenario("a marked cell is safe from a click, Space and Enter, but not from its coordinates", async ({ open }) => {
  const { page, moves } = await watched(open);
  await command(page, "dig 1 2 at 0,1");
  await cell(page, 0, 1).click({ button: "right" });
  await page.getByLabel("Row 0, column 1: marked").click();
  for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await moves(), []);
  assert.match(await page.locator(".status").textContent(), /marked/);
  await command(page, "0 1");
  await heading(page, "Every treasure is found!").waitFor();
});

scenario("a swipe over a hunt scrolls the page, and takes no step", async ({ open }) => {
  const { page, moves } = await watched(open, SMALL_DARK_PHONE);
  await command(page, "hunt");
  await touch(page, cell(page, 3, 4), async (move) => {
    for (const up of [20, 40, 80]) await move(0, -up);
  });
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await moves(), []);
});
