import assert from "node:assert/strict";

import { figure, scenario, tab } from "./harness.js";
import { SMALL_DARK_PHONE, button, cell, command, tcpPlayer } from "./support.js";

const heard = (page, words) => page.locator("#spoken").getByText(words).first().waitFor();

scenario("a start, the odds and an opening's size are announced", async ({ open }) => {
  const page = await open();
  await command(page, "dig 3 4 at 0,3 2,3");
  await heard(page, "New game: Dig 3×4, 2. Digs 0, Left 2.");
  await cell(page, 0, 0).click();
  await heard(page, "Cells opened: 9.");
  await button(page, "Odds").click();
  await heard(page, "The likeliest cells: Row 0, column 3 (100%); Row 2, column 3 (100%).");
});

scenario("the focus stays in the pager at its last page", async ({ server, open }) => {
  const player = await tcpPlayer(server, "otter");
  for (let count = 0; count < 17; count++) await player.win("dig 1 1 at 0,0");
  const page = await open();
  await tab(page, "Players").click();
  await button(page, "Games of otter").click();
  await button(page, "Next page").press("Enter");
  await page.getByText("2 / 2").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Previous page");
});

scenario("a hunt on a phone opens at its top, with the focus on the board", async ({ open }) => {
  const page = await open("/", { ...SMALL_DARK_PHONE, viewport: { width: 360, height: 480 } });
  await button(page, "Play Hunt").tap();
  await figure(page, "Steps", 0);
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.matches(".board")]), [0, true]);
});

scenario("a win is told in sentences, with its rank", async ({ open }) => {
  const page = await open();
  for (const line of ["name Ada", "dig 1 1 1"]) await command(page, line);
  await cell(page, 0, 0).click();
  await button(page, "Save").click();
  await heard(page, "Number 1 on the leaderboard.");
  await heard(page, "Every treasure is found! Digs 1.");
  assert.doesNotMatch(await page.locator("#spoken").textContent(), /result:|score:/);
});

scenario("a race's place is told as the page shows it", async ({ open }) => {
  const page = await open();
  for (const line of ["race dig 1 1 1", "start", "0 0"]) await command(page, line);
  await heard(page, "Place 1 of 1");
});
