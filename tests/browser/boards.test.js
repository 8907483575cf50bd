// How boards look and are read: large ones, finished ones, and all of them on a small phone.

import assert from "node:assert/strict";

import { answer, figure, heading, scenario } from "./harness.js";
import { layoutFaults } from "./layout.js";
import { SMALL_DARK_PHONE, TOKEN, button, cell, command, tcpPlayer } from "./support.js";

function focusedLabel(page) {
  return page.evaluate(() => document.activeElement.getAttribute("aria-label"));
}

/** Whether nothing covers the element's middle, and nothing has to be scrolled to see it. */
function isInSight(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

scenario("a large board draws what is in sight, with its coordinates, and shows where it goes on", async ({ open }) => {
  const page = await open();
  await command(page, "hotcold 100 100 at 0,0");
  await page.locator(".more-below.more-right").waitFor();
  assert.ok(await page.locator(".tile").count() < 1000);

  await page.getByRole("grid").evaluate((board) => board.scrollTo(1e4, 1e4));
  await cell(page, 99, 99).click();
  await page.getByLabel("Row 99, column 99: 198").waitFor();
  assert.equal(await page.locator(".more-below, .more-right").count(), 0);
  const numbers = await page.locator(".axis").getByText("98", { exact: true }).all();
  assert.deepEqual(await Promise.all(numbers.map(isInSight)), [true, true]);
  const share = await cell(page, 99, 99).evaluate((tile) => {
    const digits = document.createRange();
    digits.selectNodeContents(tile);
    return digits.getBoundingClientRect().width / tile.clientWidth;
  });
  assert.ok(share < 0.8, `three digits fill ${share} of their tile`);
});

scenario("on a large board the cursor keeps the focus, and a typed dig comes into sight", async ({ open }) => {
  const page = await open();
  await command(page, "hotcold 100 100 at 0,0");
  await cell(page, 0, 0).focus();
  for (let row = 0; row < 30; row++) await page.keyboard.press("ArrowDown");
  assert.ok(await isInSight(cell(page, 30, 0)));
  await page.getByRole("grid").evaluate((board) => board.scrollTo(1e4, 1e4));
  await cell(page, 99, 99).waitFor();
  assert.equal(await focusedLabel(page), "Row 30, column 0: closed");
  await page.keyboard.press("ArrowRight");
  assert.ok(await isInSight(cell(page, 30, 1)));

  await command(page, "70 60");
  await page.getByLabel("Row 70, column 60: 130").waitFor();
  assert.ok(await isInSight(cell(page, 70, 60)));
});

scenario("a finished board takes the arrows, and so does a replay where they do not seek", async ({ open }) => {
  const page = await open();
  await command(page, "dig 2 2 at 1,1");
  await cell(page, 1, 1).click();
  await heading(page, "Every treasure is found!").waitFor();
  await cell(page, 1, 1).focus();
  await page.keyboard.press("ArrowLeft");
  assert.match(await focusedLabel(page), /^Row 1, column 0/);

  await command(page, "replay");
  await cell(page, 1, 0).click();
  for (const key of ["ArrowUp", "d", "ArrowRight"]) await page.keyboard.press(key);
  await figure(page, "Digs", 1);
  assert.match(await focusedLabel(page), /^Row 0, column 1/);
});

scenario("a hunt's cells and odds have coordinates, and a watcher's arrows read them", async ({ server, open }) => {
  const page = await open();
  await command(page, "hunt seed 1");
  await button(page, "Odds").click();
  await page.getByRole("gridcell", { name: /^Row \d, column \d: \d+%$/ }).first().waitFor();

  await (await tcpPlayer(server, "otter")).say("hunt seed 2");
  await command(page, "watch otter");
  await cell(page, 2, 3).click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await focusedLabel(page), "Row 2, column 4: hunter");
});

scenario("on a small phone a name of 8 letters is whole, and a toast covers no game", async ({ server, open }) => {
  const page = await open("/", SMALL_DARK_PHONE);
  await command(page, "name Muhammed");
  await command(page, "hunt");
  assert.ok(await page.locator(".settings bdi").evaluate((name) => name.scrollWidth <= name.clientWidth));

  const host = await tcpPlayer(server, "otter");
  await host.say(`admin ${TOKEN}`);
  await host.say("announce Five more minutes, and then we stop");
  const [toast, toolbar] = await Promise.all([".toast", ".toolbar"].map((it) => page.locator(it).boundingBox()));
  assert.ok(toast.y >= toolbar.y + toolbar.height);
});

scenario("Home, End, Page Up and Page Down take the cursor along", async ({ open }) => {
  const page = await open();
  await command(page, "hotcold 100 100 at 0,0");
  await cell(page, 0, 0).focus();
  const jumps = [
    ["End", 0, 99], ["PageDown", 10, 99], ["Home", 10, 0], ["Control+End", 99, 99], ["PageUp", 89, 99],
    ["Control+Home", 0, 0],
  ];
  for (const [key, row, col] of jumps) {
    await page.keyboard.press(key);
    assert.equal(await focusedLabel(page), `Row ${row}, column ${col}: closed`, key);
    assert.ok(await isInSight(cell(page, row, col)), key);
  }
});

scenario("a large board's review has legible numbers, and a second try opens at its move", async ({ open }) => {
  const page = await open("/", SMALL_DARK_PHONE);
  for (const line of ["hotcold 100 100 at 0,0", "62 62", "40 90", "menu", "review"]) await command(page, line);
  await page.locator(".sketch").first().waitFor();
  assert.deepEqual(await layoutFaults(page), []);
  await command(page, "retry 2");
  await page.locator(".second-try").waitFor();
  assert.ok(await isInSight(cell(page, 40, 90)));
  assert.equal(await cell(page, 40, 90).getAttribute("tabindex"), "0");
});

scenario("a marked cell shows its odds, and still looks marked", async ({ open }) => {
  const page = await open();
  for (const line of ["dig 2 2 at 1,1", "mark 0 0"]) await command(page, line);
  await button(page, "Odds").click();
  await page.getByLabel("Row 0, column 0: marked, 25%").waitFor();
  assert.equal(await cell(page, 0, 0).textContent(), "25");
  assert.equal(await cell(page, 0, 0).evaluate((tile) => getComputedStyle(tile, "::before").content), '"×"');
});

scenario("a game's options remember its last size", async ({ open }) => {
  const page = await open();
  const size = () => page.getByRole("spinbutton").evaluateAll((fields) => fields.map(({ value }) => value).join(" "));
  await button(page, "Options for Dig").click();
  await button(page, "12×12, 25").click();
  await answer(page, "Play");
  await button(page, "Menu").click();
  await page.locator(".games").waitFor();
  await page.reload();
  await button(page, "Options for Dig").click();
  assert.equal(await size(), "12 12 25");
  await answer(page, "Cancel");
  await button(page, "Options for Hotcold").click();
  assert.equal(await size(), "10 10 5");
});
