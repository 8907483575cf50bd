// Gives each test a server of its own, and fails it if a page has thrown or broken its policy.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { launchChromium, startServer } from "./support.js";

const browser = await launchChromium();
after(() => browser.close());

/** `run` gets the `server`, and `open(path, options)`, which gives a page in a fresh profile. */
export function scenario(name, run, flags) {
  test(name, { timeout: 120_000 }, async (t) => {
    const server = await startServer(flags);
    const [contexts, problems] = [[], []];
    t.after(() => Promise.all([server.stop(), ...contexts.map((context) => context.close())]));
    const open = async (path = "/", { prepare, ...options } = {}) => {
      const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
      contexts.push(context);
      context.on("weberror", (thrown) => problems.push(thrown.error()));
      context.on("console", (note) => /Content.Security.Policy/.test(note.text()) && problems.push(note.text()));
      context.setDefaultTimeout(15_000);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(server.url + path);
      return page;
    };
    await run({ server, open, t });
    assert.deepEqual(problems, []);
  });
}

/** As `scenario`, with a data folder. `run` also gets `restart()`, for when the server has stopped. */
export function scenarioOnDisk(name, run) {
  const folder = mkdtempSync(join(tmpdir(), "treasured-"));
  after(() => rmSync(folder, { recursive: true }));
  scenario(name, ({ server, open, t }) => {
    const restart = async (data = ["--data-dir", folder]) => {
      const restarted = await startServer(["--listen", server.game, "--web", server.web, ...data]);
      t.after(restarted.stop);
      return restarted;
    };
    return run({ server, open, restart });
  }, ["--listen", "127.0.0.1:0", "--data-dir", folder]);
}

/** Another tab of the same browser. */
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
export function overhear(page, lines) {
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => lines.push(payload)));
}

export function storedKey(page) {
  return page.evaluate(() => localStorage.getItem("key"));
}

/** Waits until the figure with that label, above the board, has that value. */
export function figure(page, label, value) {
  const labelled = page.locator(".stage .figures div", { has: page.getByText(label, { exact: true }) });
  return labelled.getByText(String(value), { exact: true }).waitFor();
}

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true });
}

export function tab(page, name) {
  return page.getByRole("navigation").getByRole("button", { name, exact: true });
}
