import assert from "node:assert/strict";

import { fillSize, fitsInWidth, manage, openConsole, region, toast } from "./console-support.js";
import { answer, heading, scenario } from "./harness.js";
import { button, eventIn, tcpPlayer } from "./support.js";

scenario("a lesson of two races is run by buttons alone", async ({ server, open }) => {
  const page = await openConsole(open, "Races");
  await button(page, "Open a race").click();
  await fillSize(page, 2, 2, 9);
  await answer(page, "Open");
  await page.getByRole("dialog").getByRole("alert").getByText(/\w/).waitFor();
  await fillSize(page, 2, 2, 1);
  await button(page.getByRole("dialog"), "Open").dblclick();
  const code = await page.locator(".invitation .code").textContent();
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, index) => tcpPlayer(server, `Pupil ${index + 1}`)));
  const [first, second] = pupils;
  const late = pupils.pop();
  for (const pupil of pupils) await pupil.say(`join ${code}`);
  assert.equal(eventIn(await late.say("races"), "races").total, 1);

  await button(page, "Time limit 10:00").click();
  await page.getByRole("spinbutton").fill("2.5");
  await answer(page, "Save");
  await button(page, "Time limit 2:30").waitFor();
  await button(page, "Easy").click();
  await heading(page, "Racers: 30").waitFor();
  assert.ok(await fitsInWidth(page));
  await manage(region(page, "Standings"), "bot-easy", `Put out of room ${code}`);
  await button(page, "Lock the room").click();
  await button(page, "Unlock the room").waitFor();
  assert.equal((await late.say(`join ${code}`)).error.code, "room_locked");
  await button(page, "Start the race").dblclick();
  await page.getByRole("timer").waitFor();
  await button(page, "Unlock the room").click();
  await button(page, "Lock the room").waitFor();
  await late.say(`join ${code}`);

  await manage(region(page, "Standings"), "Pupil 2", `Put out of room ${code}`);
  await toast(page, "Pupil 2 is out of the room.");
  assert.equal((await second.say(`join ${code}`)).error.code, "barred");
  await button(page, "Let Pupil 2 back in").click();
  await toast(page, "Pupil 2 may join the room again.");
  await Promise.all([first.digAll(), late.digAll()]);
  await page.reload();
  await page.getByText("Finished: 2").waitFor();
  await button(page, "End the race").click();
  await answer(page, "End the race");

  await button(page, "Another game").click();
  await page.getByRole("combobox", { name: "Which game?" }).selectOption("Hunt");
  await answer(page, "Save");
  await region(page, "The last race: Dig 2×2, 1").getByText("Pupil 30", { exact: true }).waitFor();
  await button(page, "Start the next race").click();
  await region(page, "Overall points").getByText("Pupil 30", { exact: true }).waitFor();
  assert.equal((await first.say("")).game.table, "hunt");
  await button(page, "End the race").click();
  await answer(page, "End the race");
  await button(page, "Start the next race").waitFor();
  await (await tcpPlayer(server, "Newcomer")).say(`join ${code}`);
  await button(region(page, "Standings"), "Manage Newcomer").waitFor();
  assert.ok(await fitsInWidth(page));

  await button(page, "Wall").click();
  await page.getByRole("combobox", { name: "The wall shows" }).selectOption("Only the tables");
  await answer(page, "Save");
  await button(page, "Show on the wall").click();
  await toast(page, `The wall shows ${code}.`);
  await button(page, "Close the room").click();
  await answer(page, "Close the room");
  await button(page, "Open a race").waitFor();
});

scenario("a pupil's room is run only once it is picked", async ({ server, open }) => {
  const ada = await tcpPlayer(server, "Ada");
  const { code } = eventIn(await ada.say("race dig 3 3 1"), "race_code");
  const page = await openConsole(open, "Races");
  await button(page, "Open a race").waitFor();
  await page.getByRole("button", { name: code }).click();
  await button(page, "Start the race").click();
  await ada.until(({ race }) => race?.phase === "running");
});

scenario("solo boards are drawn as they are dug, secret ones not, and events are filtered", async (given) => {
  const page = await openConsole(given.open, "Live");
  const [ada, bob] = [await tcpPlayer(given.server, "Ada"), await tcpPlayer(given.server, "<b>Bob</b>")];
  for (const line of ["race hotcold 9 9 9", "start", "0 0"]) await bob.say(line);
  await ada.say("dig 3 3 at 1,1 2,2");
  const [events, face] = [region(page, "Events"), (name) => page.locator(".face", { hasText: name })];
  await face("Ada").locator(".gold[d='']").waitFor({ state: "attached" });
  await ada.say("1 1");
  await face("Ada").locator(".gold[d^='M12 12']").waitFor();
  await face("<b>Bob</b>").getByRole("progressbar").waitFor();
  assert.equal(await face("Bob").locator("svg.miniature").count(), 0);

  await face("Ada").click();
  await events.getByText("1, 1 → treasure").waitFor();
  assert.equal(await events.getByText("Bob").count(), 0);
  await button(page, "Stop following: Ada").click();
  await events.getByRole("listitem").filter({ hasText: "Bob" }).getByText(/^Game \d/).first().click();
  assert.equal(await events.getByText("Ada").count(), 0);
  await page.getByRole("button", { name: /^Stop following: Game/ }).click();
  await events.getByRole("combobox").selectOption("dig 3 3 2");
  await events.getByText("1, 1 → treasure").waitFor();
  assert.equal(await events.getByText("Bob").count(), 0);
});

scenario("the heading of the live tab is on one line at any width", async ({ open }) => {
  const page = await openConsole(open, "Live");
  const title = page.getByRole("heading", { name: /^Players/ });
  for (let width = 700; width <= 1400; width += 20) {
    await page.setViewportSize({ width, height: 750 });
    assert.ok((await title.boundingBox()).height < 40, `at ${width} px`);
  }
});
