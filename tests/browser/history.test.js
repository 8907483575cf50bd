import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { figure, heading, recordSentLines, scenario, scenarioOnDisk, tab } from "./harness.js";
import { BINARY, PHONE, button, cell, command, tcpMember, tcpPlayer } from "./support.js";

scenario("the player's own game is in the history under the id on its result", async ({ open }) => {
  const page = await open("/", PHONE);
  await command(page, "dig 1 2 at 0,1");
  await cell(page, 0, 1).tap();
  const game = await page.locator(".result").getByText(/^Game \d+$/).textContent();
  await tab(page, "Me").tap();
  await button(page, "History").tap();
  await button(page, `Review: ${game}`).tap();
  await heading(page, "Review").waitFor();
  await page.reload();
  await heading(page, "Review").waitFor();
  await button(page, "Close").tap();
  await figure(page, "Left", 0);
});

scenario("another player's history is paged, and a replay leads back to its page", async ({ server, open }) => {
  const player = await tcpPlayer(server, "otter");
  const { id } = (await player.win("dig 1 3 3")).game;
  for (let count = 0; count < 16; count++) await player.win("dig 1 1 at 0,0");
  const page = await open();
  await tab(page, "Players").click();
  await button(page, "Games of otter").click();
  await heading(page, "Games of otter 17").waitFor();
  await button(page, "Next page").click();
  await button(page, `Replay: Game ${id}`).click();
  await figure(page, "Digs", 3);
  await button(page, "Close").click();
  await page.getByText("2 / 2").waitFor();
  await tab(page, "Me").click();
  await button(page, "History").click();
  await heading(page, "Your games 0").waitFor();
});

scenario("a top ten's button replays its game by the id", async ({ server, open }) => {
  const { id } = (await (await tcpPlayer(server, "otter")).win("dig 1 2 2")).game;
  const sent = [];
  const page = await open("/", { prepare: (page) => recordSentLines(page, sent) });
  await tab(page, "Scores").click();
  await button(page, "Replay: otter").click();
  await figure(page, "Left", 0);
  assert.deepEqual(sent.filter((line) => line.startsWith("replay")), [`replay game ${id}`]);
});

scenarioOnDisk("a duel stays one when its opponent is forgotten", async ({ server, open, folder }) => {
  const [otter, heron] = [await tcpMember(server, "otter"), await tcpMember(server, "heron")];
  await otter.say("duel");
  const { to_move } = await heron.say("duel");
  await (to_move ? heron : otter).say("0 0");
  await heron.say("menu");
  await heron.say("yes");
  const { player_id } = await otter.say("history");
  execFileSync(BINARY, ["players", "forget", "heron", "--data-dir", folder], { env: {}, stdio: "pipe" });
  const page = await open(`/#history/${player_id}`);
  assert.equal(await page.locator(".history .badge").textContent(), "Duel");
});
