#!/usr/bin/env node
// Makes docs/img/web.png: a desktop and a phone, playing on a real server.
// Run scripts/check-web first, which builds the server and installs what drives the browser.

import { fileURLToPath } from "node:url";

import { button, cell, command, launchChromium, startServer, tcpPlayer } from "../tests/browser/support.js";

const PICTURE = fileURLToPath(new URL("../docs/img/web.png", import.meta.url));

async function open(name, options) {
  const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", deviceScaleFactor: 1.5, ...options });
  await page.goto(server.url);
  await command(page, `name ${name}`);
  return page;
}

async function photograph(page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await page.waitForLoadState("networkidle");
  return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
}

async function digWithTheCoach() {
  const page = await open("magpie", { viewport: { width: 1040, height: 760 } });
  await command(page, "dig 8 8 10 seed 42");
  for (const [row, col] of [[4, 4], [2, 6], [2, 2], [6, 4]]) await cell(page, row, col).click();
  await button(page, "Hint").click();
  await page.locator(".hinted").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  return photograph(page);
}

async function huntOnAPhone() {
  const page = await open("otter", { viewport: { width: 375, height: 700 }, colorScheme: "dark" });
  await command(page, "hunt at 0,2/1,3 4,1/5,1 8,3/9,3 8,7/9,7 1,8/0,8");
  await command(page, "wwaa ssssa s");
  return photograph(page);
}

const [browser, server] = [await launchChromium(), await startServer()];
try {
  for (const name of ["heron", "lynx", "puffin"]) await (await tcpPlayer(server, name)).win("dig 8 8 10");
  const [desktop, phone] = [await digWithTheCoach(), await huntOnAPhone()];
  const both = await browser.newPage({ viewport: { width: 1480, height: 780 } });
  await both.setContent(`
    <body style="display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0">
      <img src="${desktop}" width="1040" style="border: 1px solid #cdbf9f; border-radius: 14px">
      <img src="${phone}" width="375" style="border: 9px solid #39434d; border-radius: 30px">
    </body>`);
  await both.screenshot({ path: PICTURE, omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
