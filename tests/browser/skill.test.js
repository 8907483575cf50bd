// Costs, the ranking by skill, and challenges on boards of one's own.

import assert from "node:assert/strict";

import { answer, digAll, figure, heading, openAs, register, scenario, tab } from "./harness.js";
import {
  SMALL_DARK_PHONE, button, cell, command, eventIn, tcpMember, tcpPlayer, winWithCosts, withMargin,
} from "./support.js";

const UNHURRIED = ["--listen", "127.0.0.1:0", "--in-memory", "--command-rate", "0"];
/** Every cell of this table has a treasure, so each game takes two digs and costs nothing. */
const EVEN = "dig 1 2 2";

const figures = (within) => within.locator(".skill .figures div").allTextContents();
const pressed = (page, name) => button(page, name).and(page.locator("[aria-pressed=true]")).waitFor();

scenario("Scores opens with the top tens until somebody has a skill, and then with that", async ({ server, open }) => {
  await (await tcpPlayer(server, "lynx")).win("dig 8 8 10");
  const page = await open("/#scores");
  await heading(page, "Dig 8×8, 10").waitFor();
  await pressed(page, "Top ten");

  const { skill, margin } = await winWithCosts(await tcpMember(server, "otter"), "dig 8 8 10", 5);
  await page.reload();
  const ranking = page.locator(".rankings .ranking");
  assert.equal(await ranking.textContent(), `1otter${withMargin(skill, margin)}`);
  await pressed(page, "Skill");
  assert.equal(new URL(page.url()).hash, "#scores");

  await button(page, "Top ten").click();
  await page.waitForURL(/#scores\/top-ten$/);
  await page.reload();
  await heading(page, "Dig 8×8, 10").waitFor();
  await page.goBack();
  await ranking.getByText("otter").waitFor();
}, UNHURRIED);

scenario("programs have a skill of their own, and a large board has none", async ({ server, open }) => {
  await winWithCosts(await tcpMember(server, "crawler", "register bot"), EVEN, 5);
  const page = await open("/#scores/bots/dig-1-2-2");
  await button(page, "By skill").click();
  await page.waitForURL(/#scores\/skill-bots\/dig-1-2-2$/);
  await page.reload();
  assert.equal(await page.locator(".ranking").textContent(), "1crawler0.0 ±0.0");
  await button(page, "Skill").click();
  await page.getByText("No results yet.").waitFor();
  await page.goto(`${server.url}/#scores/skill/dig-20-20-5`);
  await page.getByText("on up to 256 cells get a cost").waitFor();
}, UNHURRIED);

scenario("a result gets its cost, through a reload and in a race", async ({ server, open }) => {
  const otter = await tcpMember(server, "otter");
  await winWithCosts(otter, EVEN, 3);
  const page = await openAs(open, otter.key, SMALL_DARK_PHONE);
  const result = page.locator(".result");
  await command(page, EVEN);
  await digAll(page);
  await result.getByText("Games until a rank by skill: 1").waitFor();
  await button(page, "Play again").tap();
  await digAll(page);
  await result.getByText("By skill").waitFor();
  await page.reload();
  await result.getByText("By skill").waitFor();
  assert.deepEqual(await figures(result), ["Cost0.0", "Skill0.0 ±0.0", "By skill1/1"]);

  const lynx = await tcpPlayer(server, "lynx");
  await command(page, `join ${(await lynx.say(`race ${EVEN}`)).race.code}`);
  await lynx.say("start");
  await digAll(page);
  await lynx.digAll();
  await heading(page, "Place 1 of 2").waitFor();
  await result.locator(".skill").waitFor();
  assert.deepEqual(await figures(result), ["Cost0.0"]);
}, UNHURRIED);

scenario("the cost of a game that was given up is told, and leaves the next game alone", async ({ open }) => {
  const page = await open();
  await register(page, "magpie");
  const giveUpBy = async (line) => {
    await command(page, "dig 2 2 4");
    await cell(page, 0, 0).click();
    await figure(page, "Digs", 1);
    await page.keyboard.press("/");
    await page.keyboard.type(`${line}\n`);
    await answer(page, "Yes");
    await button(page.locator(".console"), "Close").click();
  };
  await giveUpBy("hotcold 5 5 2");
  await page.locator(".side").getByText("Game 1 cost 0.0 digs.").waitFor();
  assert.equal(await page.locator(".toast, .skill").count(), 0);
  assert.doesNotMatch(await page.locator("#spoken").textContent(), /cost/);
  await giveUpBy("menu");
  await page.locator(".toast").getByText(/^Game \d+ cost 0.0 digs\./).waitFor();
});

scenario("Me marks a game that was given up, and keeps it off both scales", async ({ server, open }) => {
  const otter = await tcpMember(server, "otter");
  await winWithCosts(otter, "dig 8 8 10", 2);
  for (const line of ["dig 8 8 10", "0 0", "menu"]) await otter.say(line);
  const left = await otter.say("yes");
  if (!eventIn(left, "cost")) await otter.until((message) => eventIn(message, "cost"));
  const [{ costs, recent }] = eventIn(await otter.say("me"), "me").tables;
  const page = await openAs(open, otter.key);
  await tab(page, "Me").click();
  for (const [name, values] of [["Costs", costs.map(({ cost }) => cost)], ["Scores", recent]]) {
    const picture = page.getByRole("img", { name: new RegExp(`^${name}, the oldest first: .*, given up$`) });
    const chart = page.locator(".chart", { has: picture });
    await chart.getByText("given up, off the scale").waitFor();
    const scale = (await chart.locator(".scale span").allTextContents()).map(Number);
    assert.deepEqual(scale, [...new Set(values.slice(0, 2))].sort((a, b) => b - a));
    assert.equal(await chart.locator("path.given-up").count(), 1);
  }
  await page.getByText("Latest costs: no clear trend").waitFor();
}, UNHURRIED);

scenario("boards of one's own are played in turn, reviewed at once, and ranked by cost", async ({ server, open }) => {
  const opened = await (await tcpMember(server, "otter")).say(`challenge ${EVEN} games 3`);
  const { code } = eventIn(opened, "challenge_code");
  const page = await open();
  await register(page, "magpie");
  const [badge, own] = [page.locator(".stage .badge"), page.locator(".ranking [aria-current]")];
  await page.goto(`${server.url}/#challenge/${code}`);
  await page.getByText("Each player has boards of their own (3).").waitFor();
  await button(page.getByRole("main"), "Play").click();
  await badge.getByText("Game 1 of 3").waitFor();
  await digAll(page);
  await page.locator(".result").getByText("Game 1 of 3").waitFor();
  await own.getByText("0.0").waitFor();
  await button(page, "Review").click();
  await heading(page, "Review").waitFor();
  await button(page, "Close").click();

  await button(page, "Next game").dblclick();
  await badge.getByText("Game 2 of 3").waitFor();
  await page.reload();
  await badge.getByText("Game 2 of 3").waitFor();
  await cell(page, 0, 0).click();
  await button(page, "Menu").click();
  await page.getByText("That would give up one of your games in this challenge.").waitFor();
  await answer(page, "Yes");
  await button(page, "Review").waitFor();

  await tab(page, "Challenges").click();
  await page.getByText("Played: 2 of 3").waitFor();
  await button(page, `Play ${code}`).click();
  await digAll(page);
  await own.locator(".rank-1").waitFor();
  assert.equal(await own.textContent(), "1magpie3/30.0 ±0.0");
  assert.equal(await page.getByRole("button", { name: /^(Next game|Play again)$/ }).count(), 0);
});

scenario("the form opens a challenge on boards of one's own", async ({ open }) => {
  const page = await open();
  await register(page, "magpie");
  await tab(page, "Challenges").click();
  await page.getByLabel("Boards").selectOption("Boards: 10 of their own");
  await button(page, "Open").click();
  await page.getByText("Each player has boards of their own (10).").waitFor();
  await tab(page, "Play").click();
  await page.locator(".challenges").getByText("Games: 10").waitFor();
});
