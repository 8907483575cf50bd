import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { answer, fillSize, openConsole, region } from "./console-support.js";
import { heading, scenario, tab } from "./harness.js";
import { button, tcpPlayer } from "./support.js";

async function checkList(page, list) {
  await page.getByRole("textbox", { name: "Class" }).fill("7B");
  await page.getByRole("textbox", { name: "Names" }).fill(list);
  await answer(page, "Check the list");
}

function keyOf(page, name) {
  return page.locator(".slip", { hasText: name }).locator(".code").textContent();
}

scenario("a pasted list becomes slips, whose keys log in until they are replaced", async ({ server, open }) => {
  const page = await openConsole(open, "Classes");
  page.on("dialog", (leaving) => leaving.accept());
  await button(page, "Add a class").click();
  await checkList(page, "Tõnu Kask\nIşık\ntonu kask");
  await page.getByText("Line 1 has this name too").waitFor();
  await checkList(page, "Tõnu Kask\nIşık");
  await heading(page, "Add these to 7B? Names: 2").waitFor();
  await button(page, "Add").dblclick();
  const key = await keyOf(page, "Tõnu Kask");
  assert.equal(await page.getByText(key).isVisible(), false);

  await page.reload();
  await button(page, "Print").and(page.locator(":enabled")).waitFor();
  await page.emulateMedia({ media: "print" });
  await page.getByText(key).waitFor();
  assert.equal(await page.getByRole("img", { name: "Your key as a QR code" }).count(), 2);
  assert.equal(await page.getByRole("button").count(), 0);
  await page.getByText(/^ssh -p \d+ \S+$/).first().waitFor();
  await page.emulateMedia({ media: "screen" });
  const pupil = await tcpPlayer(server, "visitor");
  assert.equal((await pupil.say(`login ${key}`)).name, "Tõnu Kask");

  await button(page, "Discard the slips").click();
  await answer(page, "Yes");
  await button(page, "A new key for Tõnu Kask").click();
  await answer(page, "Yes");
  const newKey = await keyOf(page, "Tõnu Kask");
  assert.notEqual((await pupil.say(`login ${key}`)).error, null);
  assert.equal((await pupil.say(`login ${newKey}`)).name, "Tõnu Kask");
}, ["--listen", "127.0.0.1:0", "--ssh", "0", "--in-memory"]);

scenario("homework has a table, and the report a chart and a workbook", async ({ server, open }) => {
  const page = await openConsole(open, "Classes");
  await button(page, "Add a class").click();
  await checkList(page, "Mari\nJüri");
  await answer(page, "Add");
  const [mari, outsider] = [await tcpPlayer(server, "visitor"), await tcpPlayer(server, "Outsider")];
  await mari.say(`login ${await keyOf(page, "Mari")}`);
  for (const player of [mari, mari, mari, outsider]) await player.win("dig 8 8 10");

  await page.getByRole("checkbox").click();
  await page.locator(".toast").getByText("Only those whom the host has added").waitFor();
  assert.equal((await outsider.say("hunt")).error.code, "members_only");

  await tab(page, "Homework").click();
  await button(page, "Set homework").click();
  await fillSize(page, 2, 2, 1);
  await answer(page, "Open");
  await mari.say(`join ${await region(page, "Standings").locator(".code").textContent()}`);
  await mari.digAll();
  await region(page, "Standings").getByText("Mari").waitFor();
  await region(page, "Not played: 1").getByText("Jüri").waitFor();

  await tab(page, "Report").click();
  await page.getByRole("row", { name: "Outsider" }).waitFor();
  await page.getByRole("combobox", { name: "Class" }).selectOption("7B");
  await page.getByRole("row", { name: "Outsider" }).waitFor({ state: "detached" });
  const chart = page.getByRole("row", { name: "Mari" }).getByRole("img", { name: /: \d+, \d+, \d+$/ });
  await chart.waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the workbook").click()]);
  assert.equal(download.suggestedFilename(), "treasured 7B.xlsx");
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 2), "PK");
  await page.getByLabel("Until").pressSequentially("01012001");
  await chart.waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Until").inputValue(), "2001-01-01");
});
