// Homework on boards of one's own, and the list of a term's homework.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { fillSize, manage, openConsole, region } from "./console-support.js";
import { answer, scenario } from "./harness.js";
import { button, tcpMember, winWithCosts, withMargin } from "./support.js";

scenario("homework has five boards for each, a table of costs, dates and a workbook", async ({ server, open }) => {
  const page = await openConsole(open, "Homework");
  await button(page, "Set homework").click();
  await fillSize(page, 1, 2, 2);
  await answer(page, "Open");
  const standings = region(page, "Standings");
  const code = await standings.locator(".code").textContent();
  await standings.getByText(/^Opened: .*\d{4}.* · Closes: .*\d{4}/).waitFor();

  await winWithCosts(await tcpMember(server, "otter"), `join ${code}`, 5);
  await winWithCosts(await tcpMember(server, "lynx"), `join ${code}`, 1);
  await standings.getByRole("listitem").filter({ hasText: "lynx" }).locator(".score").waitFor();
  assert.deepEqual(await standings.getByRole("listitem").allTextContents(), ["1otter5/50.0 ±0.0", "lynx1/50.0"]);

  await manage(standings, "lynx", "Give the try back");
  await page.getByText("they begin again on new boards").waitFor();
  await answer(page, "Yes");
  await standings.getByText("lynx").waitFor({ state: "detached" });

  const asked = page.waitForRequest(new RegExp(`report\\.xlsx\\?challenge=${code}&lang=en$`));
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the workbook").click()]);
  await asked;
  assert.equal(download.suggestedFilename(), `treasured ${code}.xlsx`);
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 2), "PK");
});

scenario("a term's closed homework is listed a few at a time, and by class", async ({ open }) => {
  const closed = Array.from({ length: 300 }, (_, index) => ({
    code: String(100_000 + index), class: index % 50 ? "7A" : "7B", table: "hunt", games: 5, seconds_left: 0,
    opened_at: "2026-09-01T08:00:00Z", closes_at: "2026-09-08T08:00:00Z",
  }));
  const pupils = ["7A", "7B"].map((name, id) => ({ id: id + 1, name, full_name: name, class: name }));
  const prepare = async (page) => {
    await page.route("**/host/api/homework*", (route) => route.fulfill({ json: closed }));
    await page.route("**/host/api/pupils*", (route) => route.fulfill({ json: pupils }));
  };
  const page = await openConsole(open, "Homework", { prepare });
  const listed = page.locator(".pick", { hasText: "Homework of" });
  await button(page, "Show older ones (295)").click();
  await button(page, "Show older ones (265)").waitFor();
  assert.equal(await listed.count(), 35);
  await page.getByLabel("Whose homework?").selectOption("7B");
  await page.getByRole("button", { name: /^Show older/ }).waitFor({ state: "detached" });
  assert.equal(await listed.count(), 6);
});

scenario("the console's scores begin with skill", async ({ server, open }) => {
  const { skill, margin } = await winWithCosts(await tcpMember(server, "otter"), "dig 8 8 10", 5);
  const page = await openConsole(open, "Scores");
  const row = await region(page, "Skill").getByRole("listitem").textContent();
  assert.equal(row, `1otter${withMargin(skill, margin)}`);
  assert.deepEqual(await page.locator(".tables h2").allTextContents(), ["Skill", "Top ten", "Today", "Average"]);
}, ["--listen", "127.0.0.1:0", "--in-memory", "--command-rate", "0"]);
