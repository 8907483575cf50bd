// Tournaments and the end of a series, on the page, the console and the wall. Most duels are on a board of treasures
// alone, where the lower seed digs first and so wins.

import assert from "node:assert/strict";

import { fillSize, openConsole, region } from "./console-support.js";
import { answer, heading, scenario, tab } from "./harness.js";
import { PHONE, TOKEN, allSay, button, cell, eventIn, tcpEntrants, tcpPlayer } from "./support.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const CROWD = ["--listen", "127.0.0.1:0", "--in-memory", "--max-per-address", "0"];

function shows(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

async function winDuel(page) {
  await page.locator(".contenders.yours").waitFor();
  await cell(page, 0, 0).click();
  await page.locator(".board .treasure").waitFor();
  await cell(page, 0, 1).click();
}

async function hostedTournament(server, words) {
  const host = await tcpPlayer(server, "teacher");
  await host.say(`admin ${TOKEN}`);
  const { code } = eventIn(await host.say(`tournament ${words}`), "tournament_code");
  await host.say("watch");
  return { host, code };
}

scenario("two buttons of the console lead to a champion, with no setting touched", async ({ server, open }) => {
  const host = await open(`/host#token=${TOKEN}`);
  await button(host, "Open a tournament").click();
  const code = await host.locator(".invitation .code").textContent();
  const players = await tcpEntrants(server, code, ["otter", "lynx"]);
  await button(host, "Start the tournament").click();
  await region(host, "Final").waitFor();
  await allSay(players, "ready");
  let tournament;
  for (let turn = 0; tournament?.phase !== "over"; turn++) ({ tournament } = await players[turn % 2].digAll());
  assert.deepEqual([tournament.format, tournament.table], ["knockout", "duel 9 9 21"]);
  await heading(host, `${tournament.champion} is the champion!`).waitFor();
  await shows(host, ".final summary", tournament.champion);
});

scenario("an evening takes a phone from a link to the podium, with reloads and the wall", async ({ server, open }) => {
  const [host, wall] = [await open(`/host#token=${TOKEN}`), await open("/scores", PROJECTOR)];
  await button(host, "Options for Tournament").click();
  await fillSize(host, 1, 3, 3);
  await answer(host, "Save");
  await button(host, "Open a tournament").click();
  const code = await host.locator(".invitation .code").textContent();
  const [otter, lynx, heron] = await tcpEntrants(server, code, ["otter", "lynx", "heron"]);

  const phone = await open(`/?join=${code}`, PHONE);
  await phone.locator(".lobby .tip").click();
  await phone.getByRole("textbox", { name: "Your name" }).fill("Mari");
  await answer(phone, "Save");
  await shows(wall, "#stage.lobby", "Mari");
  await phone.reload();
  await shows(phone, ".lobby .own", "Mari");

  await tab(phone, "Scores").click();
  await button(host, "Start the tournament").click();
  await shows(phone, ".result", "You meet otter.");
  await phone.reload();
  await shows(phone, ".result h2", /^Semi-finals · starts in 0:\d\d$/);
  await allSay([otter, lynx, heron], "ready");
  await button(phone, "I am ready").tap();
  await shows(phone, ".stage .badge", /^Semi-finals · \d+:\d\d$/);
  await phone.reload();
  await winDuel(phone);
  await shows(phone, ".result", "You have won against otter!");
  assert.equal(await phone.getByRole("button", { name: /Rematch|opponent/ }).count(), 0);

  await heron.say("0 0");
  await shows(wall, "#bracket .won", "Mari✓2");
  await shows(wall, "#bracket .running", /heron\s*1\s*lynx\s*0/);
  await shows(wall, "#closest .side", "heron");
  assert.equal(await wall.locator("#invitation").isVisible(), false);
  await shows(region(host, "Semi-finals"), "li", "1 : 0");

  const late = await open(`/#room/${code}`);
  await shows(late, ".contenders", "heron");
  await shows(phone, ".contenders", "heron");
  await phone.reload();
  await shows(phone, ".result", "You have won against otter!");
  await button(phone, "Review").tap();
  await phone.locator(".review").waitFor();
  await heron.say("0 1");
  await shows(phone, ".result", "You meet heron.");
  // A tap so soon after the last would count as the second half of a double tap.
  await button(phone, "I am ready").click();
  await tab(phone, "Players").click();
  await heron.say("ready");
  await winDuel(phone);

  for (const page of [phone, late, host]) await heading(page, "Mari is the champion!").waitFor();
  await shows(wall, "#champion", "Mari");
  assert.deepEqual((await wall.locator(".podium .name").allTextContents()).slice(0, 2), ["Mari", "heron"]);
  await phone.reload();
  await shows(phone, ".result", "1 of 4");
  await button(phone, "Champions").tap();
  await phone.locator(".final summary").tap();
  await button(phone, `Standings ${code}`).tap();
  await phone.waitForURL(`**/#champions/${code}`);
  await phone.reload();
  await shows(phone, ".final[open] .own", "Mari");
  assert.equal(await phone.locator(".final li").count(), 4);
});

scenario("a player opens a Swiss and runs it, and a leader wins at the limit", async ({ server, open }) => {
  const [page, other] = [await open("/#races"), await open()];
  await other.locator(".games").waitFor();
  await button(page, "Swiss").click();
  await fillSize(page, 1, 3, 3);
  await page.getByRole("spinbutton", { name: "Rounds" }).fill("1");
  await answer(page, "Open a tournament");
  const code = await page.locator(".invitation .code").textContent();
  await shows(other, ".news", `opens a tournament (Swiss): ${code}`);
  await tab(other, "Races").click();
  await button(other, `Join ${code}`).click();
  const [otter] = await tcpEntrants(server, code, ["otter"]);
  await button(page, "Put otter out").click();
  await answer(page, "Yes");
  await otter.until((it) => eventIn(it, "put_out"));

  await button(page, "Start the tournament").click();
  for (const each of [page, other]) await button(each, "I am ready").click();
  await shows(page, ".stage .badge", "Round 1 of 1");
  const [first, second] = (await page.locator(".contenders.yours").count()) ? [page, other] : [other, page];
  await cell(first, 0, 0).click();
  await page.locator(".board .treasure").waitFor();
  const host = await tcpPlayer(server, "teacher");
  await host.say(`admin ${TOKEN}`);
  assert.equal((await host.say(`room ${code} limit 1s`)).error, null);
  await shows(first, ".result", "You have won: the round's time is up");
  await shows(second, ".result", "the round's time is up, and you are behind.");
  assert.equal(await button(other, "Next tournament").count(), 0);
  await button(page, "Next tournament").click();
  await shows(other, ".lobby", "Waiting for the tournament to start.");
});

scenario("a series is finished on the page or the console, and has its podium", async ({ server, open }) => {
  const [host, wall] = [await openConsole(open, "Races"), await open("/scores", PROJECTOR)];
  const otter = await tcpPlayer(server, "otter");
  const { code } = (await otter.say("race dig 1 1 1")).race;
  const page = await open(`/?join=${code}`);
  await page.locator(".lobby").waitFor();
  await otter.say("start");
  await otter.digAll();
  await otter.say("end");
  await host.getByRole("button", { name: code }).click();
  await button(host, "Finish the series").click();
  await answer(host, "Finish the series");
  for (const each of [page, host]) await heading(each, "otter is the champion!").waitFor();
  await shows(wall, "#champion", "otter");
  assert.equal(await button(page, "Rematch").count(), 0);

  await otter.say("menu");
  await button(page, "Rematch").click();
  await button(page, "Start the race").click();
  await cell(page, 0, 0).click();
  await button(page, "Finish the series").click();
  await answer(page, "Yes");
  await shows(page, ".podium", /^guest-/);
});

scenario("the wall has a whole bracket of 24 in sight, and pages a larger field", async ({ server, open }) => {
  const { host, code } = await hostedTournament(server, "knockout 1 3 3");
  const names = Array.from({ length: 70 }, (_, index) => `Wilhelmina ${index}`);
  await tcpEntrants(server, code, names.slice(0, 24));
  await host.say("start");
  const wall = await open("/scores", PROJECTOR);
  const readable = () => wall.locator("#stage .name:visible").evaluateAll((all) => all.filter((name) =>
    name.getBoundingClientRect().bottom < innerHeight && parseFloat(getComputedStyle(name).fontSize) >= 20,
  ).map((name) => name.textContent));
  await wall.locator(".is-paged #bracket").waitFor();
  assert.equal(await wall.locator("#bracket > section").count(), 5);
  const shown = await readable();
  assert.deepEqual(names.slice(0, 24).filter((name) => !shown.includes(name)), []);

  for (const line of ["end", "again"]) await host.say(line);
  await tcpEntrants(server, code, names.slice(24));
  await host.say("start");
  await wall.reload();
  await wall.locator("#pairings[data-page='1 / 2']").waitFor();
  assert.equal((await readable()).length, 64);
}, CROWD);
