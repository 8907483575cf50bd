// No game with moves goes without a word.

import assert from "node:assert/strict";

import { answer, figure, scenario, tab } from "./harness.js";
import { button, cell, command, eventIn, tcpPlayer } from "./support.js";

async function decline(page) {
  await page.getByRole("dialog").getByText("That would abandon your game.").waitFor();
  await answer(page, "No");
}

async function withAHint(open) {
  const page = await open();
  await button(page, "Play Hotcold").click();
  await cell(page, 0, 0).click();
  await button(page, "Hint").click();
  await answer(page, "Yes");
  await page.locator(".hinted").waitFor();
  return page;
}

scenario("after a hint, Menu and another game's Play still ask", async ({ open }) => {
  const page = await withAHint(open);
  await button(page, "Menu").click();
  await decline(page);
  await page.goBack();
  await page.getByText("Your game goes on.").waitFor();
  await button(page, "Play Dig").click();
  await decline(page);
  await button(page, "Back to the game").click();
  await figure(page, "Digs", 1);
  await button(page, "Menu").click();
  await answer(page, "Yes");
  await page.getByText("You left a game unfinished.").waitFor();
});

scenario("every button that would end a practice game asks, also over a replay", async ({ server, open }) => {
  const other = await tcpPlayer(server, "otter");
  const { id } = (await other.win("dig 1 2 2")).game;
  const { code } = (await (await tcpPlayer(server, "lynx")).say("race hunt")).race;
  const page = await open();
  await command(page, "hotcold seed 1");
  await cell(page, 0, 0).click();
  await figure(page, "Digs", 1);
  const ways = [["Races", "Hunt"], ["Races", `Join ${code}`], ["Players", "Watch otter"], ["Players", "Duel otter"]];
  for (const [place, label] of ways) {
    await tab(page, place).click();
    await button(page, label).click();
    await decline(page);
  }
  await page.goto(`${server.url}/#replay/${id}`);
  await page.getByText("Replay: otter").waitFor();
  await page.reload();
  await tab(page, "Scores").click();
  await button(page, "Play Dig 1×2, 2").click();
  await decline(page);
  await tab(page, "Play").click();
  await button(page, "Close").click();
  await tab(page, "Play").click();
  await figure(page, "Left", 5);
  assert.equal(await page.locator(".stage .figures dd").first().textContent(), "1");
});

scenario("a player whose game has expired is told, until they begin another", async ({ open }) => {
  const text = "The game that you left has expired, and counts as given up.";
  const page = await open();
  await command(page, "name magpie");
  // A game waits for a day at the least, so the test adds the server's word to the login.
  await page.routeWebSocket("**/ws", (line) => line.connectToServer().onMessage((json) => {
    const message = JSON.parse(json);
    if (message.events && eventIn(message, "logged_in")) message.events.push({ event: "game_expired", text });
    line.send(JSON.stringify(message));
  }));
  await page.reload();
  const notice = page.getByRole("main").getByText(text);
  await notice.waitFor();
  await button(page, "Play Hunt").click();
  await notice.waitFor({ state: "detached" });
});
