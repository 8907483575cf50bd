import assert from "node:assert/strict";

import { figure, heading, reopen, scenario, scenarioOnDisk, storedPass, tab } from "./harness.js";
import { TOKEN, button, cell, command, tcpPlayer } from "./support.js";

scenario("a reload in mid-game keeps the board, the name and the language", async ({ open }) => {
  const page = await open();
  await command(page, "name Õunake");
  await button(page, "Play Hotcold").click();
  await cell(page, 3, 3).click();
  await cell(page, 0, 0).click({ button: "right" });
  await page.getByLabel("Language").selectOption("et");
  await figure(page, "Kaevamisi", 1);
  const before = await page.getByRole("grid").ariaSnapshot();

  await page.reload();
  await figure(page, "Kaevamisi", 1);
  assert.equal(await page.getByRole("grid").ariaSnapshot(), before);
  await button(page, "Muuda nime: Õunake").waitFor();
  await cell(page, 7, 7).click();
  await figure(page, "Kaevamisi", 2);
});

scenario("a dropped connection is made again, and the game goes on", async ({ open }) => {
  const lines = [];
  const prepare = (page) => page.routeWebSocket("**/ws", (line) => lines.push([line, line.connectToServer()]));
  const page = await open("/", { prepare });
  await button(page, "Play Hotcold").click();
  await cell(page, 3, 3).click();
  await figure(page, "Digs", 1);

  await Promise.all(lines[0].map((end) => end.close()));
  await cell(page, 6, 6).click();
  await figure(page, "Digs", 2);
  assert.equal(lines.length, 2);
});

scenarioOnDisk("a game goes on after the server's restart", async ({ server, open, restart }) => {
  const page = await open();
  await button(page, "Play Hotcold").click();
  await cell(page, 3, 3).click();
  await figure(page, "Digs", 1);

  await server.stop();
  await page.getByText("The server is shutting down.").waitFor();
  await restart();
  await cell(page, 6, 6).click();
  await figure(page, "Digs", 2);
});

scenarioOnDisk("a race goes on after the server is killed", async ({ server, open, restart }) => {
  const rival = await tcpPlayer(server, "otter");
  const { code } = (await rival.say("race dig 1 3 3")).race;
  const page = await open(`/?join=${code}`);
  await heading(page, "Racers: 2").waitFor();
  await rival.say("start");
  await cell(page, 0, 0).click();
  await figure(page, "Digs", 1);
  // A key is told only once all that came before it is on disk.
  const { key } = (await rival.say("key")).events.find(({ event }) => event === "key");

  await server.crash();
  await page.getByText("Reconnecting…").waitFor();
  const back = await tcpPlayer(await restart(), "nobody");
  await back.say(`login ${key}`);
  await cell(page, 0, 1).click();
  await cell(page, 0, 2).click();
  await heading(page, "Your place comes when the race ends.").waitFor();
  await back.digAll();
  await heading(page, "Place 1 of 2").waitFor();
});

scenarioOnDisk("a pass that a new data folder does not know is dropped quietly", async ({ server, open, restart }) => {
  const page = await open();
  await button(page, "Play Hunt").click();
  await figure(page, "Steps", 0);
  await server.stop();
  await restart(["--in-memory"]);
  await button(page, "Play Dig").waitFor();
  assert.equal(await storedPass(page), null);
  assert.equal(await page.locator(".toast").count(), 0);
});

scenario("a login that fails for another reason keeps the pass, and is tried again", async ({ open }) => {
  const page = await open();
  await button(page, "Play Hunt").click();
  await figure(page, "Steps", 0);
  let isFailing = true;
  await page.routeWebSocket("**/ws", (line) => {
    const server = line.connectToServer();
    line.onMessage((text) => server.send(isFailing && text.startsWith("login") ? "nonsense" : text));
  });
  await page.reload();
  await page.locator(".connection-notice", { hasText: "nonsense" }).waitFor();
  isFailing = false;
  await figure(page, "Steps", 0);
});

scenario("a player who is kicked is told so, and comes back only by asking", async ({ server, open }) => {
  const page = await open();
  await command(page, "name magpie");
  const host = await tcpPlayer(server, "otter");
  await host.say(`admin ${TOKEN}`);
  await host.say("kick magpie");
  await page.getByText("The host has kicked you off this server.").waitFor();
  await button(page, "Connect again").click();
  await button(page, "Play Dig").click();
  await figure(page, "Digs", 0);
});

scenario("a reload keeps the name question, the result, its review and its replay", async ({ open }) => {
  const page = await open();
  await command(page, "dig 1 1 1");
  await cell(page, 0, 0).click();
  await heading(page, "You made the top ten!").waitFor();
  await page.reload();
  await page.getByRole("textbox", { name: "Your name" }).fill("magpie");
  await button(page, "Save").click();
  await page.locator(".result").getByText("Number 1 on the leaderboard.").waitFor();
  // The offer to register is made once.
  const readCard = () => page.locator(".result > :not(.offer)").allInnerTexts().then((parts) => parts.join("\n"));
  const card = await readCard();
  assert.match(card, /dig 1 1 1 seed \d+\s+Game \d+/);

  await page.reload();
  await page.locator(".ranking .own").getByText("magpie").waitFor();
  assert.equal(await readCard(), card);
  await button(page, "Review").click();
  await heading(page, "Review").waitFor();
  await page.reload();
  await heading(page, "Review").waitFor();

  await button(page, "Close").click();
  await button(page, "Replay").click();
  await button(page, "To the start").waitFor();
  await page.reload();
  await button(page, "Close").click();
  assert.equal(await readCard(), card);
  assert.equal(await heading(page, "Review").count(), 0);
});

scenario("a championship goes on after its tab is closed", async ({ open }) => {
  const closed = await open();
  await button(closed, "Play Championship").click();
  await cell(closed, 0, 0).click();
  await figure(closed, "Total", 1);
  await figure(await reopen(closed), "Total", 1);
});

scenario("a racer who closes the tab and opens the link again is still racing", async ({ server, open }) => {
  const rival = await tcpPlayer(server, "otter");
  const link = `/?join=${(await rival.say("race dig 1 3 3")).race.code}`;
  const closed = await open(link);
  await heading(closed, "Racers: 2").waitFor();
  await rival.say("start");
  await cell(closed, 0, 0).click();
  await figure(closed, "Digs", 1);

  const page = await reopen(closed, server.url + link);
  await cell(page, 0, 1).click();
  await figure(page, "Digs", 2);
});

scenario("`watch off` and being put out hold over a reload", async ({ server, open }) => {
  const opener = await tcpPlayer(server, "otter");
  const { code } = (await opener.say("race hunt")).race;
  const page = await open();
  for (const line of ["name magpie", "watch off", `join ${code}`]) await command(page, line);
  await opener.say("kick magpie");
  await button(page, "Play Dig").waitFor();

  await page.reload();
  await button(page, `Join ${code}`).click();
  await page.locator(".toast.error").waitFor();
  assert.equal((await opener.say("")).race.racers, 1);
  await opener.say("menu");
  assert.equal((await opener.say("watch magpie")).error.code, "not_watchable");
});

scenario("watching goes on when either side reloads", async ({ open }) => {
  const player = await open();
  await command(player, "name magpie");
  await button(player, "Play Hotcold").click();
  const watcher = await open();
  await tab(watcher, "Players").click();
  await button(watcher, "Watch magpie").click();
  await figure(watcher, "Digs", 0);

  for (const [index, page] of [player, watcher].entries()) {
    await page.reload();
    await cell(player, index, 0).click();
    await figure(watcher, "Digs", index + 1);
  }
});

scenario("what the disk has failed at is shown", async ({ open }) => {
  let line, last, change = (message) => message;
  const prepare = (page) => page.routeWebSocket("**/ws", (route) => {
    line = route;
    const pass = (message) => route.send(JSON.stringify(message.events ? (last = change(message)) : message));
    route.connectToServer().onMessage((text) => pass(JSON.parse(text)));
  });
  const tell = (...events) => line.send(JSON.stringify({ ...last, type: "news", events }));
  const page = await open("/", { prepare });
  change = (message) => ({ ...message, events: message.events.map((event) => ({ ...event, stakes: "unstored" })) });
  await command(page, "dig 1 1 at 0,0");
  await page.locator(".badge").getByText("unranked, not stored").waitFor();
  await cell(page, 0, 0).click();
  await button(page, "Play again").waitFor();

  const verdicts = { not_yet_stored: "not stored yet", result_not_stored: "could not be saved" };
  for (const [event, words] of Object.entries(verdicts)) {
    tell({ event, text: "" });
    await page.locator(".result").getByText(words).waitFor();
  }
  tell({ event: "disk_failing", text: "It fails." });
  await page.locator(".toast").getByText("It fails.").waitFor();
  tell({ event: "farewell", reason: "shutdown", text: "Bye." }, { event: "not_kept", text: "It may be lost." });
  await page.getByText("Bye. It may be lost.").waitFor();
});
