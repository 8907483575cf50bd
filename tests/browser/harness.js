// Gives each test a server of its own, and fails it if a page has thrown or broken its policy.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { button, launchChromium, launchFirefox, startServer } from "./support.js";

const isFirefox = process.env.TEST_BROWSER === "firefox";
const browser = await (isFirefox ? launchFirefox() : launchChromium());
after(() => browser.close());

/** Playwright cannot do these things over BiDi. The tests' report names each as skipped, with this reason. */
const NOT_IN_FIREFOX = {
  "on a phone the board fits, a tap digs and a long press marks": "no touch",
  "on a phone a hunt is played by taps and buttons": "no touch",
  "a phone joins by a link and races a TCP client, with a reload on the way": "no touch",
  "the page takes the browser's language and its dark mode": "no dark mode",
};

/**
 * Runs in the page, and stamps presses a second apart. A test presses so quickly that the page would see double taps.
 */
function stampPressesApart() {
  let value = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: (value += 1000) });
  for (const type of ["click", "keydown"]) addEventListener(type, stamp, { capture: true });
}

/**
 * Defines a test. `run` gets the `server`, and `open(path, options)`, which opens a page in a fresh profile. With the
 * option `hasRealTiming`, the page sees how soon one press follows another.
 */
export function scenario(name, run, flags) {
  test(name, { timeout: 120_000, skip: isFirefox && NOT_IN_FIREFOX[name] }, async (t) => {
    const server = await startServer(flags);
    const [contexts, problems] = [[], []];
    t.after(() => Promise.all([server.stop(), ...contexts.map((context) => context.close())]));
    const open = async (path = "/", { prepare, hasRealTiming, ...options } = {}) => {
      const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (thrown) => problems.push(thrown.error()));
      context.on("console", (note) => /Content.Security.Policy/.test(note.text()) && problems.push(note.text()));
      context.setDefaultTimeout(15_000);
      if (!hasRealTiming) await context.addInitScript(stampPressesApart);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(new URL(path, server.url).href);
      return page;
    };
    await run({ server, open, t });
    assert.deepEqual(problems, []);
  });
}

/**
 * Defines a test whose server has a data folder. `run` also gets that `folder`, and `restart()`, which starts a stopped
 * server again.
 */
export function scenarioOnDisk(name, run, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "treasured-"));
  after(() => rmSync(folder, { recursive: true }));
  scenario(name, ({ server, open, t }) => {
    const restart = async (data = ["--data-dir", folder]) => {
      const restarted = await startServer(["--listen", server.game, "--web", server.web, ...data, ...flags]);
      t.after(restarted.stop);
      return restarted;
    };
    return run({ server, open, folder, restart });
  }, ["--listen", "127.0.0.1:0", "--data-dir", folder, ...flags]);
}

/** Opens another tab of the same browser. */
export async function newTab(page, url = page.url()) {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

/** Closes the tab, and opens the address in a new one. */
export async function reopen(page, url = page.url()) {
  await page.close();
  return newTab(page, url);
}

/** Collects the lines that the page sends. */
export function recordSentLines(page, lines) {
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => lines.push(payload)));
}

export function storedPass(page) {
  return page.evaluate(() => localStorage.getItem("pass"));
}

/** Returns all that the browser stores for the page, as text. */
export function stored(page) {
  return page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
}

export function named(page, name) {
  return button(page, `Change your name: ${name}`).or(button(page, `Your name: ${name}`)).waitFor();
}

export function asGuest(page) {
  return page.getByRole("button", { name: /^Change your name: guest-/ }).waitFor();
}

/** Waits until the figure with that label, above the board, has that value. */
export function figure(page, label, value) {
  const labelled = page.locator(".stage .figures div", { has: page.getByText(label, { exact: true }) });
  return labelled.getByText(String(value), { exact: true }).waitFor();
}

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true });
}

/** Presses a button of the open dialog. */
export function answer(page, word) {
  return button(page.getByRole("dialog"), word).click();
}

export function tab(page, name) {
  return page.getByRole("navigation").getByRole("button", { name, exact: true });
}

/** Registers by the page's buttons, and gives the key that it shows. */
export async function register(page, name, { isOwnDevice = false } = {}) {
  await page.getByRole("button", { name: /^Change your name/ }).click();
  await button(page.getByRole("dialog"), "Register").click();
  return finishRegistering(page, name, { isOwnDevice });
}

/** Registers in the dialog that is open already, and gives the key that it shows. */
export async function finishRegistering(page, name, { isOwnDevice = false } = {}) {
  await heading(page, "Make a name yours").waitFor();
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.keyboard.press("Enter");
  const key = await page.locator(".own-key").getByText(/^\w{4}-\w{4}-\w{4}$/).textContent();
  await page.keyboard.press("Enter");
  const pass = await storedPass(page);
  await page.getByRole("checkbox").setChecked(isOwnDevice);
  if (isOwnDevice) await page.waitForFunction((shared) => localStorage.getItem("pass") !== shared, pass);
  await button(page, "I have written it down").click();
  return key;
}

export async function logIn(page, key, within = page) {
  await button(within, "I have a key").first().click();
  await page.getByRole("textbox", { name: /^Your key/ }).fill(key);
  await page.keyboard.press("Enter");
}

/** Opens the page as the registered player who has that key. */
export async function openAs(open, key, options) {
  const page = await open(`/#key=${key}`, options);
  await button(page, "Yes, on my own device").click();
  await page.getByRole("navigation").waitFor();
  return page;
}

/** Digs cell after cell until the game has ended. */
export async function digAll(page) {
  const digs = page.locator(".stage .figures dd").first();
  await page.locator(".board.live").waitFor();
  for (let count = Number(await digs.textContent()); await page.locator(".board.live").count(); ) {
    await page.locator(".board .closed").first().click();
    await figure(page, "Digs", ++count);
  }
}
