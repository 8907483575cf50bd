import assert from "node:assert/strict";

import { answer, figure, heading, newTab, register, scenario, scenarioOnDisk, tab } from "./harness.js";
import { button, cell, command, eventIn, tcpMember, tcpPlayer } from "./support.js";

/** Waits for that fragment, and for a title that starts so. */
function at(page, address, title = "") {
  const isThere = ([hash, title]) => location.hash === hash && document.title.startsWith(title);
  return page.waitForFunction(isThere, [address && `#${address}`, title]);
}

scenario("Back and Forward lead through the tabs, and a reload stays", async ({ open }) => {
  const page = await open();
  await tab(page, "Races").dblclick();
  await tab(page, "Scores").click();
  await button(page, "Today").click();
  await page.getByLabel("Which game?").selectOption("Hunt");
  await at(page, "scores/today/hunt", "Today · Hunt · treasured");
  await page.reload();
  assert.equal(await page.getByLabel("Which game?").inputValue(), "hunt");

  for (const address of ["scores/today/dig-8-8-10", "scores", "races"]) {
    await page.goBack();
    await at(page, address);
  }
  await heading(page, "Open rooms").waitFor();
  await page.goBack();
  await button(page, "Play Dig").waitFor();
  assert.equal(await page.title(), "treasured");
  await page.goForward();
  await at(page, "races", "Races");
});

scenario("Back closes a dialog, and one that was closed otherwise costs no press", async ({ open }) => {
  const page = await open();
  await tab(page, "Races").click();
  await button(page, "Dig").click();
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await at(page, "races");

  await button(page, "Dig").click();
  await button(page, "Cancel").click();
  await page.goBack();
  await button(page, "Play Dig").waitFor();
});

scenario("Back keeps a ranked game, and says no to giving it up", async ({ open }) => {
  const page = await open();
  await button(page, "Play Hotcold").click();
  await cell(page, 0, 0).click();
  await button(page, "Menu").click();
  await heading(page, "Are you sure?").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await at(page, "game/1", "Hotcold 10×10, 5");

  await page.goBack();
  await button(page, "Back to the game").waitFor();
  await page.reload();
  await button(page, "Play Dig").click();
  await answer(page, "No");
  await button(page, "Back to the game").click();
  await figure(page, "Digs", 1);
  await page.getByText("ranked", { exact: true }).waitFor();
});

scenario("Back keeps a place in a room, whose address invites", async ({ server, open }) => {
  const opener = await tcpPlayer(server, "otter");
  const { code } = (await opener.say("race hunt")).race;
  const page = await open(`/?join=${code}`);
  await at(page, `room/${code}`, `Race ${code}`);
  assert.equal(page.url(), `${server.url}/#room/${code}`);
  await heading(await open(`/#room/${code}`), "Racers: 3").waitFor();

  await page.goBack();
  await page.getByText(`You are still in room ${code}.`).waitFor();
  await opener.say("start");
  await figure(page, "Steps", 0);
});

scenario("a game's address is its result for its player, and a replay for others", async ({ open }) => {
  const page = await open();
  await command(page, "name magpie");
  await command(page, "dig 1 3 at 0,2");
  await cell(page, 0, 2).click();
  await button(page, "Review").click();
  await at(page, "game/1/review", "Review · Dig 1×3, 1");
  const other = await open("/#game/1/review");
  await heading(other, "Review").waitFor();
  await at(other, "replay/1/review", "Review · Replay: magpie");

  await button(page, "Close").click();
  await button(page, "Replay").click();
  await at(page, "replay/1");
  await page.goBack();
  await button(page, "Play again").waitFor();
  await page.goBack();
  await heading(page, "Review").waitFor();
  await page.goBack();
  await heading(page, "Review").waitFor({ state: "detached" });
  await button(page, "Play again").waitFor();
  await page.goBack();
  await button(page, "Play Dig").waitFor();
  await page.goForward();
  await button(page, "Play again").waitFor();
});

scenario("a history's page has an address, to which Back leads from a replay", async ({ server, open }) => {
  const player = await tcpPlayer(server, "otter");
  const { game, player_id } = await player.win("dig 1 3 3");
  for (let count = 0; count < 16; count++) await player.win("dig 1 1 at 0,0");
  const page = await open(`/#history/${player_id}?page=2`);
  await button(page, `Review: Game ${game.id}`).click();
  await at(page, `replay/${game.id}/review`);
  await page.goBack();
  await page.getByText("2 / 2").waitFor();
  await at(page, `history/${player_id}?page=2`, "Games of otter");
  await tab(page, "Play").click();
  await button(page, "Play Dig").waitFor();
});

scenario("no link spends a try, or gives up a game unasked", async ({ server, open }) => {
  const opener = await tcpMember(server, "otter");
  const challenge = eventIn(await opener.say("challenge hunt"), "challenge_code").code;
  const { id } = (await opener.win("dig 1 2 2")).game;
  const room = (await opener.say("race hunt")).race.code;
  const page = await open();
  await register(page, "magpie", { isOwnDevice: true });
  await command(page, "hotcold seed 1");
  await cell(page, 0, 0).click();
  await figure(page, "Digs", 1);
  const game = page.url();

  for (const link of [`?join=${challenge}`, `#challenge/${challenge}`]) {
    await page.goto(`${server.url}/${link}`);
    await heading(page, "Challenge by otter").waitFor();
    await page.goto(`${server.url}/#replay/${id}`);
    await page.getByText("Replay: otter").waitFor();
  }
  for (const link of [`#room/${room}`, `?join=${room}`]) {
    await page.goto(game);
    await figure(page, "Left", 5);
    await page.goto(`${server.url}/${link}`);
    await page.getByText("That would abandon your game.").waitFor();
    await answer(page, "No");
  }
  await figure(page, "Digs", 1);
  assert.equal(eventIn(await opener.say(`standings ${challenge}`), "challenge_standings").players, 0);
});

scenario("a bad or private address is told, and leaves the address bar", async ({ server, open }) => {
  const player = await tcpPlayer(server, "otter");
  await player.say("watch off");
  const { id } = (await player.win("dig 1 1 at 0,0")).game;
  const page = await open();
  const refusals = {
    "no/such%0Athing": "Nothing is buried at that address.",
    "game/999": "That game has not ended yet, or there is no such game.",
    [`replay/${id}`]: "its player does not want spectators.",
    "history/999": "Nobody here goes by that.",
    "challenge/BBBBBB": "No challenge has that code.",
    "room/BBBB": "No room or challenge has that code.",
    "scores/today/dig-0-0-0": "A board has 1 to 100 rows",
  };
  for (const [address, words] of Object.entries(refusals)) {
    await page.goto(`${server.url}/#${address}`);
    await page.locator(".toast.error").getByText(words).waitFor();
    await at(page, "");
  }
});

scenarioOnDisk("Back waits for a server that restarts, and a second tab follows", async ({ server, open, restart }) => {
  const page = await open();
  await button(page, "Play Hunt").click();
  await at(page, "game/1");
  await tab(page, "Players").click();
  await server.stop();
  await page.getByText("Reconnecting…").waitFor();
  await page.goBack();
  await restart();
  await figure(page, "Steps", 0);
  await figure(await newTab(page), "Steps", 0);
});
