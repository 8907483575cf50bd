import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

import { figure, scenario } from "./harness.js";
import { TOKEN, button, cell, command, startServer, tcpPlayer } from "./support.js";

const folder = await mkdtemp(join(tmpdir(), "treasured-"));
after(() => rm(folder, { recursive: true }));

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

scenario("a second tab has the player's name, and a game of its own", async ({ server, open }) => {
  const first = await open();
  await command(first, "name magpie");
  await button(first, "Play Hotcold").click();
  await figure(first, "Digs", 0);
  const second = await first.context().newPage();
  await second.goto(server.url);
  await button(second, "Change your name: magpie").waitFor();
  await button(second, "Play Hunt").click();
  await figure(second, "Steps", 0);

  await first.reload();
  await cell(first, 0, 0).click();
  await figure(first, "Digs", 1);
});

scenario("a dropped line is dialled again, and the game goes on", async ({ open }) => {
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

scenario("a game goes on after the server's restart", async ({ server, open, t }) => {
  const page = await open();
  await button(page, "Play Hotcold").click();
  await cell(page, 3, 3).click();
  await figure(page, "Digs", 1);

  await server.stop();
  await page.getByText("The server is shutting down.").waitFor();
  const restarted = await startServer(["--listen", server.game, "--web", server.web, "--data-dir", folder]);
  t.after(restarted.stop);
  await cell(page, 6, 6).click();
  await figure(page, "Digs", 2);
}, ["--listen", "127.0.0.1:0", "--data-dir", folder]);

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

scenario("a reload at the name question says where the result is", async ({ open }) => {
  const page = await open();
  await command(page, "dig 1 1 1");
  await cell(page, 0, 0).click();
  await page.getByRole("dialog").waitFor();
  await page.reload();
  await page.getByText(/on the leaderboard, as guest-/).first().waitFor();
});
