import assert from "node:assert/strict";

import {
  asGuest, digAll, finishRegistering, heading, logIn, named, register, reopen, scenario, storedPass, tab,
} from "./harness.js";
import { button, cell, command, eventIn, tcpMember, tcpPlayer } from "./support.js";

scenario("a guest's first win offers to keep the name, and asks nothing", async ({ server, open }) => {
  const page = await open();
  await command(page, "dig 2 2 1");
  await digAll(page);
  await page.getByRole("textbox", { name: "Your name" }).fill("magpie");
  await page.keyboard.press("Enter");
  await page.getByText("Keep the name magpie").waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await button(page, "Register").click();
  assert.equal(await page.getByRole("textbox", { name: "Your name" }).inputValue(), "magpie");
  const key = await finishRegistering(page, "magpie");
  assert.equal(await button(page, "Register").count(), 0);
  const reply = await (await tcpPlayer(server, "nobody")).say(`login ${key}`);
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

scenario("on their own device the login stays, and a new tab offers 'Not me'", async ({ open }) => {
  const first = await open();
  await register(first, "magpie", { isOwnDevice: true });
  const page = await reopen(first);
  await button(page, "Not me").waitFor();
  await button(page, "Change your name: magpie").click();
  await page.getByRole("checkbox", { name: "This is my own device" }).uncheck();
  await page.waitForFunction(() => localStorage.getItem("ends"));
  await heading(await reopen(page), "Are you magpie?").waitFor();
});

scenario("a guest who has registered elsewhere is no longer logged in here", async ({ server, open }) => {
  const page = await open();
  await command(page, "name magpie");
  const device = await tcpPlayer(server, "nobody");
  await device.say(`login ${await storedPass(page)}`);
  await device.say(`login ${eventIn(await device.say("pass key"), "key").key}`);
  await device.say("register");
  await page.reload();
  await asGuest(page);
  assert.equal(await storedPass(page), null);
});

scenario("an owned name leads to logging in, which lasts only if the player says so", async ({ server, open }) => {
  const { key } = await tcpMember(server, "otter");
  const page = await open();
  await command(page, "name otter");
  await page.getByText("A guest cannot be otter.").waitFor();
  await logIn(page, key);
  await named(page, "otter");
  await page.getByText("Your login here ends 5 minutes after").waitFor();
  await button(page, "This is my own device").click();
  await page.locator(".notice").waitFor({ state: "detached" });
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
  await page.locator(".result").getByText("Number 1 on the leaderboard.").waitFor();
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
