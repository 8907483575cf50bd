import assert from "node:assert/strict";

import {
  digAll, figure, finishRegistering, heading, logIn, recordSentLines, register, reopen, scenario, tab,
} from "./harness.js";
import { SMALL_DARK_PHONE, button, cell, eventIn, tcpMember } from "./support.js";

const MARKUP = "<img src=x>";

async function openedBy(player, game = "dig 1 3 3") {
  return eventIn(await player.say(`challenge ${game}`), "challenge_code").code;
}

async function assertSecret(page) {
  assert.equal(await page.getByRole("button", { name: /^(Hint|Odds|Review|Play again)/ }).count(), 0);
  assert.equal(await page.locator(".same-board").count(), 0);
}

scenario("a double tap opens one challenge, which the menu then offers", async ({ open }) => {
  const sent = [];
  const page = await open("/", { prepare: (page) => recordSentLines(page, sent) });
  await register(page, "magpie");
  await tab(page, "Challenges").click();
  await page.getByLabel("Which game?").selectOption("Hotcold 10×10, 5");
  await page.getByLabel("For how long?").selectOption("7 days");
  await button(page, "Open").dblclick();
  const code = await page.locator(".invitation .code").textContent();
  await page.getByText("Hotcold 10×10, 5 · 7 days to go").waitFor();
  assert.deepEqual(sent.filter((line) => line.startsWith("challenge ")), ["challenge hotcold 10 10 5 7d"]);

  await tab(page, "Play").click();
  await button(page, `Play ${code}`).dblclick();
  await figure(page, "Digs", 0);
  await cell(page, 0, 0).click();
  await button(page, "Menu").click();
  await page.getByText("That would end your only try at this challenge.").waitFor();
  assert.deepEqual(sent.filter((line) => /^\D*\d+ \d+$/.test(line)).length, 1);
});

scenario("a try by a typed code keeps its secret, over a reload and in the history", async ({ server, open }) => {
  const code = await openedBy(await tcpMember(server, MARKUP));
  const page = await open();
  await register(page, "magpie");
  const join = async (typed) => {
    await tab(page, "Challenges").click();
    await page.getByLabel("Challenge code").fill(typed);
    await page.keyboard.press("Enter");
  };
  await join("BBBBBB");
  await page.locator(".toast").getByText("No room or challenge has that code.").waitFor();
  await join(code.toLowerCase());
  await figure(page, "Digs", 0);
  await page.reload();
  await page.getByText("one try", { exact: true }).waitFor();
  await assertSecret(page);

  await digAll(page);
  await page.reload();
  await heading(page, `Challenge by ${MARKUP}`).waitFor();
  assert.equal(await page.locator(".ranking [aria-current]").textContent(), "1magpie3");
  await assertSecret(page);
  await button(page, "Replay: magpie").click();
  await button(page, "To the end").waitFor();
  await assertSecret(page);
  await page.reload();
  await button(page, "To the end").waitFor();
  await assertSecret(page);
  await button(page, "Close").click();
  await heading(page, `Challenge by ${MARKUP}`).waitFor();
  await assertSecret(page);
  await tab(page, "Me").click();
  await button(page, "History").click();
  await heading(page, "Your games 1").waitFor();
  await assertSecret(page);

  await join(code);
  await page.getByText("You have had your one try.").waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

scenario("a link's challenge waits while a guest registers or logs in", async ({ server, open }) => {
  const opener = await tcpMember(server, "otter");
  const link = `/?join=${await openedBy(opener)}`;
  const byKey = (page) => logIn(page, opener.key, page.getByRole("dialog"));
  for (const enter of [(page) => finishRegistering(page, "magpie"), byKey]) {
    const page = await open(link);
    await enter(page);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await button(page.getByRole("main"), "Play").click();
    await figure(page, "Left", 3);
  }
});

scenario("a link does not spend the try of whoever had the browser last", async ({ server, open }) => {
  const opener = await tcpMember(server, "otter");
  const code = await openedBy(opener);
  const first = await open();
  await register(first, "magpie", { isOwnDevice: true });
  const page = await reopen(first, `${server.url}/?join=${code}`);
  await heading(page, "Challenge by otter").waitFor();
  assert.equal(eventIn(await opener.say(`standings ${code}`), "challenge_standings").players, 0);
  await button(page, "Not me").click();
  await heading(page, "Make a name yours").waitFor();
});

scenario("today's board ends in a line that is copied without the clipboard API", async ({ open }) => {
  const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.clipboard);
  const page = await open("/", { ...SMALL_DARK_PHONE, prepare });
  await button(page, "Play Today's board").tap();
  await finishRegistering(page, "magpie");
  await button(page.getByRole("main"), "Play").tap();
  // Any of the three games may be today's, and each can be given up.
  await button(page, "Menu").tap();
  await button(page, "Yes").tap();
  await page.getByText("played", { exact: true }).waitFor();
  await button(page, "Standings: Today's board").tap();
  await page.getByText("Daily streak").waitFor();

  const line = await page.locator(".copyable code").textContent();
  assert.match(line, /^treasured \d{4}-\d\d-\d\d, /);
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  await button(page, "Copy").tap();
  await button(page, "Command box").tap();
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await page.getByRole("textbox", { name: "Command" }).inputValue(), line);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
