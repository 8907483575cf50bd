import assert from "node:assert/strict";

import { figure, heading, scenario } from "./harness.js";
import { SMALL_DARK_PHONE, button, cell, command, eventIn, tcpMember } from "./support.js";

const HUNT = "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8";

/** The third dig is on a cell that the first two have proven empty. */
async function reviewAWastefulGame(page) {
  await command(page, "dig 3 3 at 1,1 2,0 2,2");
  for (const [row, col] of [[0, 0], [1, 1], [1, 0], [2, 0], [2, 2]]) await cell(page, row, col).click();
  await button(page, "Review").click();
  await heading(page, "Review").waitFor();
}

const tiles = (page) => page.locator(".summary .figures div").allTextContents();

/** Where a mark is on a sketch with three columns. */
function placeOf(mark) {
  return mark.evaluate((tile) => [...tile.parentElement.querySelectorAll(".tile")].indexOf(tile));
}

async function isInSight(page, element) {
  const [{ y, height }, bar] = [await element.boundingBox(), await page.getByRole("navigation").boundingBox()];
  return y >= 0 && y + height <= bar.y;
}

scenario("a review adds up, and shows the costliest move with its reason and its board", async ({ open }) => {
  const page = await open();
  await reviewAWastefulGame(page);
  await page.getByText("5.2 digs, the player's choices added 1.1, and luck saved 1.3: that makes 5.").waitFor();
  assert.deepEqual(await tiles(page), ["Usual5.2", "Cost+ 1.1", "Luck− 1.3", "Score= 5"]);
  const worst = page.locator(".lesson").first();
  await worst.getByText("Move 3 cost 0.5 digs. The choice was 1,0, and 2,2 was better. The 1 at 0,0").waitFor();
  const marks = [".own-move", ".better-move"].map((mark) => placeOf(worst.locator(`.sketch ${mark}`)));
  assert.deepEqual(await Promise.all(marks), [3, 8]);
  assert.equal(await worst.locator(".sketch .closed").count(), 7);
  await page.getByRole("img", { name: "Cost and luck through the game: Cost 1.1, Luck 1.3" }).waitFor();
  await button(page, "Close").click();
  await button(page, "Play again").waitFor();
});

scenario("a move is tried again, through a reload, and is held against the first try", async ({ open }) => {
  const page = await open();
  await reviewAWastefulGame(page);
  await button(page, "Try move 3 again").dblclick();
  await heading(page, "Second try").waitFor();
  await page.reload();
  await page.locator(".second-try").getByText("where the choice was 1,0").waitFor();
  await figure(page, "Digs", 2);
  await cell(page, 2, 0).click();
  await page.locator(".second-try").getByText("Well chosen!").waitFor();
  await page.reload();
  await page.locator(".second-try").getByText("Well chosen!").waitFor();
  await button(page, "Back to the review").click();
  await page.waitForURL(/#review\/1$/);
  await page.reload();
  await page.getByText("that makes 5").waitFor();
  await page.goBack();
  await figure(page, "Digs", 3);
});

scenario("the menu offers the review of a game that was given up, which has an address", async ({ open }) => {
  const page = await open();
  for (const line of ["dig 3 3 at 1,1 2,0", "0 0", "menu"]) await command(page, line);
  await button(page, "Review").click();
  await page.waitForURL(/#review\/1$/);
  await page.reload();
  await page.getByText("the 1 that were played").waitFor();
  await page.goBack();
  await page.locator(".games").waitFor();
});

scenario("an unfinished game's tiles add up with bad luck and what was not played", async ({ open }) => {
  const page = await open();
  for (const line of ["dig 3 3 at 1,1 2,0 2,2", "0 0", "0 1", "0 2", "menu", "review"]) await command(page, line);
  await heading(page, "Review").waitFor();
  const terms = (await tiles(page)).map((tile) => tile.match(/^(\D+?)([+−=]?) ?([\d.]+)$/).slice(1));
  const signs = terms.map(([name, sign]) => `${sign}${name}`);
  assert.deepEqual(signs, ["Usual", "+Cost", "+Bad luck", "−Not played", "=Score"]);
  const [usual, cost, luck, rest, score] = terms.map(([, , figure]) => Math.round(10 * figure));
  assert.equal(usual + cost + luck - rest, score);
});

scenario("somebody else's review names its player, and never says 'your'", async ({ open, server }) => {
  const [otter, lynx] = [await tcpMember(server, "<b>otter"), await tcpMember(server, "lynx")];
  await otter.say("dig 3 3 at 1,1 2,0 2,2");
  const solo = (await otter.digAll()).game.id;
  await otter.say("duel 3 3 3");
  let { game, to_move: isLynxs } = await lynx.say("duel 3 3 3");
  while (!game.result) {
    const [mover, row] = [isLynxs ? lynx : otter, game.board.findIndex((cells) => cells.includes(null))];
    const reply = await mover.say(`${row} ${game.board[row].indexOf(null)}`);
    [game, isLynxs] = [reply.game, isLynxs === reply.to_move];
  }
  const [duel] = eventIn(await otter.say("history"), "history").games;
  for (const [id, name] of [[solo, "<b>otter"], [duel.id, /<b>otter|lynx/]]) {
    const page = await open(`/#review/${id}`);
    await page.locator(".whose").getByText(name).waitFor();
    await page.locator(".moves button").first().click();
    await page.locator(".opened .sketch").waitFor();
    assert.doesNotMatch(await page.locator(".review").innerText(), /\byou(rs?)?\b/i);
  }
});

scenario("Back from one game's review shows the other's", async ({ open, server }) => {
  const page = await open();
  for (const line of ["dig 3 3 at 1,1 2,0", "0 0", "menu"]) await command(page, line);
  await reviewAWastefulGame(page);
  await page.goto(`${server.url}/#review/1`);
  await page.getByText("the 1 that were played").waitFor();
  await page.goBack();
  await page.getByText("that makes 5").waitFor();
});

scenario("a replay and its review are always of the same game", async ({ open }) => {
  const page = await open();
  for (const line of ["dig 3 3 at 1,1 2,0", "0 0", "menu"]) await command(page, line);
  await reviewAWastefulGame(page);
  for (const line of ["replay game 2", "review game 1"]) await command(page, line);
  await page.waitForURL(/#replay\/1\/review$/);
  await command(page, "replay game 2");
  await page.waitForURL(/#replay\/2$/);
});

scenario("the review of a game that was watched outlasts a reload", async ({ open, server }) => {
  const otter = await tcpMember(server, "otter");
  const page = await open();
  await otter.say("dig 1 1 1");
  await command(page, "watch otter");
  await otter.say("0 0");
  await command(page, "review game 1");
  await heading(page, "Review").waitFor();
  await page.reload();
  await heading(page, "Review").waitFor();
});

scenario("a login offers no review of the game that the other player is in", async ({ open, server }) => {
  const { key } = await tcpMember(server, "otter");
  const page = await open();
  for (const line of ["dig 3 3 at 1,1 2,0", "0 0"]) await command(page, line);
  await button(page, "Command box").click();
  await page.getByRole("textbox", { name: "Command" }).fill(`login ${key}`);
  await page.keyboard.press("Enter");
  await page.locator(".games").waitFor();
  assert.equal(await button(page, "Review").count(), 0);
});

scenario("Back from a second try leads to the row that it was started from", async ({ open }) => {
  const page = await open("/", SMALL_DARK_PHONE);
  await reviewAWastefulGame(page);
  await button(page.locator(".moves"), "2,0").click();
  await button(page, "Try move 4 again").click();
  await heading(page, "Second try").waitFor();
  await page.goBack();
  await page.locator(".opened :focus").waitFor();
  assert.ok(await isInSight(page, page.locator(".opened .sketch")));
});

scenario("a picked row keeps the focus, and is in sight with its board on a phone", async ({ open }) => {
  const page = await open("/", SMALL_DARK_PHONE);
  await reviewAWastefulGame(page);
  const row = button(page.locator(".moves"), "2,2");
  await row.press("Enter");
  await page.getByText("Move 5: the choice was 2,2").waitFor();
  assert.ok(await row.evaluate((own) => own === document.activeElement));
  assert.ok(await isInSight(page, row));
  assert.ok(await isInSight(page, page.locator(".opened .sketch")));
  await row.press("Enter");
  await page.locator(".opened").waitFor({ state: "detached" });
});

scenario("the arrows do not step in a hunt that lies behind a review", async ({ open }) => {
  const page = await open();
  for (const line of [HUNT, "awawawaw", "awawaw", "awaw", "aw", "retry 3", "review"]) await command(page, line);
  await heading(page, "Review").waitFor();
  await page.keyboard.press("ArrowDown");
  await button(page, "Close").click();
  await page.keyboard.press("ArrowRight");
  await page.locator(".second-try").getByText("Your new choice, right,").waitFor();
});

scenario("a hunt's trail has the cells walked and the guards met, until it is turned off", async ({ open }) => {
  const page = await open();
  for (const line of [HUNT, "aw"]) await command(page, line);
  await page.getByLabel("Row 2, column 3: walked").waitFor();
  await page.getByLabel("Row 1, column 3: guard").waitFor();
  await button(page, "Trail").click();
  await page.getByLabel("Row 2, column 3", { exact: true }).waitFor();
});

scenario("the replay of a game that was given up ends with its treasures", async ({ open }) => {
  const page = await open();
  for (const line of ["dig 3 3 at 1,1 2,0", "0 0", "menu", "replay"]) await command(page, line);
  await figure(page, "Digs", 0);
  assert.equal(await page.locator(".missed").count(), 0);
  await page.keyboard.press("End");
  await page.getByLabel("Row 2, column 0: closed, treasure not found").waitFor();
});
