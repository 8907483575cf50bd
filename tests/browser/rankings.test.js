import assert from "node:assert/strict";

import { digAll, figure, heading, recordSentLines, register, scenario, tab } from "./harness.js";
import { SMALL_DARK_PHONE, button, command, tcpMember, tcpPlayer } from "./support.js";

const UNHURRIED = ["--listen", "127.0.0.1:0", "--in-memory", "--command-rate", "0"];
/** Every game of this table takes two digs, so the earlier result is the better. */
const EVEN = "dig 1 2 2";

const tableNames = (page) => page.locator(".cards h2").allTextContents();
const standing = (page) => page.locator(".standing .figures div").allTextContents();

async function winTimes(player, count) {
  for (let won = 0; won < count; won++) {
    await player.say(EVEN);
    await player.digAll();
  }
}

scenario("the standard games come first, and the tables hold still until asked", async ({ server, open }) => {
  const player = await tcpPlayer(server, "otter");
  await player.win("dig 8 8 10");
  for (let cols = 1; cols <= 25; cols++) await player.win(`dig 1 ${cols} 1`);
  const sent = [];
  const page = await open("/", { prepare: (page) => page.clock.install().then(() => recordSentLines(page, sent)) });
  await tab(page, "Scores").click();
  await heading(page, "Dig 8×8, 10").waitFor();
  const [before, asked] = [await tableNames(page), sent.length];
  assert.deepEqual(before.slice(0, 2), ["Dig 8×8, 10", "Dig 1×25, 1"]);

  await player.win("hotcold 10 10 5");
  await page.clock.fastForward(10_000);
  await command(page, "scores all");
  const commands = sent.slice(asked).filter((line) => !line.includes("heartbeat"));
  assert.deepEqual([await tableNames(page), commands], [before, ["scores all"]]);
  await button(page, "Refresh").click();
  await heading(page, "Hotcold 10×10, 5").waitFor();
}, UNHURRIED);

scenario("outside the top ten, the result and today's pages show the player's place", async ({ server, open }) => {
  const ids = [];
  for (let count = 1; count <= 24; count++) {
    ids.push((await (await tcpPlayer(server, `otter${count}`)).win("dig 1 2 2")).game.id);
  }
  const sent = [];
  const page = await open("/", { ...SMALL_DARK_PHONE, prepare: (page) => recordSentLines(page, sent) });
  await register(page, "magpie");
  await command(page, EVEN);
  await digAll(page);
  await page.reload();
  await page.getByText("Games until an average: 11").waitFor();
  assert.deepEqual(await standing(page), ["Best2", "Place today25/25"]);

  await tab(page, "Scores").tap();
  await heading(page, "Dig 1×2, 2").waitFor();
  await button(page, "Today").tap();
  await page.getByLabel("Which game?").selectOption(EVEN);
  assert.equal(await page.locator(".ranking [aria-current]").textContent(), "25magpie2");
  await button(page, "Next page").tap();
  await button(page, "Replay: otter24").tap();
  await button(page, "Close").tap();
  await page.getByText("2 / 2").waitFor();
  assert.deepEqual(sent.filter((line) => line.startsWith("replay")), [`replay game ${ids.at(-1)}`]);
}, UNHURRIED);

scenario("people and programs have their own averages, and 'Me' draws the scores", async ({ server, open }) => {
  const [person, program] = [await tcpMember(server, "otter"), await tcpMember(server, "crawler", "register bot")];
  await winTimes(person, 12);
  await winTimes(program, 12);
  const page = await open(`/#key=${person.key}`);
  await button(page, "Yes, on my own device").click();
  await button(page, "Change your name: otter").waitFor();
  await tab(page, "Me").click();
  await page.getByRole("img", { name: `Scores, the oldest first: ${Array(12).fill(2).join(", ")}` }).waitFor();
  assert.deepEqual(await standing(page), ["Best2", "Place today1/1", "Average2.0", "By average1/1"]);

  await tab(page, "Scores").click();
  await heading(page, "Dig 1×2, 2").waitFor();
  await button(page, "Average").click();
  await page.getByLabel("Which game?").selectOption(EVEN);
  assert.equal(await page.locator(".ranking").textContent(), "1otter2.0");
  await button(page, "Bots").click();
  assert.equal(await page.locator(".ranking").textContent(), "1crawler2.0");
  assert.equal(await button(page, "My class").count(), 0);
}, UNHURRIED);

scenario("a ranked championship says so between its rounds", async ({ open }) => {
  const page = await open("/", { prepare: (page) => page.clock.install() });
  await button(page, "Play Championship").click();
  await figure(page, "Round", "1/5");
  await page.clock.pauseAt(Date.now() + 1000);
  for (let digs = 1; await page.locator(".board.live").count(); digs++) {
    await page.locator(".board .closed").first().click();
    await figure(page, "Total", digs);
  }
  assert.equal(await page.locator(".stage .badge").textContent(), "ranked");
});
