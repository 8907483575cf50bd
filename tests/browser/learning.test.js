// Practice with the coach, puzzles, and the working behind a cell's odds.

import assert from "node:assert/strict";

import { answer, figure, heading, openAs, scenario, tab } from "./harness.js";
import { SMALL_DARK_PHONE, button, cell, command, eventIn, tcpMember, tcpPlayer, winWithCosts } from "./support.js";

const UNHURRIED = ["--listen", "127.0.0.1:0", "--in-memory", "--command-rate", "0"];

/** Registers a player who always digs the first closed cell, and so makes dozens of mistakes. */
async function carelessPlayer(server) {
  const player = await tcpMember(server, "otter");
  await winWithCosts(player, "dig 8 8 10", 3);
  return player;
}

scenario("in practice the coach comments on each move, and leaving it asks first", async ({ open }) => {
  const page = await open("/", SMALL_DARK_PHONE);
  await button(page, "Practise: Dig").tap();
  await page.getByText("practice", { exact: true }).waitFor();
  await cell(page, 3, 3).tap();
  for (const place of [".comment", ".status"]) await page.locator(place).getByText("Coach: 3,3 ").waitFor();
  await page.goBack();
  await button(page, "Practise: Hunt").tap();
  await page.getByText("That would abandon your game.").waitFor();
  await answer(page, "Yes");
  await figure(page, "Steps", 0);
  assert.equal(await page.locator(".comment").count(), 0);
});

scenario("the last move of practice gets its comment, and playing again is practice too", async ({ open }) => {
  const page = await open();
  await command(page, "practice dig 1 1 1");
  for (let game = 0; game < 2; game++) {
    await page.getByText("practice", { exact: true }).waitFor();
    await cell(page, 0, 0).click();
    await page.locator(".comment").getByText("Coach: 0,0 was a good choice.").waitFor();
    await button(page, "Play again").click();
  }
});

scenario("a cell's odds show their working until the next move", async ({ open }) => {
  const page = await open();
  await command(page, "dig 3 3 at 1,1 2,0 2,2");
  await button(page, "Odds").click();
  await page.getByRole("spinbutton", { name: "Row" }).fill("1");
  await page.getByRole("spinbutton", { name: "Column" }).fill("2");
  await button(page, "Explain").click();
  await page.locator(".working").getByText("in 28 of the 84 layouts that fit").waitFor();
  await cell(page, 0, 0).click();
  await page.locator(".working").waitFor({ state: "detached" });
});

scenario("Me names the commonest mistake, and leads to its move", async ({ server, open }) => {
  const otter = await carelessPlayer(server);
  const { mistake } = eventIn(await otter.say("me"), "me");
  const page = await openAs(open, otter.key);
  await tab(page, "Me").click();
  await page.getByText(new RegExp(`^Your commonest mistake of late: .+ \\(${mistake.times}x\\)\\.$`)).waitFor();
  await button(page, `See game ${mistake.game_id}, move ${mistake.move}`).click();
  await page.locator(".opened").getByText(`Move ${mistake.move} cost`).waitFor();
}, UNHURRIED);

scenario("a puzzle hides the old move, outlasts a reload, and is missed or solved", async ({ server, open }) => {
  const otter = await carelessPlayer(server);
  let posed;
  const prepare = (page) => page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => {
    posed = JSON.parse(payload).events?.find(({ event }) => event === "puzzle") ?? posed;
  }));
  const page = await openAs(open, otter.key, { prepare });
  const card = page.locator(".second-try");
  await tab(page, "Me").click();
  await button(page, "Try a puzzle from your games").dblclick();
  await heading(page, "Puzzle").waitFor();
  await page.reload();
  assert.equal(await card.textContent(), "PuzzleHere you once made a costly move. Find a better one.");
  await page.locator(".board .closed").first().click();
  await card.getByText("This puzzle comes back in 3 days.").waitFor();
  await page.reload();

  await button(page, "Next puzzle").click();
  await card.getByText("Find a better one.").waitFor();
  const friend = await tcpPlayer(server, "lynx");
  await friend.say(`review game ${posed.game_id}`);
  const { choice } = eventIn(await friend.say(`review ${posed.move}`), "lesson");
  await cell(page, choice.better.row, choice.better.col).click();
  await card.getByText("The puzzle is solved.").waitFor();
  await card.getByText(`In the game you chose ${choice.row},${choice.col}`).waitFor();
  await button(page, "Review the game that it is from").click();
  await page.waitForURL(new RegExp(`#review/${posed.game_id}$`));
}, UNHURRIED);
