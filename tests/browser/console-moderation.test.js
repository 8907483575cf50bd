import assert from "node:assert/strict";

import { manage, nextPoll, openConsole, region, toast } from "./console-support.js";
import { answer, heading, scenario, tab } from "./harness.js";
import { button, eventIn, tcpMember, tcpPlayer } from "./support.js";

scenario("a name is changed and results are removed from their rows, and come back", async ({ server, open }) => {
  const [ada, rude] = [await tcpMember(server, "Ada"), await tcpMember(server, "Rude")];
  for (const player of [ada, rude, rude]) await player.win("dig 8 8 10");
  const listed = async () => eventIn(await ada.say("scores dig 8 8 10"), "table").entries.map(({ name }) => name);
  const before = await listed();
  const page = await openConsole(open, "Scores");

  await manage(region(page, "Today"), "Rude", "Rename");
  await page.getByRole("textbox").fill("Rudolf");
  await nextPoll(page);
  await page.keyboard.press("Enter");
  await manage(region(page, "Top ten"), "Rudolf", "Remove all results");
  await toast(page, "Removed from the tables: Rudolf.");
  assert.deepEqual(await listed(), ["Ada"]);
  await manage(region(page, "Top ten"), "Ada", "History");
  await heading(page, "Games of Ada").waitFor();
  await answer(page, "Remove the result of game 1");
  await toast(page, "Removed from the tables: Ada.");
  await answer(page, "Close");
  assert.deepEqual(await listed(), []);

  await tab(page, "Undo").click();
  await button(page, "Undo: Ada, Game 1").dblclick();
  await toast(page, "The result of Ada is back.");
  assert.deepEqual(await listed(), ["Ada"]);
  await button(page, "Undo: Rudolf, All results").click();
  await toast(page, "The results of Rudolf are back.");
  assert.deepEqual(await listed(), before.map((name) => name.replace("Rude", "Rudolf")));
});

scenario("a kick asks first, and says what the player loses", async ({ server, open }) => {
  const mia = await tcpPlayer(server, "Mia");
  const page = await openConsole(open, "Live");
  await manage(region(page, "Players"), "Mia", "Kick off the server");
  await page.getByRole("dialog").getByText("loses their place and points in every room").waitFor();
  await answer(page, "Cancel");
  assert.equal((await mia.say("hunt")).activity, "playing");

  await manage(region(page, "Players"), "Mia", "Kick off the server");
  await answer(page, "Yes");
  await mia.until(({ events }) => events.some(({ reason }) => reason === "kicked"));
});

scenario("a double click reaches the one aimed at, though the rows have changed", async ({ server, open }) => {
  const page = await openConsole(open, "Live");
  const [mia, zoe] = [await tcpPlayer(server, "Mia"), await tcpPlayer(server, "Zoe")];
  await region(page, "Players").getByText("Zoe").waitFor();
  const target = button(region(page, "Players"), "Manage Mia");
  // The clock stands still, so that the aim holds however slow the machine is.
  await page.evaluate(() => (performance.now = () => 0));
  await target.hover();
  const { x, y } = await target.boundingBox();
  await tcpPlayer(server, "Ada");
  await heading(page, "Players 3").waitFor();
  await page.mouse.dblclick(x + 10, y + 10);
  await heading(page, "Mia").waitFor();
  await button(page, "Kick off the server").dblclick();
  await heading(page, "Kick Mia off the server?").waitFor();
  await answer(page, "Yes");
  await mia.until(({ events }) => events.some(({ reason }) => reason === "kicked"));
  await heading(page, "Players 2").waitFor();

  await manage(region(page, "Events"), "Zoe", "Ban the address");
  await page.getByRole("dialog").getByText("players share 127.0.0.1").waitFor();
  await answer(page, "Yes");
  await zoe.until(({ events }) => events.some(({ reason }) => reason === "banned"));
  await tab(page, "Undo").click();
  await button(page, "Lift the ban: 127.0.0.1").click();
  await toast(page, "Unbanned 127.0.0.1.");
  await tcpPlayer(server, "Zoe");
});
