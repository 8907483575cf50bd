// What the console tells a teacher, who has no command line there.

import assert from "node:assert/strict";

import { manage, openConsole, region, toast } from "./console-support.js";
import { answer, scenario } from "./harness.js";
import { SMALL_DARK_PHONE, TOKEN, button, tcpMember } from "./support.js";

scenario("a refusal names no command to type", async ({ server, open }) => {
  for (const name of ["otter", "heron"]) await tcpMember(server, name);
  const page = await openConsole(open, "Live");
  await manage(region(page, "Players"), "otter", "Rename");
  const refusals = {
    "guest-7": "That name would pass for a guest, a bot or the host, or ends in brackets.",
    "heron": "Somebody has registered that name.",
  };
  for (const [name, refusal] of Object.entries(refusals)) {
    await page.locator("dialog [name=name]").fill(name);
    await page.keyboard.press("Enter");
    await page.getByText(refusal, { exact: true }).waitFor();
  }
  await answer(page, "Cancel");
  await button(page, "Races").click();
  await button(page, "Open a race").click();
  await answer(page, "Open");
  await button(page, "Start the race").click();
  await toast(page, "Wait for somebody to join, or add a bot.");
});

scenario("a report that ends before it begins says so", async ({ server, open }) => {
  await (await tcpMember(server, "otter")).win("dig 1 1 1");
  const page = await openConsole(open, "Report");
  await page.getByLabel("From").fill("2020-05-02");
  await page.getByLabel("Until").fill("2020-05-01");
  await page.getByRole("alert").getByText("The first day is after the last. Change one of them.").waitFor();
  assert.equal(await page.locator(".report").count(), 0);
  assert.ok(await page.locator(".filters .primary").isDisabled());
  await page.getByLabel("Until").fill("");
  await page.locator(".report").getByText("otter").waitFor();
});

scenario("on a phone a long name leaves the report's figures in sight", async ({ server, open }) => {
  await (await tcpMember(server, "W".repeat(20))).win("dig 1 1 1");
  const page = await open(`/host#token=${TOKEN}`, SMALL_DARK_PHONE);
  await button(page, "Report").click();
  await page.locator(".report tbody").waitFor();
  const cells = page.locator(".report td");
  const edges = await cells.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
  assert.ok(edges.length > 8 && Math.max(...edges) <= 360, String(edges));
});
