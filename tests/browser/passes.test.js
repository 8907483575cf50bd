// Who is logged in, on a computer that pupils share and on a phone that is one pupil's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import {
  answer, asGuest, digAll, figure, finishRegistering, heading, logIn, named, newTab, recordSentLines, register, reopen,
  scenario, scenarioOnDisk, stored, storedPass, tab,
} from "./harness.js";
import { BINARY, PHONE, button, cell, command, eventIn, tcpMember, tcpPlayer } from "./support.js";

const [OWN, SHARED] = ["Yes, on my own device", "Yes, on a shared computer"];
const MINUTE = 60_000;
const withClock = { prepare: (page) => page.clock.install() };

function players(folder, words, input) {
  const flags = ["players", ...words, "--data-dir", folder];
  return execFileSync(BINARY, flags, { input, env: {}, stdio: "pipe" }).toString();
}

const keyIn = (text) => text.match(/\w{4}-\w{4}-\w{4}/)[0];

async function notMe(page) {
  await page.locator(".settings button").first().click();
  await answer(page, "Not me");
}

/** A guest who has won a game under that name. */
async function winner(open, name) {
  const page = await open();
  await command(page, "dig 1 1 1");
  await digAll(page);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.keyboard.press("Enter");
  await named(page, name);
  return page;
}

async function beginRegistering(page, name) {
  await tab(page, "Me").click();
  await button(page, "Register").click();
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.keyboard.press("Enter");
}

async function gamesOf(server, name) {
  return eventIn(await (await tcpPlayer(server, "nobody")).say(`history ${name}`), "history").total;
}

scenario("a slip's link asks first, and after 'Not me' only the typed key logs in", async ({ server, open }) => {
  const { key } = await tcpMember(server, "Mari");
  const [link, sent] = [`${server.url}/#key=${key}`, []];
  const first = await open(link, { prepare: (page) => recordSentLines(page, sent) });
  await heading(first, "Are you Mari?").waitFor();
  assert.ok(!sent.some((line) => line.startsWith("login")));
  await button(first, SHARED).click();
  await first.getByText("Your login here ends 5 minutes after you close the page.").waitFor();
  assert.ok(!(await stored(first)).includes(key));
  const pass = await storedPass(first);
  await notMe(first);
  await asGuest(first);
  assert.equal((await (await tcpPlayer(server, "nobody")).say(`login ${pass}`)).error.code, "pass_ended");

  const page = await reopen(first, link);
  await page.getByText("That link logs nobody in on this browser.").waitFor();
  await asGuest(page);
  await logIn(page, key);
  await named(page, "Mari");
});

scenario("a link that was answered with 'Not me' is not offered again", async ({ server, open }) => {
  const link = `${server.url}/#key=${(await tcpMember(server, "Mari")).key}`;
  const page = await open(link);
  await button(page, "Not me").click();
  await asGuest(page);
  await (await reopen(page, link)).getByText("That link logs nobody in on this browser.").waitFor();
});

scenario("a restored tab asks who is there, and so does its reload, but a plain one does not", async ({ open }) => {
  const page = await open();
  await register(page, "Mari");
  await page.reload();
  await named(page, "Mari");
  // Like a restored tab, one that comes back from another site has its session's storage.
  await page.goto("about:blank");
  await page.goBack();
  await heading(page, "Are you Mari?").waitFor();
  await page.reload();
  await button(page, "That is me").click();
  await named(page, "Mari");

  const next = await reopen(page);
  await button(next, "Not me").click();
  await asGuest(next);
  await asGuest(await reopen(next));
});

scenario("a shared login ends five minutes after its tab, and its link with it", async ({ server, open }) => {
  const link = `${server.url}/#key=${(await tcpMember(server, "Mari")).key}`;
  const first = await open(link, withClock);
  await button(first, SHARED).click();
  await named(first, "Mari");
  const later = async (page, minutes, url) => {
    await page.close();
    // The server counts none of this time, as when it is off.
    await page.context().clock.fastForward(minutes * MINUTE);
    return newTab(page, url);
  };
  const second = await later(first, 4, server.url);
  await heading(second, "Are you Mari?").waitFor();
  const third = await later(second, 2, server.url);
  await third.getByText("The last login in this browser has ended.").waitFor();
  await asGuest(third);
  await (await reopen(third, link)).getByText("That link logs nobody in on this browser.").waitFor();
});

scenario("a shared login lasts while its page is connected", async ({ open }) => {
  const page = await open("/", withClock);
  await register(page, "Mari");
  const pass = await storedPass(page);
  for (let step = 0; step < 3; step++) {
    await page.clock.fastForward(4 * MINUTE);
    await command(page, "who");
  }
  assert.match(pass, /^\d+\./);
  assert.equal(await storedPass(page), pass);
});

scenario("a page that is left open times out whatever the news, and its login ends", async ({ server, open }) => {
  const page = await open("/", withClock);
  await register(page, "Mari");
  for (let step = 0; step < 2; step++) await page.clock.fastForward(3 * MINUTE);
  const reconnect = button(page, "Connect again");
  for (let count = 0; count < 8 && !(await reconnect.isVisible()); count++) {
    await (await tcpPlayer(server, `otter${count}`)).say("race hunt");
    await page.waitForTimeout(1500);
  }
  assert.ok(await reconnect.isVisible());
  for (let step = 0; step < 2; step++) await page.clock.fastForward(3 * MINUTE);
  await page.getByText("The last login in this browser has ended.").waitFor();
  await asGuest(page);
}, ["--listen", "127.0.0.1:0", "--in-memory", "--idle-timeout", "6s"]);

scenario("a phone that scans the slip and then the wall races as the pupil", async ({ server, open }) => {
  const opener = await tcpPlayer(server, "otter");
  const { code } = (await opener.say("race hunt")).race;
  for (const [name, device] of [["Mari", OWN], ["Jaan", SHARED]]) {
    const slip = await open(`/#key=${(await tcpMember(server, name)).key}`, PHONE);
    await button(slip, device).tap();
    await named(slip, name);
    const wall = await newTab(slip, `${server.url}/?join=${code}`);
    if (device === SHARED) await button(wall, "That is me").tap();
    await wall.locator(".lobby").waitFor();
  }
  const { standings } = (await opener.say("")).race;
  assert.deepEqual(standings.map(({ name }) => name).sort(), ["Jaan", "Mari", "otter"]);
});

scenario("whoever finds a shared login open gets neither its key nor a lasting login", async ({ open }) => {
  const page = await open();
  await register(page, "Mari");
  await button(page, "Change your name: Mari").click();
  await page.getByText("Your login here ends 5 minutes after").waitFor();
  assert.equal(await page.getByRole("checkbox", { name: "This is my own device" }).count(), 0);
  await answer(page, "Another device");
  await page.getByText("Your key is not shown on a shared computer.").waitFor();
});

scenario("a guest's 'Not me' asks, and offers the key that brings them back", async ({ open }) => {
  const page = await reopen(await winner(open, "First Kid"));
  await button(page, "Not me").click();
  await heading(page, "Forget First Kid?").waitFor();
  await answer(page, "Cancel");
  await named(page, "First Kid");
  await button(page, "Not me").click();
  await page.getByText("Show the key of First Kid").click();
  const key = await page.getByRole("dialog").locator(".code").innerText();
  await answer(page, "Forget");
  await asGuest(page);
  await logIn(page, key);
  await named(page, "First Kid");
});

for (const [choice, games] of [["Yes, they are mine", 1], ["No, start without them", 0]]) {
  scenario(`a new name is asked whether the guest's games are its own: ${choice}`, async ({ server, open }) => {
    const page = await reopen(await winner(open, "First Kid"));
    await beginRegistering(page, "Second Kid");
    await page.getByText("Games played in this browser as First Kid: 1.").waitFor();
    await answer(page, choice);
    const key = await page.locator(".own-key .code").textContent();
    assert.equal(await gamesOf(server, "Second Kid"), games);
    assert.equal((await (await tcpPlayer(server, "nobody")).say(`login ${key}`)).name, "Second Kid");
  });
}

scenario("taking another name first does not skip the question about the guest's games", async ({ open }) => {
  const page = await reopen(await winner(open, "First Kid"));
  await named(page, "First Kid");
  await command(page, "name Second Kid");
  await named(page, "Second Kid");
  await beginRegistering(page, "Second Kid");
  await page.getByText("Games played in this browser as First Kid: 1.").waitFor();
});

scenario("the offer to keep a login goes after a minute, and the key with it", async ({ server, open }) => {
  const page = await open("/", withClock);
  await logIn(page, (await tcpMember(server, "Mari")).key);
  await button(page, "This is my own device").waitFor();
  await page.clock.fastForward(MINUTE);
  await button(page, "This is my own device").waitFor({ state: "detached" });
  await button(page, "Change your name: Mari").click();
  await page.getByText("Your login here ends 5 minutes after").first().waitFor();
  assert.equal(await page.getByRole("checkbox", { name: "This is my own device" }).count(), 0);
});

scenario("a guest who registers after a reload is still shown the key", async ({ server, open }) => {
  const page = await winner(open, "magpie");
  await page.reload();
  await tab(page, "Me").click();
  await button(page, "Register").click();
  const key = await finishRegistering(page, "magpie");
  assert.ok(!(await stored(page)).includes(key));
  assert.equal((await (await tcpPlayer(server, "nobody")).say(`login ${key}`)).name, "magpie");
});

scenarioOnDisk("a new key or an erase is told to the open page, and to the old slip", async (given) => {
  const { server, open, folder } = given;
  const key = keyIn(players(folder, ["add", "-", "--class", "7B"], "Mari"));
  const voided = (page) => page.getByRole("main").getByText("Your key no longer works. Ask your teacher").waitFor();
  const page = await open();
  await logIn(page, key);
  await named(page, "Mari");
  const newKey = keyIn(players(folder, ["reset", "Mari"]));
  await voided(page);
  await asGuest(page);
  await voided(await open(`/#key=${key}`));

  await page.goto(`${server.url}/#key=${newKey}`);
  await button(page, OWN).click();
  await named(page, "Mari");
  players(folder, ["forget", "Mari"]);
  await voided(page);
  assert.equal(await storedPass(page), null);
});

scenario("a key that the last release has stored is traded for a pass, and deleted", async ({ server, open }) => {
  const guest = await tcpPlayer(server, "magpie");
  await guest.say("hunt");
  const guestsKey = eventIn(await guest.say("key"), "key").key;
  const kept = [
    ["localStorage", { key: guestsKey }, "magpie"],
    ["localStorage", { key: (await tcpMember(server, "Mari")).key, own: "yes" }, "Mari"],
    ["sessionStorage", { key: (await tcpMember(server, "Jaan")).key, token: "an-old-token" }, "Jaan"],
  ];
  for (const [storage, items, name] of kept) {
    const page = await open();
    await asGuest(page);
    for (const item of Object.entries(items)) {
      await page.evaluate(([storage, item]) => window[storage].setItem(...item), [storage, item]);
    }
    await page.reload();
    if (storage === "sessionStorage") await button(page, OWN).click();
    await named(page, name);
    assert.doesNotMatch(await stored(page), new RegExp(`${items.key}|token`));
    await named(await reopen(page), name);
  }
});

scenario("the key stays on the screen when a race starts over it", async ({ server, open }) => {
  const opener = await tcpPlayer(server, "otter");
  const page = await open(`/?join=${(await opener.say("race dig")).race.code}`);
  await heading(page, "Racers: 2").waitFor();
  await beginRegistering(page, "Mari");
  await heading(page, "The name Mari is yours").waitFor();
  await opener.say("start");
  await figure(page, "Digs", 0);
  await answer(page, "I have written it down");
  await cell(page, 0, 0).click();
  await figure(page, "Digs", 1);
});
