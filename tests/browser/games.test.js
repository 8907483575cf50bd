import assert from "node:assert/strict";

import { figure, heading, scenario } from "./harness.js";
import { PHONE, button, cell, command, touch } from "./support.js";

const DIG = "dig 3 3 at 1,1 2,0 2,2";
const HUNT = "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8";
const ARROWS = { w: "ArrowUp", a: "ArrowLeft", s: "ArrowDown", d: "ArrowRight" };

async function leaders(server) {
  const { tables } = await (await fetch(`${server.url}/api/scores`)).json();
  return tables.flatMap(({ entries }) => entries.map(({ name, score }) => [name, score]));
}

async function chooseSize(page, rows, cols, treasures) {
  await button(page, "Options for Dig").click();
  for (const [label, value] of Object.entries({ Rows: rows, Columns: cols, Treasures: treasures })) {
    // In Firefox, `fill` adds to a number instead of replacing it.
    await page.getByLabel(label).press("ControlOrMeta+a");
    await page.keyboard.type(String(value));
  }
  await page.keyboard.press("Enter");
}

scenario("a ranked game is played by clicks, named, and found on the leaderboard", async ({ server, open }) => {
  const page = await open();
  await button(page, "Play Dig").click();
  await figure(page, "Left", 10);
  let digs = 0;
  while (!(await page.getByRole("dialog").isVisible())) {
    await page.getByRole("gridcell", { name: "closed" }).first().click();
    await figure(page, "Digs", ++digs);
  }
  await page.getByRole("textbox", { name: "Your name" }).fill("x");
  await button(page, "Save").click();
  await page.getByRole("alert").getByText(/3/).waitFor();
  await page.getByRole("textbox", { name: "Your name" }).fill("help");
  await button(page, "Save").click();
  await page.locator(".result").getByText("Number 1 on the leaderboard.").waitFor();
  assert.deepEqual(await leaders(server), [["help", digs]]);

  await button(page, "Play again").click();
  await figure(page, "Digs", 0);
});

scenario("a size that the server refuses is explained in the dialog", async ({ open }) => {
  const page = await open();
  await chooseSize(page, 101, 5, 3);
  assert.match(await page.getByRole("alert").filter({ hasText: /./ }).textContent(), /100/);
});

scenario("dig is played by keyboard alone, and each move is spoken", async ({ open }) => {
  const page = await open();
  await button(page, "Play Dig").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type(`${DIG}\n`);
  await page.getByRole("grid").waitFor();
  for (const key of ["Space", "ArrowDown", "m", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.locator("[aria-live]").getByText("TREASURE! Digs 2, Left 2.").waitFor();
  const labels = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  assert.deepEqual(labels.filter((label) => !label.endsWith("closed")), [
    "Row 0, column 0: 1",
    "Row 1, column 0: marked",
    "Row 1, column 1: treasure",
  ]);
});

scenario("a right click sets and lifts a mark, for free", async ({ open }) => {
  const page = await open();
  await command(page, DIG);
  await cell(page, 0, 2).click({ button: "right" });
  await page.getByLabel("Row 0, column 2: marked").click({ button: "right" });
  await page.getByLabel("Row 0, column 2: closed").waitFor();
  await figure(page, "Digs", 0);
});

scenario("a hunt is played by keys, past a guard and to its end", async ({ open }) => {
  const page = await open();
  await command(page, HUNT);
  await page.keyboard.press("a");
  await figure(page, "Steps", 1);
  assert.deepEqual(await page.locator(".distances b").allTextContents(), ["3", "4", "6", "10", "6"]);
  await page.keyboard.press("ArrowUp");
  await figure(page, "Lives", 2);
  for (const key of "wwaassssadssssdddddwwwwwwwd") await page.keyboard.press(ARROWS[key]);
  await heading(page, "All five diamonds!").waitFor();
  await figure(page, "Steps", 29);
  assert.equal(await page.locator(".board .guard").count(), 5);
});

scenario("a command that is on its way when the game ends does not become the name", async ({ server, open }) => {
  const page = await open();
  await chooseSize(page, 1, 1, 1);
  await cell(page, 0, 0).waitFor();
  await page.evaluate(() => {
    document.querySelector("[data-cell]").click();
    document.querySelector("nav button:last-child").click();
  });
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await leaders(server), [["guest-1", 1]]);
});

scenario("a championship shows each finished board, and then the next", async ({ open }) => {
  const page = await open();
  await button(page, "Play Championship").click();
  await figure(page, "Round", "1/5");
  let digs = 0;
  while (await page.locator(".live[role=grid]").isVisible() && await page.getByRole("gridcell").count() === 16) {
    await page.getByRole("gridcell", { name: "closed" }).first().click();
    await figure(page, "Total", ++digs);
  }
  await figure(page, "Round", "2/5");
  await figure(page, "Total", digs);
  assert.equal(await page.getByRole("gridcell", { name: "closed" }).count(), 20);
});

scenario("leaving a ranked game asks first", async ({ open }) => {
  const page = await open();
  await button(page, "Play Hotcold").click();
  await cell(page, 4, 4).click();
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText("That would abandon your ranked game.").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await figure(page, "Digs", 1);
  await button(page, "Menu").click();
  await button(page, "Yes").click();
  await button(page, "Play Dig").waitFor();
});

scenario("on a phone the board fits, a tap digs and a long press marks", async ({ open }) => {
  const page = await open("/", PHONE);
  await button(page, "Play Hotcold").tap();
  const corner = await cell(page, 9, 9).boundingBox();
  const tabs = await page.getByRole("navigation").boundingBox();
  assert.ok(corner.x + corner.width <= PHONE.viewport.width && corner.y + corner.height <= tabs.y);
  assert.ok(corner.width >= 24);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  await touch(page, cell(page, 2, 2), () => page.getByLabel("Row 2, column 2: marked").waitFor());
  await cell(page, 9, 9).tap();
  await figure(page, "Digs", 1);
  assert.equal(await cell(page, 2, 2).getAttribute("aria-label"), "Row 2, column 2: marked");
});

scenario("on a phone a hunt is played by taps and buttons", async ({ open }) => {
  const page = await open("/", PHONE);
  await command(page, HUNT);
  await cell(page, 3, 4).tap();
  await page.getByLabel("The hunter is in row 3, column 4").waitFor();
  await button(page, "Right").click();
  await page.getByLabel("The hunter is in row 3, column 5").waitFor();
  await figure(page, "Steps", 2);
});

scenario("the page takes the browser's language and its dark mode", async ({ open }) => {
  const page = await open("/", { locale: "tr-TR", colorScheme: "dark" });
  await button(page, "Oyna: Hazine avı").waitFor();
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await page.emulateMedia({ colorScheme: "light" });
  assert.notEqual(await background(), dark);
  await page.getByLabel("Dil").selectOption("et");
  await button(page, "Mängi: Aardejaht").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "et");
});
