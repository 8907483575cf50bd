import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { digAll, heading, logIn, named, scenarioOnDisk, tab } from "./harness.js";
import { BINARY, SMALL_DARK_PHONE, TOKEN, button, eventIn, tcpPlayer } from "./support.js";

function addPupil(folder, name, className) {
  const flags = ["players", "add", "-", "--class", className, "--format", "json", "--data-dir", folder];
  return JSON.parse(execFileSync(BINARY, flags, { input: name, env: {}, stdio: "pipe" })).players[0].key;
}

scenarioOnDisk("a pupil logs in by slip, does homework, and sees the class alone", async ({ server, open, folder }) => {
  const [key, outsidersKey] = [addPupil(folder, "Tõnu Kask", "7B"), addPupil(folder, "Mari", "7C")];
  const [host, outsider] = [await tcpPlayer(server, "teacher"), await tcpPlayer(server, "visitor")];
  await host.say(`admin ${TOKEN}`);
  const { code } = eventIn(await host.say("challenge dig 1 2 2 class 7B"), "challenge_code");
  await outsider.say(`login ${outsidersKey}`);
  await outsider.win("dig 8 8 10");

  const page = await open("/", SMALL_DARK_PHONE);
  await logIn(page, key);
  await page.getByText("Homework of 7B").waitFor();
  await button(page, `Play ${code}`).click();
  await digAll(page);
  await page.locator(".result.won").waitFor();
  const { entries } = eventIn(await host.say(`standings ${code}`), "challenge_standings");
  assert.deepEqual(entries.map(({ rank, name }) => [rank, name]), [[1, "Tõnu Kask"]]);

  await tab(page, "Scores").click();
  await heading(page, "Dig 8×8, 10").waitFor();
  await page.getByText("Today", { exact: true }).click();
  await page.getByText("Mari").waitFor();
  await page.getByText("My class").click();
  await page.getByText("No results yet").waitFor();
}, ["--members-only"]);

scenarioOnDisk("an outsider is told what is private, and no try is offered for a replay", async (given) => {
  const { server, open, folder } = given;
  const [key, classmatesKey] = [addPupil(folder, "Tõnu Kask", "7B"), addPupil(folder, "Mari", "7B")];
  const [host, classmate] = [await tcpPlayer(server, "teacher"), await tcpPlayer(server, "visitor")];
  await host.say(`admin ${TOKEN}`);
  const { code } = eventIn(await host.say("challenge dig 1 2 2 class 7B"), "challenge_code");
  await classmate.say(`login ${classmatesKey}`);
  await classmate.win(`join ${code}`);

  const page = await open("/#players");
  await button(page, "Games of Mari").click();
  await page.getByRole("main").getByText("A pupil's history is only for the pupil and the host.").waitFor();
  await page.goto(`${server.url}/#challenge/${code}`);
  await page.getByRole("main").getByText("That is only for the pupils of its class.").waitFor();
  await logIn(page, key);
  await named(page, "Tõnu Kask");
  await button(page.getByRole("main"), "Play").click();
  await digAll(page);
  await button(page, "Replay: Tõnu Kask").waitFor();
  await page.locator(".standings-of-try").getByText("Mari").waitFor();
  assert.equal(await button(page, "Replay: Mari").count(), 0);
});
