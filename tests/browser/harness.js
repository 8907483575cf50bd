// Gives each test a server of its own, and fails it if a page has thrown or broken its policy.

import assert from "node:assert/strict";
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

/** Waits until the figure with that label, above the board, has that value. */
export function figure(page, label, value) {
  const labelled = page.locator(".stage .figures div", { has: page.getByText(label, { exact: true }) });
  return labelled.getByText(String(value), { exact: true }).waitFor();
}

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true });
}

export function tab(page, name) {
  return page.getByRole("navigation").getByRole("button", { name });
}
