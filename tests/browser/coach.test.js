import assert from "node:assert/strict";

import { figure, scenario } from "./harness.js";
import { button, cell, command } from "./support.js";

scenario("a hint costs the ranking, after a yes, and puts its cell under the keyboard", async ({ open }) => {
  const page = await open();
  await button(page, "Play Hotcold").click();
  await button(page, "Hint").click();
  await page.getByRole("dialog").getByText("makes this game unranked").waitFor();
  await button(page, "Yes").click();
  await page.getByText("practice", { exact: true }).waitFor();
  const [row, col] = (await page.locator(".hint").textContent()).match(/\d+/g);
  await page.keyboard.press("Space");
  await figure(page, "Digs", 1);
  assert.doesNotMatch(await cell(page, row, col).getAttribute("aria-label"), /closed/);
});

scenario("the heat map follows the game until it is turned off", async ({ open }) => {
  const page = await open();
  await command(page, "dig 3 3 at 1,1 2,0 2,2");
  await button(page, "Odds").click();
  await page.getByLabel("Row 1, column 0: closed, 33%").waitFor();
  await cell(page, 0, 0).click();
  await cell(page, 1, 1).click();
  await page.getByLabel("Row 1, column 0: closed, 0%").waitFor();
  await button(page, "Odds").click();
  await page.getByLabel("Row 1, column 0: closed", { exact: true }).waitFor();
});
