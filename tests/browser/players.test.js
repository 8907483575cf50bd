// The list of players, and a player's spectators.

import assert from "node:assert/strict";

import { answer, scenario, tab } from "./harness.js";
import { button, command, tcpPlayer } from "./support.js";

const CLASSROOM = ["--listen", "127.0.0.1:0", "--in-memory", "--max-per-address", "0"];

scenario("players are listed by name, fifty a page, and are found on any page", async ({ server, open }) => {
  const pupils = Array.from({ length: 70 }, (_, index) => `Pupil ${index + 1}`);
  for (const name of ["Ülo", ...pupils.toReversed()]) await tcpPlayer(server, name);
  const page = await open();
  const names = () => page.locator(".present bdi").allTextContents();
  await command(page, "name Ada");
  await tab(page, "Players").click();
  await page.getByText("Pupil 1", { exact: true }).waitFor();
  assert.deepEqual(await names(), ["Ada", ...pupils.slice(0, 49)]);
  await button(page, "Next page").click();
  assert.deepEqual(await names(), [...pupils.slice(49), "Ülo"]);

  await page.getByRole("searchbox", { name: "Find a player" }).fill("ulo");
  assert.deepEqual(await names(), ["Ülo"]);
  await page.getByRole("searchbox").fill("Zoe");
  await page.getByText("Nobody here has such a name.").waitFor();
}, CLASSROOM);

scenario("a player sees that they are watched, and can refuse it", async ({ server, open }) => {
  const [page, otter] = [await open(), await tcpPlayer(server, "otter")];
  const choice = page.getByRole("checkbox", { name: "Others may watch my games" });
  for (const line of ["name Ada", "hunt"]) await command(page, line);
  await otter.say("watch Ada");
  await button(page, "Spectators: 1").click();
  await choice.uncheck();
  await button(page, "Spectators: 1").waitFor({ state: "detached" });
  await answer(page, "Cancel");
  assert.equal((await otter.say("watch Ada")).error.code, "not_watchable");

  await page.reload();
  await button(page, "Change your name: Ada").click();
  assert.equal(await choice.isChecked(), false);
  await choice.check();
  while ((await otter.say("watch Ada")).error);
  await answer(page, "Cancel");
  await button(page, "Spectators: 1").waitFor();
  await otter.say("stop");
  await button(page, "Spectators: 1").waitFor({ state: "detached" });
});
