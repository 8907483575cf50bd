import assert from "node:assert/strict";

import { answer, heading, newTab, scenario, stored, tab } from "./harness.js";
import { PHONE, TOKEN, button, command, eventIn, startServer, tcpPlayer } from "./support.js";

const consoleLink = (page) => page.getByRole("link", { name: "Open the console" });

/** Types into the open command box, and gives the first line of the answer. */
async function type(page, line) {
  const typed = page.locator(".transcript .typed");
  const count = await typed.count();
  await page.getByRole("textbox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
  return typed.nth(count).locator("+ pre").textContent();
}

async function hostPage(open, verb = "admin") {
  const page = await open();
  await button(page, "Command box").click();
  await type(page, `${verb} ${TOKEN}`);
  return page;
}

async function restart({ server, t }, token) {
  await server.stop();
  const next = await startServer(["--listen", server.game, "--web", server.web, "--in-memory"], token);
  t.after(next.stop);
  return next;
}

scenario("the host's rights outlast a reload and a reconnect, in this tab alone", async (given) => {
  const page = await hostPage(given.open, "yönetici");
  const opener = await tcpPlayer(await restart(given), "otter");
  const { code } = (await opener.say("race hunt")).race;
  await button(page, `Join ${code}`).click();
  await button(page, "Start the race").waitFor();

  assert.equal(await consoleLink(page).getAttribute("href"), "host");
  await page.context().route("**/host", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  const [opened] = await Promise.all([page.context().waitForEvent("page"), consoleLink(page).click()]);
  await opened.waitForURL("**/host#token=*");
  assert.ok(!opened.url().includes(TOKEN));

  await page.reload();
  await button(page, "Command box").click();
  assert.doesNotMatch(await type(page, "announce hello"), /Only the host/);
  assert.ok(!(await stored(page)).includes(TOKEN));

  const other = await newTab(page);
  await heading(other, "Racers: 2").waitFor();
  assert.equal(await consoleLink(other).count(), 0);
});

scenario("the host's rights do not come back with a restored tab", async ({ open }) => {
  const page = await hostPage(open);
  await page.goto("about:blank");
  await page.goBack();
  await button(page, "Command box").click();
  assert.match(await type(page, "announce hello"), /Only the host/);
});

scenario("the page's link opens the console", async ({ open }) => {
  const page = await hostPage(open);
  const [opened] = await Promise.all([page.context().waitForEvent("page"), consoleLink(page).click()]);
  await tab(opened, "Live").waitFor();
});

scenario("a refused token is dropped, and the page says so", async (given) => {
  const page = await hostPage(given.open);
  await restart(given, "another-token-by-now");
  await page.getByText("You no longer have the host's rights. Wrong token.").waitFor();
  assert.equal(await consoleLink(page).count(), 0);
});

scenario("Not me ends the host's rights", async ({ open }) => {
  const page = await hostPage(open);
  await consoleLink(page).waitFor();
  await page.getByRole("button", { name: /^Change your name/ }).click();
  await button(page, "Not me").click();
  await answer(page, "Forget");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Command box").click();
  assert.match(await type(page, "announce hello"), /Only the host/);
});

scenario("a host who only watches runs the room, and a put-out keeps its connection", async ({ server, open }) => {
  const [opener, pupil] = [await tcpPlayer(server, "otter"), await tcpPlayer(server, "pupil")];
  const { code } = (await opener.say("race hunt")).race;
  await pupil.say(`join ${code}`);
  const page = await hostPage(open);
  await type(page, `watch ${code}`);
  await page.keyboard.press("Escape");
  await button(page, "Start the race").click();
  await page.locator(".standings").getByRole("button", { name: "Put pupil out" }).click();
  await answer(page, "Yes");
  await pupil.until((message) => eventIn(message, "put_out"));
  assert.equal((await pupil.say("")).activity, "menu");
  await button(page, "End the race").click();
  await answer(page, "Yes");
  await button(page, "Rematch").click();
  await opener.until(({ race }) => race.last_race);
});

scenario("a typed rank hits the row that the host has read, whatever the news", async ({ server, open }) => {
  const [rude, innocent] = [await tcpPlayer(server, "rude"), await tcpPlayer(server, "innocent")];
  await rude.win("dig 1 1 1");
  await innocent.win("dig 1 2 2");
  const page = await hostPage(open);
  await type(page, "dig 1 2 2");
  await heading(page, "Top ten").waitFor();
  assert.match(await type(page, "scores dig 1 1 1"), /1\. rude/);
  await innocent.say("race hunt");
  await page.locator(".transcript").getByText("innocent opens a race").waitFor();
  assert.match(await type(page, "remove 1"), /rude/);
});

scenario("a typed rank hits nothing once the page has fetched lists of its own", async ({ server, open }) => {
  await (await tcpPlayer(server, "rude")).win("dig 1 1 1");
  await (await tcpPlayer(server, "innocent")).win("dig 1 2 2");
  const page = await hostPage(open);
  await type(page, "scores dig 1 1 1");
  // The game's own top ten is fetched as it starts.
  await type(page, "dig 1 2 2");
  await page.locator(".side").getByText("innocent").waitFor();
  await tab(page, "Races").click();
  for (const line of ["remove 1", "eemalda 1 dig 1 2 2"]) assert.match(await type(page, line), /^A rank counts only/);
  await tab(page, "Scores").click();
  await page.getByRole("main").getByText("rude").waitFor();
  await type(page, "scores dig 1 1 1");
  assert.match(await type(page, "remove 1"), /rude/);
  await page.getByRole("main").getByText("rude").waitFor({ state: "detached" });
});

scenario("a name from the host is shown, and stays", async ({ server, open }) => {
  const page = await open("/", PHONE);
  await command(page, "name rude");
  const host = await tcpPlayer(server, "teacher");
  await host.say(`admin ${TOKEN}`);
  await host.say("rename rude Mari");
  await page.getByRole("main").getByText("The host has changed your name to Mari.").waitFor();
  await button(page, "Change your name: Mari").tap();
  await page.keyboard.type("rude\n");
  await page.getByRole("alert").getByText("only the host can change it").waitFor();
});

scenario("a winner's page shows no stale top ten, and no name that the host has changed", async ({ server, open }) => {
  const page = await open();
  await command(page, "dig 1 1 1");
  await page.getByRole("gridcell", { name: "closed" }).click();
  const name = page.getByRole("textbox", { name: "Your name" });
  await name.fill("Stinker");
  assert.equal(await page.getByText("No results yet").count(), 0);
  await button(page, "Save").click();
  await page.getByText("Keep the name Stinker").waitFor();

  const host = await tcpPlayer(server, "host");
  await host.say(`admin ${TOKEN}`);
  await host.say("rename Stinker Juhan");
  await button(page, "Change your name: Juhan").waitFor();
  assert.equal(await page.locator(".side").getByText("Stinker").count(), 0);
  await page.locator(".side").getByText("Juhan").first().waitFor();
});
