import assert from "node:assert/strict";

import {
  digAll, figure, finishRegistering, heading, logIn, newTab, register, reopen, scenario, storedKey, tab,
} from "./harness.js";
import { button, cell, command, eventIn, tcpMember, tcpPlayer } from "./support.js";

const named = (page, name) => button(page, `Change your name: ${name}`).waitFor();
const asGuest = (page) => page.getByRole("button", { name: /^Change your name: guest-/ }).waitFor();

scenario("a guest's first win offers to keep the name, and asks nothing", async ({ server, open }) => {
  const page = await open();
  await command(page, "dig 2 2 1");
  await digAll(page);
  await page.getByRole("textbox", { name: "Your name" }).fill("magpie");
  await page.keyboard.press("Enter");
  await page.getByText("Keep the name magpie").waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const held = await storedKey(page);

  await button(page, "Register").click();
  assert.equal(await page.getByRole("textbox", { name: "Your name" }).inputValue(), "magpie");
  assert.equal(await finishRegistering(page, "magpie"), held);
  assert.equal(await button(page, "Register").count(), 0);
  const reply = await (await tcpPlayer(server, "nobody")).say(`login ${held}`);
  assert.deepEqual([reply.name, reply.registered], ["magpie", true]);
});

scenario("a taken name is refused in place, and 'bot smith' is no program", async ({ server, open }) => {
  await Promise.all(["otter", "Sea Otter"].map((name) => tcpMember(server, name)));
  const page = await open();
  for (const name of ["Ötter", "sea otter"]) {
    await tab(page, "Me").click();
    await button(page, "Register").click();
    await page.getByRole("textbox", { name: "Your name" }).fill(name);
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText("That name is taken.").waitFor();
    await page.keyboard.press("Escape");
  }
  const key = await register(page, "bot smith");
  const device = await tcpPlayer(server, "nobody");
  await device.say(`login ${key}`);
  const { name, program } = eventIn(await device.say("me"), "me");
  assert.deepEqual([name, program], ["bot smith", false]);
});

scenario("a registered player's key outlasts a reload, but not the tab", async ({ open }) => {
  const page = await open();
  await register(page, "magpie");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.reload();
  await named(page, "magpie");
  await asGuest(await reopen(page));
});

scenario("on their own device the key stays, and a new tab offers 'Not me'", async ({ open }) => {
  const first = await open();
  const key = await register(first, "magpie", { isOwnDevice: true });
  const page = await reopen(first);
  await button(page, "Not me").waitFor();
  assert.equal(await storedKey(page), key);
  await button(page, "Change your name: magpie").click();
  await page.getByRole("checkbox").uncheck();
  await asGuest(await reopen(page));
});

scenario("a tab's own player and the browser's guest leave each other alone", async ({ open }) => {
  const first = await open();
  await register(first, "magpie");
  const second = await newTab(first);
  await button(second, "Play Hunt").click();
  await figure(second, "Steps", 0);
  await button(first, "Change your name: magpie").click();
  await button(first, "Not me").click();
  await asGuest(first);
  assert.equal(await first.evaluate(() => sessionStorage.length), 0);
  await button(first, "Play Dig").click();
  await figure(first, "Digs", 0);
  await second.reload();
  await figure(second, "Steps", 0);
});

scenario("a key that was registered elsewhere leaves the browser's storage", async ({ server, open }) => {
  const page = await open();
  await command(page, "name magpie");
  const device = await tcpPlayer(server, "nobody");
  await device.say(`login ${await storedKey(page)}`);
  await device.say("register");
  await page.reload();
  await named(page, "magpie");
  assert.equal(await storedKey(page), null);
});

scenario("an owned name leads to logging in, which lasts only if the player says so", async ({ server, open }) => {
  const { key } = await tcpMember(server, "otter");
  const page = await open();
  await command(page, "name otter");
  await page.getByText("A guest cannot be otter.").waitFor();
  await logIn(page, key);
  await named(page, "otter");
  assert.equal(await storedKey(page), null);
  await button(page, "This is my own device").click();
  await named(await reopen(page), "otter");
});

scenario("a registered player is told the cost of giving up, and is not asked for a name", async ({ open }) => {
  const page = await open();
  await register(page, "magpie");
  await button(page, "Play Hotcold").click();
  await cell(page, 0, 0).click();
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText("In your average it would count as 100.").waitFor();
  await button(page, "Yes").click();
  await button(page, "Play Dig").waitFor();
  await command(page, "dig 2 2 1");
  await digAll(page);
  await page.getByText("Number 1 on the leaderboard.").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
});

scenario("where only members play, every way in leads to a field for the key", async ({ open }) => {
  const page = await open();
  await button(page, "I have a key").waitFor();
  await button(page, "Play Dig").click();
  await heading(page, "Log in").waitFor();
  await page.keyboard.type("7KQ2-M9XW-TD4F\n");
  await page.getByRole("alert").getByText("That is not the right key.").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Options for Dig").click();
  await button(page.getByRole("dialog"), "Play").click();
  await heading(page, "Log in").waitFor();
}, ["--listen", "127.0.0.1:0", "--in-memory", "--members-only"]);
