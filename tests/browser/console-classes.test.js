import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { fillSize, manage, openConsole, region, toast } from "./console-support.js";
import { answer, digAll, heading, named, reopen, scenario, tab } from "./harness.js";
import { PHONE, TOKEN, button, command, eventIn, tcpPlayer, winWithCosts } from "./support.js";

async function checkList(page, list) {
  await page.getByRole("textbox", { name: "Class" }).fill("7B");
  await page.getByRole("textbox", { name: "Names" }).fill(list);
  await answer(page, "Check the list");
}

async function checkedNames(page) {
  await page.locator(".checked").waitFor();
  return page.locator(".checked bdi").allTextContents();
}

function keyOf(page, name) {
  return page.locator(".slip", { hasText: name }).locator(".code").textContent();
}

async function addClass(open, list) {
  const page = await openConsole(open, "Classes");
  await button(page, "Add a class").click();
  await checkList(page, list);
  await answer(page, "Add");
  await page.locator(".slip").first().waitFor();
  return page;
}

/** Sets homework on one shared board, and returns its code. */
async function setHomework(page) {
  await tab(page, "Homework").click();
  await button(page, "Set homework").click();
  await fillSize(page, 2, 2, 1);
  await page.getByRole("combobox", { name: "Boards" }).selectOption("one for all");
  await answer(page, "Open");
  return region(page, "Standings").locator(".code").textContent();
}

scenario("a pasted list becomes slips, whose keys log in until they are replaced", async ({ server, open }) => {
  const page = await openConsole(open, "Classes");
  page.on("dialog", (leaving) => leaving.accept());
  await button(page, "Add a class").click();
  await checkList(page, "Tõnu Kask\nIşık\nguest-7");
  await page.getByText('line 3, "guest-7"').waitFor();
  await checkList(page, "Tõnu Kask\nIşık");
  await heading(page, "Add these to 7B? Names: 2").waitFor();
  await button(page, "Add").dblclick();
  const key = await keyOf(page, "Tõnu Kask");
  assert.equal(await page.getByText(key).isVisible(), false);

  await page.reload();
  await button(page, "Print").and(page.locator(":enabled")).waitFor();
  await page.emulateMedia({ media: "print" });
  await page.getByText(key).waitFor();
  assert.equal(await page.getByRole("img", { name: "Your key as a QR code" }).count(), 2);
  assert.equal(await page.getByRole("button").count(), 0);
  await page.getByText(/^ssh -p \d+ \S+$/).first().waitFor();
  await page.emulateMedia({ media: "screen" });
  const pupil = await tcpPlayer(server, "visitor");
  assert.equal((await pupil.say(`login ${key}`)).name, "Tõnu Kask");

  await button(page, "Discard the slips").click();
  await answer(page, "Yes");
  await button(page, "A new key for Tõnu Kask").click();
  await answer(page, "Yes");
  const newKey = await keyOf(page, "Tõnu Kask");
  assert.notEqual((await pupil.say(`login ${key}`)).error, null);
  assert.equal((await pupil.say(`login ${newKey}`)).name, "Tõnu Kask");
}, ["--listen", "127.0.0.1:0", "--ssh", "0", "--in-memory"]);

scenario("homework has a table, and the report a chart and a workbook", async ({ server, open }) => {
  const page = await addClass(open, "Mari\nJüri");
  const [mari, outsider] = [await tcpPlayer(server, "visitor"), await tcpPlayer(server, "Outsider")];
  await mari.say(`login ${await keyOf(page, "Mari")}`);
  await winWithCosts(mari, "dig 8 8 10", 3);
  await outsider.win("dig 8 8 10");

  await page.getByRole("checkbox").click();
  await page.locator(".toast").getByText("Only those whom the host has added").waitFor();
  assert.equal((await outsider.say("hunt")).error.code, "members_only");

  await mari.say(`join ${await setHomework(page)}`);
  await mari.digAll();
  await region(page, "Standings").getByText("Mari").waitFor();
  await region(page, "Not played: 1").getByText("Jüri").waitFor();

  await tab(page, "Report").click();
  await page.getByRole("row", { name: "Outsider" }).waitFor();
  await page.getByRole("combobox", { name: "Class" }).selectOption("7B");
  await page.getByRole("row", { name: "Outsider" }).waitFor({ state: "detached" });
  const chart = page.getByRole("row", { name: "Mari" }).getByRole("img", { name: /^Costs.*: [\d.]+(, [\d.]+){2}$/ });
  await chart.waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the workbook").click()]);
  assert.equal(download.suggestedFilename(), "treasured 7B.xlsx");
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 2), "PK");
  await page.getByLabel("Until").pressSequentially("01012001");
  await chart.waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Until").inputValue(), "2001-01-01");
});

scenario("the report calls no change an improvement, and shows a pupil's mistake", async ({ server, open }) => {
  const page = await addClass(open, "Mari");
  const mari = await tcpPlayer(server, "visitor");
  await mari.say(`login ${await keyOf(page, "Mari")}`);
  await winWithCosts(mari, "dig 8 8 10", 2);
  const { tables: [{ costs }] } = eventIn(await mari.say("me"), "me");
  await tab(page, "Report").click();
  const row = page.getByRole("row", { name: "Mari" });
  await row.getByRole("cell", { name: "no clear trend", exact: true }).waitFor();
  assert.deepEqual((await row.locator(".figure").allTextContents()).slice(5, 7), costs.map((it) => it.cost.toFixed(1)));

  const example = region(page, "Kinds of mistake").getByRole("button").first();
  const [move] = (await example.textContent()).match(/\d+$/);
  await example.click();
  await page.getByRole("dialog").getByText(`Move ${move} cost`).waitFor();
  await page.getByRole("dialog").getByRole("img", { name: `The board before move ${move}` }).waitFor();
});

scenario("a workbook is read, and a doubt about a list is asked", async ({ open }) => {
  const page = await openConsole(open, "Classes");
  await button(page, "Add a class").click();
  await page.getByRole("textbox", { name: "Class" }).fill("7B");
  const workbook = fileURLToPath(new URL("../fixtures/class-list.xlsx", import.meta.url));
  await page.getByLabel("Or a file").setInputFiles(workbook);
  await answer(page, "Check the list");
  assert.deepEqual(await checkedNames(page), ["Liis Kuusk", "Tõnu Kask", "Işık Yılmaz"]);
  await page.getByText("1: 7.b klass").waitFor();

  await answer(page, "Edit the list");
  await answer(page, "Remove the file");
  await checkList(page, "Nr\tNachname\tVorname\n1\tKaraosmanoğlu\tMehmet Ali\n2\tKask\tMari");
  await page.getByRole("combobox", { name: "The name, or the first name" }).selectOption("3");
  await page.getByRole("combobox", { name: "The last name" }).selectOption("2");
  await answer(page, "Go on");
  await page.getByRole("combobox", { name: "may be a title or a heading" }).selectOption("2");
  await answer(page, "Go on");
  assert.deepEqual(await checkedNames(page), ["Mehmet Ali Karaosmanoğlu", "Mari Kask"]);
  await answer(page, "Add");
  assert.match(await page.locator(".slip").first().textContent(), /Mehmet Ali Karaosmanoğlu.*game: Mehmet Ali K\./);
  await tab(page, "Report").click();
  await page.getByRole("row", { name: "Mehmet Ali Karaosmanoğlu" }).waitFor();
});

scenario("if the answer to Add is lost, the console leads to new slips", async ({ server, open }) => {
  const page = await openConsole(open, "Classes");
  await button(page, "Add a class").click();
  await checkList(page, "Mari\nJüri");
  await heading(page, "Add these to 7B? Names: 2").waitFor();
  await page.route("**/host/api/pupils*", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await answer(page, "Add");
  await page.getByRole("dialog").getByText("The server is not answering.").waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await answer(page, "Add");
  await answer(page, "Make new slips for them");
  const [pupil, key] = [await tcpPlayer(server, "visitor"), await keyOf(page, "Mari")];
  assert.equal((await pupil.say(`login ${key}`)).name, "Mari");

  await button(page, "Add pupils").click();
  await checkList(page, "Mari");
  await heading(page, "All of these are in 7B already").waitFor();
  await answer(page, "Make new slips for them");
  await answer(page, "Yes");
  await page.getByText(key).waitFor({ state: "detached" });
  await heading(page, "7B · 2").waitFor();
});

scenario("a pupil and a class are moved, and erased after a question", async ({ server, open }) => {
  const page = await addClass(open, "Mari\nJüri\nLiis");
  const key = await keyOf(page, "Mari");
  const moveTo = async (name) => {
    await page.getByLabel("To the class").fill(name);
    await answer(page, "Move");
  };
  await manage(region(page, "7B"), "Mari", "Move to another class");
  await moveTo("7C");
  await region(page, "7C").getByText("Mari").waitFor();
  await button(region(page, "7B"), "Move or rename").click();
  await moveTo("8B");
  await heading(page, "8B · 2").waitFor();

  await manage(region(page, "7C"), "Mari", "Erase for good");
  await heading(page, "Erase Mari?").waitFor();
  await answer(page, "Erase for good");
  await region(page, "7C").waitFor({ state: "detached" });
  assert.equal(await page.locator(".slip").count(), 2);
  assert.notEqual((await (await tcpPlayer(server, "visitor")).say(`login ${key}`)).error, null);
  await button(region(page, "8B"), "Erase the class").click();
  await answer(page, "Erase for good");
  await region(page, "8B").waitFor({ state: "detached" });
});

scenario("a removed try is not called unplayed", async ({ server, open }) => {
  const page = await addClass(open, "Mari\nJüri");
  const mari = await tcpPlayer(server, "visitor");
  await mari.say(`login ${await keyOf(page, "Mari")}`);
  await mari.say(`join ${await setHomework(page)}`);
  await mari.digAll();
  await region(page, "Standings").locator(".score").waitFor();
  await manage(region(page, "Standings"), "Mari", "Remove all results");
  await region(page, "Standings").getByRole("listitem").getByText("removed").waitFor();
  assert.deepEqual(await region(page, "Not played: 1").getByRole("listitem").allTextContents(), ["Jüri"]);
});

scenario("homework is closed, extended and withdrawn, and a try is given back", async ({ server, open }) => {
  const page = await addClass(open, "Mari\nJüri");
  const [mari, standings] = [await tcpPlayer(server, "visitor"), region(page, "Standings")];
  await mari.say(`login ${await keyOf(page, "Mari")}`);
  const code = await setHomework(page);
  await standings.getByText(/^Closes: .*\d{4}.*\d:\d\d/).waitFor();
  await mari.say(`join ${code}`);
  await mari.digAll();
  await standings.locator(".score").waitFor();

  await button(page, "Close now").click();
  await answer(page, "Yes");
  await standings.getByText(/^Closed: /).waitFor();
  await manage(standings, "Mari", "Give the try back");
  await answer(page, "Yes");
  await page.getByText("Extend it first.").waitFor();
  await answer(page, "Cancel");
  await button(page, "Extend").click();
  await answer(page, "Extend");
  await toast(page, "It closes on");
  await manage(standings, "Mari", "Give the try back");
  await answer(page, "Yes");
  await region(page, "Not played: 2").waitFor();
  assert.equal((await mari.say(`join ${code}`)).error, null);

  await button(page, "Withdraw").click();
  await answer(page, "Yes");
  await toast(page, "is withdrawn");
  await page.locator(".pick", { hasText: code }).waitFor({ state: "detached" });
});

scenario("closed homework offers a pupil its replays and reviews", async ({ server, open }) => {
  const host = await addClass(open, "Mari\nJüri");
  const [key, other] = [await keyOf(host, "Mari"), await tcpPlayer(server, "visitor")];
  await other.say(`login ${await keyOf(host, "Jüri")}`);
  const code = await setHomework(host);
  await other.say(`join ${code}`);
  await other.digAll();
  await other.say(`admin ${TOKEN}`);
  await other.say(`close ${code}`);

  const page = await open(`/#key=${key}`);
  await button(page, "Yes, on my own device").click();
  await named(page, "Mari");
  await page.goto(`${server.url}/#challenge/${code}`);
  await page.getByRole("listitem").filter({ hasText: "Jüri" }).getByRole("button").click();
  await button(page, "Review").waitFor();
});

scenario("a class goes from its list to its report on phones and on a shared computer", async ({ server, open }) => {
  const host = await addClass(open, "Mari Liis Kask-Tammemägi\nO'Brien\nJüri");
  const [mari, brien, juri] = [await keyOf(host, "Mari"), await keyOf(host, "O'Brien"), await keyOf(host, "Jüri")];
  const code = await setHomework(host);
  const doHomework = async (page, device) => {
    await button(page, device).click();
    await page.getByText("Homework").first().waitFor();
    await command(page, `join ${code}`);
    await digAll(page);
  };
  await doHomework(await open(`/#key=${mari}`, PHONE), "Yes, on my own device");
  const first = await open(`/#key=${brien}`);
  await doHomework(first, "Yes, on a shared computer");
  const next = await reopen(first, `${server.url}/#key=${juri}`);
  await next.getByText("This browser then forgets O'Brien.").waitFor();
  await doHomework(next, "Yes, on a shared computer");

  await host.setViewportSize(PHONE.viewport);
  await tab(host, "Report").click();
  for (const name of ["Mari Liis Kask-Tammemägi", "O'Brien", "Jüri"]) {
    const row = host.getByRole("row", { name });
    await row.locator(".figure").nth(2).getByText("1", { exact: true }).waitFor();
    assert.ok((await row.locator("th").boundingBox()).height < 100, `the name ${name} is squeezed`);
  }
});
