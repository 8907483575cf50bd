import assert from "node:assert/strict";

import { answer, figure, heading, scenario, tab } from "./harness.js";
import { PHONE, button, cell, command, tcpPlayer } from "./support.js";

const MARKUP = "<img src=x>&amp;<b>";

scenario("a phone joins by a link and races a TCP client, with a reload on the way", async ({ server, open }) => {
  const rival = await tcpPlayer(server, "otter");
  const { code } = (await rival.say("race dig 1 2 2")).race;
  const page = await open(`/?join=${code}`, PHONE);
  await page.getByText("Waiting for otter to start the race.").waitFor();
  await page.getByRole("button", { name: "Take a name" }).tap();
  await page.keyboard.type("magpie\n");
  await rival.until(({ race }) => race.standings.some(({ name }) => name === "magpie"));

  await rival.say("start");
  await cell(page, 0, 0).tap();
  await rival.until(({ race }) => race.standings[0].name === "magpie" && race.standings[0].found === 1);
  await page.reload();
  await cell(page, 0, 1).tap();
  await heading(page, "Your place comes when the race ends.").waitFor();
  assert.equal((await rival.digAll()).race.place, 2);
  await heading(page, "Place 1 of 2").waitFor();

  await button(page, "Replay: otter").tap();
  await figure(page, "Left", 0);
  await button(page, "Close").tap();
  await button(page, "Rematch").tap();
  await rival.until(({ race }) => race.phase === "lobby" && race.racers === 2);
});

scenario("a browser opens a race, sets it up and ends it, while the wall follows", async ({ server, open }) => {
  const page = await open();
  await tab(page, "Races").click();
  await button(page, "Hunt").click();
  const code = await page.locator(".invitation .code").textContent();
  const wall = await page.context().newPage();
  await wall.goto(`${server.url}/scores`);
  await wall.getByAltText(`${server.url}/?join=${code}`).evaluate((image) => image.decode());

  const rival = await tcpPlayer(server, "otter");
  await rival.say(`join ${code}`);
  await button(page, "Easy").click();
  await page.getByLabel("Time limit").selectOption("120");
  await rival.until(({ race }) => race.limit_seconds === 120 && race.racers === 3);
  await button(page, "Put bot-easy out").click();
  await heading(page, "Racers: 2").waitFor();
  await button(page, "Start the race").click();
  await rival.until(({ to_move }) => to_move);
  await rival.say("up");
  await page.locator(".standings li", { hasText: "otter" }).getByText("1", { exact: true }).last().waitFor();
  await wall.getByText("to go").waitFor();
  await button(page, "End the race").click();
  await answer(page, "Yes");
  await page.getByText(/^hunt seed \d+$/).waitFor();
  await wall.getByText("over", { exact: true }).waitFor();
  assert.doesNotMatch(await wall.content(), /seed/);
});

scenario("news of a race comes to the menu, where a running one can be watched", async ({ server, open }) => {
  const page = await open();
  await button(page, "Play Dig").waitFor();
  const opener = await tcpPlayer(server, "otter");
  const { code } = (await opener.say("race hunt")).race;
  await button(page, `Join ${code}`).waitFor();

  await opener.say("start");
  await button(page, `Watch ${code}`).click();
  await page.locator(".standings").getByText("otter").waitFor();
  assert.equal(await page.locator(".board").count(), 0);
});

scenario("another player's game is watched live, and cannot be played", async ({ server, open }) => {
  const player = await tcpPlayer(server, "otter");
  await player.say("dig 3 3 at 1,1 2,0 2,2");
  const page = await open();
  await tab(page, "Players").click();
  await button(page, "Watch otter").click();
  await cell(page, 0, 0).click();
  await player.say("1 1");
  await page.getByLabel("Row 1, column 1: treasure").waitFor();
  await figure(page, "Digs", 1);
});

scenario("a result on the leaderboard is replayed, forward and back", async ({ server, open }) => {
  await (await tcpPlayer(server, "otter")).win("dig 2 3 6");
  const page = await open();
  await tab(page, "Scores").click();
  await button(page, "Replay: otter").click();
  await button(page, "To the end").click();
  await figure(page, "Left", 0);
  await page.keyboard.press("ArrowLeft");
  await figure(page, "Digs", 5);
  await button(page, "Close").click();
  await heading(page, "Scores").waitFor();
});

scenario("a name with markup stays text, on the scoreboard and in the game", async ({ server, open }) => {
  const wall = await open("/scores");
  await wall.getByText("No results yet").waitFor();
  await (await tcpPlayer(server, MARKUP)).win("dig 8 8 10");
  assert.equal(await wall.locator(".table .name").textContent(), MARKUP);
  await wall.getByText(`${MARKUP} takes first place`).waitFor();
  assert.equal(await wall.locator("img:not(.qr)").count(), 0);

  const page = await open();
  await command(page, "who");
  for (const name of ["Scores", "Players"]) {
    await tab(page, name).click();
    await page.getByRole("main").getByText(MARKUP, { exact: true }).waitFor();
  }
  assert.equal(await page.locator("img").count(), 0);
});

scenario("the scoreboard has the last changed table first, without JavaScript", async ({ server, open }) => {
  const player = await tcpPlayer(server, "otter");
  for (const game of ["dig 1 1 1", "hotcold 1 1 1", "dig 1 2 2", "hotcold 1 1 1"]) await player.win(game);
  const wall = await open("/scores", { javaScriptEnabled: false });
  assert.deepEqual(await wall.locator(".table h2").allTextContents(), ["hotcold 1x1, 1", "dig 1x2, 2", "dig 1x1, 1"]);
  await wall.getByText(`telnet ${server.game.replace(":", " ")}`).waitFor();
});
