import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { answer, figure, heading, recordSentLines, scenario, tab } from "./harness.js";
import { SMALL_DARK_PHONE as PHONE, TOKEN, button, cell, command, tcpPlayer } from "./support.js";

const CLASS_SIZE = 30;
/** The refusals that a button can meet. */
const MET_BY_BUTTONS = new RegExp(
  "(?<=^(error-(no-such-(player|game|rank|challenge)|too-many-\\S+|not-in-race|race-\\S+|room-\\S+|barred|no-replay" +
    "|only-watching|already-played)|unwatchable-\\S+|bad-name-\\S+|parse-bad-(side|seed)) = ).+",
  "gm",
);

/** A room that a player on TCP has opened. */
async function tcpRoom(server, game = "dig 1 1 1") {
  const opener = await tcpPlayer(server, "otter");
  return { opener, code: (await opener.say(`race ${game}`)).race.code };
}

/** A room that a page has opened, with that many pupils on TCP. */
async function pageRoom({ server, open }, size, options) {
  const page = await open("/", options);
  await command(page, "name teacher");
  await command(page, "race dig 1 2 2");
  const code = await page.locator(".invitation .code").textContent();
  const pupils = [];
  for (let number = 0; number < size; number++) {
    pupils.push(await tcpPlayer(server, `pupil ${String(number).padStart(2, "0")}`));
    await pupils[number].say(`join ${code}`);
  }
  await heading(page, `Racers: ${size + 1}`).waitFor();
  return { page, code, pupils };
}

const putOutButtons = (page) => page.getByRole("button", { name: /^Put .* out$/ });
const toast = (page) => page.locator(".toast.error").textContent();

scenario("a series has points and a leader, and its opener changes the game", async (given) => {
  const { page, pupils: [pupil] } = await pageRoom(given, 1, PHONE);
  await button(page, "Start the race").tap();
  await pupil.until(({ to_move }) => to_move);
  await pupil.digAll();
  for (const col of [0, 1]) await cell(page, 0, col).tap();
  await heading(page, "Place 2 of 2").waitFor();

  await page.getByLabel("Next game").selectOption("dig 5 5 5");
  await heading(page, "Dig 5×5, 5").waitFor();
  await button(page, "Start the race").tap();
  await pupil.until(({ to_move, game }) => to_move && game.rows === 5);
  await pupil.digAll();
  await button(page, "End the race").tap();
  await answer(page, "Yes");
  await page.locator(".result").getByText("Overall: 2 of 2").waitFor();
  await page.getByText("pupil 00 leads. Points: 4").waitFor();
  await button(page, "Overall").tap();
  assert.deepEqual(await page.locator(".standings .score").allTextContents(), ["4", "1"]);
});

scenario("a locked room is marked, and takes nobody until it is unlocked", async (given) => {
  const { page, code } = await pageRoom(given, 0);
  await button(page, "Lock").click();
  await page.locator(".naming").getByText("locked").waitFor();
  const late = await given.open(`/?join=${code}`, PHONE);
  assert.match(await toast(late), /locked/);
  await tab(late, "Races").tap();
  await late.locator(".rooms").getByText("locked").waitFor();
  assert.equal(await button(late, `Join ${code}`).count(), 0);
  await button(page, "Unlock").click();
  await button(late, `Join ${code}`).tap();
  await heading(page, "Racers: 2").waitFor();
});

scenario("the time is changed during a race", async (given) => {
  const { page, pupils: [pupil] } = await pageRoom(given, 1);
  await button(page, "Start the race").click();
  await button(page, "2:00").click();
  await pupil.until(({ race }) => race.phase === "running" && race.seconds_left <= 120);
  await page.locator(".stage .figures").getByText(/^(2:00|1:\d\d)$/).waitFor();
  await button(page, "+1:00").click();
  await pupil.until(({ race }) => race.seconds_left > 120 && race.seconds_left <= 181);
});

scenario("latecomers get the board: from the list, by a link, and after watching", async ({ server, open }) => {
  const { opener, code } = await tcpRoom(server, "dig 2 2 1");
  const member = await open(`/?join=${code}`);
  await button(member, "Only watch").click();
  await button(member, "Join").waitFor();
  await opener.say("start");
  await button(member, "Join with the time that is left").click();
  const listed = await open("/", PHONE);
  await tab(listed, "Races").tap();
  await button(listed, `Join ${code}`).tap();
  const watcher = await open();
  await button(watcher, `Watch ${code}`).click();
  await button(watcher, "Join with the time that is left").click();
  const linked = await open(`/?join=${code}`, PHONE);
  for (const page of [member, listed, watcher, linked]) await page.locator(".board.live").waitFor();
});

scenario("the results outlast somebody else's rematch, until the next start", async ({ server, open }) => {
  const { opener, code } = await tcpRoom(server);
  const hasty = await tcpPlayer(server, "hasty");
  await hasty.say(`join ${code}`);
  const page = await open(`/?join=${code}`, PHONE);
  await heading(page, "Racers: 3").waitFor();
  await opener.say("start");
  for (const racer of [opener, hasty]) await racer.digAll();
  await cell(page, 0, 0).tap();
  await heading(page, "Place 3 of 3").waitFor();
  await hasty.say("again");
  await heading(page, "Racers: 3").waitFor();
  await page.reload();
  await heading(page, "Place 3 of 3").waitFor();
  const [place, replay] = await Promise.all([heading(page, "Place 3 of 3"), button(page, "Replay: hasty")]
    .map((shown) => shown.boundingBox()));
  assert.ok(place.y < replay.y && replay.y + replay.height < PHONE.viewport.height);
  await button(page, "Replay: hasty").tap();
  await page.locator(".badge").getByText("Replay: hasty").waitFor();
  // It is where the replay's button was, so a tap this soon would be half of a double tap.
  await button(page, "Close").click();
  await heading(page, "The last race").waitFor();
  await opener.say("start");
  await heading(page, "Standings").waitFor();
});

scenario("a racing opener reaches all of a class, and lets one back in", async (given) => {
  const { page, code, pupils } = await pageRoom(given, CLASS_SIZE, PHONE);
  assert.equal(await putOutButtons(page).count(), CLASS_SIZE);
  await button(page, "Start the race").tap();
  await page.locator(".board.live").waitFor();
  assert.equal(await putOutButtons(page).count(), CLASS_SIZE);

  await button(page, "By name").tap();
  const last = pupils.at(-1);
  await last.say("0 0");
  await page.locator(".standings li", { hasText: "pupil 29" }).locator(".rank-1").waitFor();
  assert.equal(await putOutButtons(page).last().getAttribute("aria-label"), "Put pupil 29 out");
  await putOutButtons(page).last().tap();
  await answer(page, "Yes");
  await last.until(({ activity }) => activity === "menu");
  assert.equal((await last.say(`join ${code}`)).error.code, "barred");
  await page.reload();
  await button(page, "Let back in: pupil 29").tap();
  await page.locator(".put-out").waitFor({ state: "detached" });
  assert.equal((await last.say(`join ${code}`)).error, null);
});

scenario("a racer whose results are removed is told so, until they are brought back", async ({ server, open }) => {
  const { opener, code } = await tcpRoom(server, "dig 1 2 2");
  await opener.say(`admin ${TOKEN}`);
  const page = await open(`/?join=${code}`);
  await heading(page, "Racers: 2").waitFor();
  await command(page, "name magpie");
  await opener.say("start");
  await cell(page, 0, 0).click();
  await figure(page, "Place", "1/2");

  const told = page.getByText("The host has removed your result from this race.");
  await opener.say("remove player magpie");
  await page.locator(".standings ol").getByText("magpie").waitFor({ state: "detached" });
  assert.doesNotMatch(await page.locator(".stage .figures").textContent(), /Place/);
  await told.waitFor();
  await cell(page, 0, 1).click();
  await figure(page, "Digs", 2);
  assert.equal(await heading(page, "Your place comes when the race ends.").count(), 0);
  await opener.digAll();
  await heading(page, "The race is over").waitFor();
  await told.waitFor();

  await opener.say("undo");
  await heading(page, "Place 1 of 2").waitFor();
  assert.equal(await told.count(), 0);
});

scenario("two clicks on put out put out one, the one who was hit", async (given) => {
  const lines = [];
  const { page, pupils } = await pageRoom(given, 4, { prepare: (page) => recordSentLines(page, lines) });
  const { x, y } = await button(page, "Put pupil 00 out").boundingBox();
  // Too slowly for the browser to count them as a double click.
  await page.mouse.click(x + 10, y + 10);
  await page.getByRole("dialog").waitFor();
  await page.mouse.click(x + 10, y + 10);
  await button(page.getByRole("dialog"), "Yes").dblclick();
  await heading(page, "Racers: 4").waitFor();

  await button(page, "Start the race").click();
  await button(page, "Put pupil 01 out").dblclick();
  await pupils[3].say("0 0");
  await page.locator(".standings ol li").first().getByText("pupil 03").waitFor();
  await page.getByRole("dialog").getByText("pupil 01").waitFor();
  await answer(page, "Yes");
  await pupils[1].until(({ activity }) => activity === "menu");
  assert.equal(lines.filter((line) => line.includes("kick")).length, 2);
});

scenario("the opener's Leave and End ask first", async (given) => {
  const { page, pupils: [pupil] } = await pageRoom(given, 1);
  await button(page, "Leave").click();
  await answer(page, "No");
  await button(page, "Start the race").click();
  await button(page, "End the race").dblclick();
  await answer(page, "No");
  assert.equal((await pupil.say("")).race.phase, "running");
  await button(page, "End the race").click();
  await answer(page, "Yes");
  await button(page, "Rematch").waitFor();
  await button(page, "Leave").click();
  await answer(page, "Yes");
  await pupil.until(({ race }) => race.you_are_opener);
});

scenario("whatever would cost a place in the coming race asks first", async ({ server, open }) => {
  const { opener, code } = await tcpRoom(server);
  await tcpPlayer(server, "stranger");
  const page = await open(`/?join=${code}`, PHONE);
  await heading(page, "Racers: 2").waitFor();
  for (const [where, what] of [["Players", "Watch otter"], ["Players", "Watch stranger"], ["Races", "Hunt"]]) {
    await tab(page, where).tap();
    await button(page, what).tap();
    await answer(page, "No");
  }
  assert.equal((await opener.say("")).race.racers, 2);
  await tab(page, "Players").tap();
  await button(page, "Watch otter").tap();
  await answer(page, "Yes");
  await heading(page, "Racers: 1").waitFor();
});

scenario("a refusal tells nobody what to type", async ({ open }) => {
  const page = await open("/?join=ZZZZ", PHONE);
  assert.equal(await toast(page), "No room or challenge has that code. Check its letters.");
  await tab(page, "Races").tap();
  await button(page, "Hunt").tap();
  await button(page, "Only watch").click();
  await button(page, "Join").waitFor();
  await button(page, "Start the race").click();
  await page.locator(".toast").getByText("Wait for somebody to join, or add a bot.").waitFor();

  const locales = new URL("../../locales/", import.meta.url);
  const refusals = ["en", "et", "tr"].flatMap((lang) =>
    readFileSync(new URL(`${lang}/game.ftl`, locales), "utf8").match(MET_BY_BUTTONS));
  const explained = await page.evaluate(async (messages) => {
    const { explainError } = await import("/js/texts.js");
    return messages.map((message) => explainError({ code: "", message }));
  }, refusals);
  assert.deepEqual(explained.filter((words) => words.includes("`") || !words.endsWith(".")), []);
});
