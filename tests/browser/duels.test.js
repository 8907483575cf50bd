import assert from "node:assert/strict";

import { answer, heading, register, scenario, tab } from "./harness.js";
import { PHONE, button, cell, eventIn, tcpMember, tcpPlayer } from "./support.js";

const firstClosed = ({ board }) => {
  const row = board.findIndex((cells) => cells.includes(null));
  return [row, board[row].indexOf(null)];
};

/** Both dig the first closed cell, the page by taps. Gives the TCP player's last message. */
async function playOut(page, other) {
  let message = await other.say("");
  while (!message.duel.result) {
    const { found: [own, pages] } = message.duel;
    await page.locator(".contender.yours b").getByText(String(pages), { exact: true }).waitFor();
    await page.locator(".contender.theirs b").getByText(String(own), { exact: true }).waitFor();
    if (message.to_move) {
      await page.locator(".contenders.theirs").waitFor();
      message = await other.say(firstClosed(message.game).join(" "));
    } else {
      await page.getByText("Your turn").first().waitFor();
      await cell(page, ...firstClosed(message.game)).tap();
      message = await other.until((it) => eventIn(it, "opponent_dig"));
    }
  }
  return message;
}

scenario("a phone and a TCP client find each other, duel to the end, and have a rematch", async ({ server, open }) => {
  const [page, otter] = [await open("/", PHONE), await tcpMember(server, "otter")];
  await register(page, "Kristjan");
  await button(page, "Play Duel").tap();
  await heading(page, "Waiting for an opponent…").waitFor();
  const { duel: { turn } } = await otter.say("duel");
  await page.locator(".badge.gold").getByText("rated").waitFor();
  assert.ok(await page.locator(".board").evaluate((board) => board.getBoundingClientRect().bottom < innerHeight));

  const { duel: { found, result } } = await playOut(page, otter);
  await heading(page, result === "won" ? "otter has won this one." : "You have won against otter!").waitFor();
  assert.equal(await page.locator(".board .treasure.theirs").count(), found[0]);
  assert.equal(await page.locator(".board .treasure:not(.theirs)").count(), found[1]);
  const change = page.locator(".result").getByText(result === "won" ? "-162" : "+162");
  await change.waitFor();
  await page.reload();
  await change.waitFor();

  await button(page, "Review").tap();
  await page.getByRole("heading", { name: /^The duel turned at dig \d+|^No single dig turned/ }).waitFor();
  await page.locator(".moves button").first().tap();
  await page.locator(".opened").getByText(/^Dig 1 was/).waitFor();
  await button(page, "Close").tap();

  await otter.say("again");
  await page.locator(".result").getByText("otter wants a rematch.").waitFor();
  await button(page, "Rematch").tap();
  assert.notEqual((await otter.until((it) => eventIn(it, "started"))).duel.turn, turn);
  await button(page, "Give up").tap();
  await answer(page, "Yes");
  assert.equal((await otter.until((it) => eventIn(it, "duel_ended"))).duel.room.cause, "left");
  await tab(page, "Scores").tap();
  await button(page, "Rating").tap();
  await page.locator(".rankings li", { hasText: /^1otter\d{4}\?$/ }).waitFor();
});

scenario("an invitation floats over a game, and is declined or accepted", async ({ server, open }) => {
  const page = await open("/", PHONE);
  const [otter, lynx] = [await tcpPlayer(server, "otter"), await tcpPlayer(server, "lynx")];
  await button(page, "Play Dig").tap();
  const place = await page.locator(".board.live").boundingBox();
  const { id } = eventIn(await otter.say("who"), "who").players.find(({ activity }) => activity === "playing");
  await otter.say(`duel #${id}`);
  await page.locator(".invited").getByText("otter invites you: Duel 9×9, 21").waitFor();
  assert.deepEqual(await page.locator(".board.live").boundingBox(), place);
  await button(page, "Decline").tap();
  assert.equal(eventIn(await otter.until((it) => eventIn(it, "duel_closed")), "duel_closed").reason, "declined");

  await lynx.say(`duel #${id} 5 5 7`);
  await page.locator(".invited").getByText("lynx").waitFor();
  await page.reload();
  await button(page, "Accept").tap();
  await heading(page, "Duel 5×5, 7").waitFor();
  assert.equal(await page.locator(".invited").count(), 0);
});

scenario("on the other's turn a tap digs nothing, and a mark stays one's own", async ({ server, open }) => {
  const [page, otter] = [await open(), await tcpPlayer(server, "otter")];
  await tab(page, "Players").click();
  await button(page, "Duel otter").click();
  await heading(page, "Waiting for otter to accept…").waitFor();
  let message = await otter.say("yes");
  while (!message.to_move) {
    await page.getByText("Your turn").first().waitFor();
    await cell(page, ...firstClosed(message.game)).click();
    message = await otter.until((it) => eventIn(it, "opponent_dig"));
  }
  await page.locator(".contenders.theirs").waitFor();
  const closed = firstClosed(message.game);
  await cell(page, ...closed).click();
  await cell(page, ...closed).click({ button: "right" });
  await page.locator(".board .marked").waitFor();
  assert.equal(await page.locator(".toast").count(), 0);
  assert.deepEqual((await otter.say("")).game.board, message.game.board);
  await otter.say(closed.join(" "));
  await cell(page, ...closed).and(page.locator(".their-last")).waitFor();
});

scenario("on another tab, a duellist still sees whose turn it is, and hears of the end", async ({ server, open }) => {
  const [page, otter] = [await open("/", PHONE), await tcpPlayer(server, "otter")];
  await otter.say("duel");
  await button(page, "Play Duel").tap();
  const { to_move: isOttersTurn } = await otter.until((it) => eventIn(it, "started"));
  await tab(page, "Scores").tap();
  await page.locator(".duelling").getByText(isOttersTurn ? "Their turn" : "Your turn").waitFor();
  await page.locator(".duelling .clock").getByText(/^0:2\d$/).waitFor();
  await button(page.locator(".duelling"), "Duel").tap();
  await otter.say("name lynx");
  await page.locator(".contender.theirs").getByText("lynx").waitFor();
  await tab(page, "Scores").tap();
  await otter.say("menu");
  await otter.say("yes");
  await page.locator(".toast").getByText("lynx has given up").waitFor();
  assert.equal(await page.locator(".duelling").count(), 0);
});

scenario("a lone player takes a bot, which digs by itself", async ({ open }) => {
  const page = await open();
  await button(page, "Options for Duel").click();
  await page.getByRole("spinbutton", { name: "Treasures" }).fill("20");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByText("A duel takes an odd number of treasures.").waitFor();
  await page.getByRole("spinbutton", { name: "Treasures" }).fill("21");
  await page.keyboard.press("Enter");
  await button(page, "Easy").click();
  await page.locator(".contender.theirs").getByText("bot-easy").waitFor();
  for (;;) {
    await page.locator(".contenders.yours, .their-last").first().waitFor();
    if (await page.locator(".their-last").count()) break;
    const closed = await page.locator(".board .closed").first().getAttribute("data-cell");
    await page.locator(`[data-cell="${closed}"]`).click();
    await page.locator(`[data-cell="${closed}"]:not(.closed)`).waitFor();
  }
});
