import assert from "node:assert/strict";

import {
  answer, asGuest, figure, heading, named, newTab, recordSentLines, reopen, scenario, stored, storedPass, tab,
} from "./harness.js";
import { PHONE, button, cell, command, tcpPlayer } from "./support.js";

/** A browser whose player has that name, and one dig in a game. */
async function playing(open, name, options) {
  const page = await open("/", options);
  await command(page, `name ${name}`);
  await button(page, "Play Hotcold").click();
  await cell(page, 0, 0).click();
  await figure(page, "Digs", 1);
  return page;
}

/** Leaves the command box open, and gives the line as the transcript has it. */
async function type(page, line) {
  const typed = page.locator(".transcript .typed");
  if (!(await page.locator(".console").count())) await button(page, "Command box").click();
  const earlier = await typed.count();
  await page.getByRole("textbox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
  return typed.nth(earlier).textContent();
}

async function shownKey(page) {
  await page.locator(".settings button").first().click();
  await answer(page, "Another device");
  await answer(page, "Show my key");
  await page.getByRole("img", { name: "Your key as a QR code" }).waitFor();
  return page.locator(".own-key .code").textContent();
}

const storage = (page) => page.evaluate(() =>
  [localStorage, sessionStorage].flatMap((items) => Array.from(items, (_, index) => items.key(index))).sort(),
);

scenario("a key is asked for just before the first command that changes something", async ({ open }) => {
  const sent = [];
  const page = await open("/", { prepare: (page) => recordSentLines(page, sent) });
  await command(page, "help");
  for (const name of ["Races", "Challenges", "Scores", "Players", "Me"]) await tab(page, name).click();
  await button(page, "History").click();
  await heading(page, "Your games 0").waitFor();
  assert.deepEqual(await storage(page), []);
  assert.ok(!sent.includes("key"));

  await tab(page, "Play").click();
  await button(page, "Play Hunt").click();
  await figure(page, "Steps", 0);
  assert.deepEqual(sent.filter((line) => line === "key" || line === "hunt"), ["key", "hunt"]);
});

scenario("an earlier page's name and language pass to the player", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => Object.assign(localStorage, { name: "Õunake", lang: "et" }));
  await page.reload();
  await button(page, "Muuda nime: Õunake").waitFor();
  await page.locator(".game-card .primary").first().click();
  await figure(page, "Kaevamisi", 0);
  assert.deepEqual(await storage(page), ["minutes", "pass"]);
  await page.reload();
  await button(page, "Muuda nime: Õunake").waitFor();
});

scenario("typed `key`, `login` and `logout` keep the stored pass in step, and hide the key", async ({ open }) => {
  const page = await open();
  const toldKey = async () => (await page.locator(".transcript").textContent()).match(/(?<=key: )[\w-]{14}/g).at(-1);
  assert.equal(await type(page, "key"), "key");
  const [first, firstPass] = [await toldKey(), await storedPass(page)];
  await type(page, "name magpie");
  assert.equal(await type(page, `võti ${first}`), "võti …");
  const [key, pass] = [await toldKey(), await storedPass(page)];
  assert.ok(key !== first && pass !== firstPass);
  assert.equal(await type(page, `login ${first}`), "login …");
  assert.equal(await type(page, `lgin ${key}`), "lgin …");
  assert.equal(await storedPass(page), pass);

  await page.keyboard.type("logout\n");
  await asGuest(page);
  assert.deepEqual(await storage(page), ["dismissed"]);
  assert.equal(await type(page, `login ${key.toLowerCase().replaceAll("-", " ")}`), "login …");
  assert.ok(!(await stored(page)).includes(key));
  await page.reload();
  await named(page, "magpie");
});

scenario("a second tab takes the game, which the first gets by asking or when that closes", async ({ open }) => {
  const first = await playing(open, "magpie");
  const second = await newTab(first);
  await figure(second, "Digs", 1);
  await button(first, "Continue here").click();
  await cell(first, 1, 1).click();
  await figure(first, "Digs", 2);
  await button(second, "Continue here").click();
  await cell(second, 2, 2).click();
  await figure(second, "Digs", 3);

  await second.close();
  await cell(first, 3, 3).click();
  await figure(first, "Digs", 4);
});

scenario("a tab that has lost the player to another device waits to be asked", async ({ server, open }) => {
  const sent = [];
  const prepare = (page) => page.clock.install().then(() => recordSentLines(page, sent));
  const page = await playing(open, "magpie", { prepare });
  const pass = await storedPass(page);
  const device = await tcpPlayer(server, "nobody");
  await device.say(`login ${pass}`);
  await button(page, "Continue here").waitFor();

  await page.clock.runFor(60_000);
  assert.equal((await device.say("1 1")).game.digs, 2);
  await button(page, "Continue here").click();
  await figure(page, "Digs", 2);
  assert.deepEqual(sent.filter((line) => /^(key|login)/.test(line)), ["key", `login ${pass}`]);
});

scenario("neither of two tabs takes the player back from another device", async ({ server, open }) => {
  const first = await playing(open, "magpie", { prepare: (page) => page.clock.install() });
  const second = await newTab(first);
  await figure(second, "Digs", 1);
  await first.evaluate(() => {
    const channel = new BroadcastChannel("player");
    window.loss = new Promise((resolve) => (channel.onmessage = ({ data }) => data === "lost" && resolve(channel)));
  });
  const device = await tcpPlayer(server, "nobody");
  await device.say(`login ${await storedPass(first)}`);
  await button(second, "Continue here").waitFor();
  await first.evaluate(() => window.loss.then(() => {}));
  await second.close();
  await first.clock.runFor(60_000);
  assert.ok(await button(first, "Continue here").isVisible());
});

scenario("two new tabs make one player", async ({ open }) => {
  const first = await open();
  const second = await newTab(first);
  await Promise.all([first, second].map((page) => button(page, "Play Hunt").waitFor()));
  await button(first, "Play Hunt").click();
  await figure(first, "Steps", 0);
  const pass = await storedPass(first);
  await button(second, "Continue here").click();
  await figure(second, "Steps", 0);
  assert.equal(await storedPass(second), pass);
});

scenario("'Not me' leaves nothing of the player in any tab", async ({ open }) => {
  const first = await playing(open, "magpie");
  const second = await newTab(first);
  await command(second, "who");
  // The disconnected tab can say "Not me" too.
  await button(first.locator(".connection-notice"), "Not me").click();
  await answer(first, "Forget");
  for (const page of [first, second]) {
    await asGuest(page);
    await button(page, "Command box").click();
    assert.doesNotMatch(await page.content(), /magpie/);
    assert.deepEqual(await storage(page), ["dismissed"]);
  }
});

scenario("dialogs still work after a logout in another tab has swept a question away", async ({ open }) => {
  const page = await open();
  await command(page, "race dig");
  await page.goto(new URL("#races", page.url()).href);
  await page.getByRole("button", { name: /^Hotcold/ }).click();
  await button(page.getByRole("dialog"), "Open a race").click();
  await heading(page, "Are you sure?").waitFor();
  const other = await newTab(page);
  await button(other, "Command box").click();
  await other.keyboard.type("logout\n");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await other.close();
  await page.goto(new URL("#menu", page.url()).href);
  await button(page, "Options for Hotcold").click();
  await button(page.getByRole("dialog"), "Play").click();
  await figure(page, "Digs", 0);
});

scenario("playing on puts the greeting and its 'Not me' away", async ({ open }) => {
  const page = await reopen(await playing(open, "magpie"));
  await button(page, "Not me").waitFor();
  await cell(page, 0, 1).click();
  await button(page, "Not me").waitFor({ state: "detached" });
});

scenario("'Not me' is offered over a standing question, and keeps an invitation", async ({ server, open }) => {
  const closed = await open();
  await command(closed, "dig 1 1 1");
  await cell(closed, 0, 0).click();
  await heading(closed, "You made the top ten!").waitFor();
  const { code } = (await (await tcpPlayer(server, "otter")).say("race hunt")).race;
  const page = await reopen(closed, `${server.url}/?join=${code}`);
  await button(page.getByRole("dialog"), "Not me").click();
  await answer(page, "Forget");
  await heading(page, "Racers: 2").waitFor();
});

scenario("a key is shown on request and typed on a phone, and is in no address", async ({ open }) => {
  const addresses = [];
  const prepare = (page) => page.on("request", (request) => addresses.push(request.url()));
  const page = await playing(open, "magpie", { prepare });
  const key = await shownKey(page);

  const phone = await open("/", { ...PHONE, prepare });
  await button(phone, "Another device").tap();
  await phone.getByLabel("A key from another device").fill("wrong");
  await button(phone, "Log in").tap();
  await phone.getByRole("alert").getByText("That is not the right key.").waitFor();
  await phone.getByLabel("A key from another device").fill(key.toLowerCase());
  await button(phone, "Log in").tap();
  await figure(phone, "Digs", 1);
  await phone.waitForFunction(() => localStorage.getItem("pass"));
  await named(await reopen(phone), "magpie");
  assert.ok(addresses.every((address) => !address.includes(key)));
});

scenario("a guest's link asks, and offers the key of the guest whom it replaces", async ({ server, open }) => {
  const link = `${server.url}/#key=${await shownKey(await playing(open, "magpie"))}`;
  const page = await playing(open, "otter");
  await page.goto(link);
  await heading(page, "Are you magpie?").waitFor();
  await page.getByText("This browser then forgets otter.").waitFor();
  await page.getByText("Show the key of otter").click();
  const ottersKey = await page.locator(".guests-key .code").innerText();
  await button(page, "That is me").click();
  await named(page, "magpie");
  assert.equal(page.url(), `${server.url}/#game/1`);
  assert.equal((await (await tcpPlayer(server, "nobody")).say(`login ${ottersKey}`)).name, "otter");
  await named(await reopen(page, link), "magpie");
});

scenario("only a key is made into a QR code", async ({ server }) => {
  const post = (body) => fetch(`${server.url}/qr.svg`, { method: "POST", body });
  const bodies = ["7KQ2-M9XW-TD4F", "7kq2m9xwtd4f\n", "7KQ2-M9XW-TD4G", "<b>", "x".repeat(65)];
  const answers = await Promise.all(bodies.map(post));
  assert.deepEqual(answers.map(({ status }) => status), [200, 200, 200, 400, 413]);
  const [picture, same, other] = await Promise.all(answers.map((answer) => answer.text()));
  assert.ok(picture === same && picture !== other);
});
