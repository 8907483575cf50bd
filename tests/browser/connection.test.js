import assert from "node:assert/strict";

import { figure, heading, scenario, scenarioOnDisk, tab } from "./harness.js";
import { button, cell, command, tcpPlayer } from "./support.js";

/** Opens a page whose newest socket the test can cut, or make lose or hold back messages in either direction. */
async function wired(open, path = "/") {
  const lines = [];
  const prepare = async (page) => {
    await page.clock.install();
    await page.routeWebSocket("**/ws", (near) => {
      const far = near.connectToServer();
      const line = {
        up: (text) => far.send(text),
        down: (text) => near.send(text),
        cut: () => Promise.all([near.close(), far.close()]),
      };
      near.onMessage((text) => line.up(text));
      far.onMessage((text) => line.down(text));
      lines.push(line);
    });
  };
  const page = await open(path, { prepare });
  const redial = async () => {
    const count = lines.length;
    await page.evaluate(() => {
      const main = document.querySelector("main");
      window.redialled = new Promise((resolve) =>
        new MutationObserver(() => main.inert || resolve()).observe(main, { attributeFilter: ["inert"] }));
    });
    await lines.at(-1).cut();
    await page.evaluate(() => window.redialled);
    assert.equal(lines.length, count + 1);
  };
  return { page, lines, redial };
}

scenario("a reconnect keeps Mark mode, and a large board's cursor, focus and scroll", async ({ open }) => {
  const { page, redial } = await wired(open);
  await command(page, "hotcold 30 30 5");
  await button(page, "Mark").click();
  await cell(page, 28, 29).click();
  await page.getByLabel("Row 28, column 29: marked").waitFor();
  const place = await cell(page, 28, 29).boundingBox();

  await redial();
  assert.equal(await button(page, "Mark").getAttribute("aria-pressed"), "true");
  assert.deepEqual(await cell(page, 28, 29).boundingBox(), place);
  assert.equal(await page.evaluate(() => document.activeElement.dataset.cell), "28,29");
});

scenarioOnDisk("a restart keeps a visitor's tab and half-typed dialog", async ({ server, open, restart }) => {
  const page = await open();
  await tab(page, "Scores").click();
  await page.getByRole("button", { name: /^Change your name/ }).click();
  await page.getByRole("textbox", { name: "Your name" }).fill("mag");
  await server.stop();
  const notice = page.getByRole("dialog").getByText("Reconnecting…");
  await notice.waitFor();
  await page.keyboard.press("Enter");
  await restart();
  await notice.waitFor({ state: "detached" });

  await page.keyboard.type("pie\n");
  await button(page, "Change your name: magpie").waitFor();
  await heading(page, "Scores").waitFor();
});

scenario("a reconnect keeps another tab over a game", async ({ open }) => {
  const { page, redial } = await wired(open);
  await button(page, "Play Hunt").click();
  await figure(page, "Steps", 0);
  await tab(page, "Races").click();
  await redial();
  assert.ok(await heading(page, "Open rooms").isVisible());
});

scenario("a step whose reply is lost in silence is played once, and the loss is told", async ({ open }) => {
  const { page, lines } = await wired(open);
  await command(page, "hunt seed 1");
  await figure(page, "Steps", 0);
  const lost = new Promise((resolve) => (lines[0].down = (text) => text.includes('"step"') && resolve()));
  await button(page, "Down").click();
  await button(page, "Up").click();
  await lost;
  await page.clock.runFor(6000);
  await page.locator(".toast").getByText("The connection was lost, and is back.").waitFor();
  await page.locator("#spoken").getByText("The server does not answer.").waitFor();
  await command(page, "who");
  await figure(page, "Steps", 1);
});

scenario("a lobby whose socket dies in silence does not miss its race", async ({ server, open }) => {
  const opener = await tcpPlayer(server, "otter");
  const { page, lines } = await wired(open, `/?join=${(await opener.say("race hunt")).race.code}`);
  await heading(page, "Racers: 2").waitFor();
  await page.clock.pauseAt(Date.now() + 1000);
  lines[0].up = lines[0].down = () => {};
  await opener.say("start");
  await page.evaluate(() => dispatchEvent(new Event("offline")));
  await page.clock.runFor(3000);
  await page.locator(".connection-notice").getByText("The server does not answer.").waitFor();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await figure(page, "Steps", 0);
});

scenario("a slow review is no dead connection", async ({ open }) => {
  const { page, lines } = await wired(open);
  await command(page, "dig 1 2 at 0,1");
  await cell(page, 0, 1).click();
  const [line] = lines;
  const { down } = line;
  let onBeat = () => {};
  const review = new Promise((resolve) => {
    line.down = (text) => {
      if (text.includes('"review"')) return resolve(text);
      down(text);
      if (text.includes('"heartbeat"')) onBeat();
    };
  });
  await button(page, "Review").click();
  const reply = await review;
  for (let seconds = 0; seconds < 30; seconds += 2) {
    const beat = new Promise((resolve) => (onBeat = resolve));
    await page.clock.runFor(2000);
    await beat;
  }
  down(reply);
  await heading(page, "Review").waitFor();
  assert.equal(lines.length, 1);
});
