// What the tests of the host's console share.

import { answer, tab } from "./harness.js";
import { TOKEN, button } from "./support.js";

/** Follows the banner's link, and goes to the tab of that name. */
export async function openConsole(open, tabName, options) {
  const page = await open(`/host#token=${TOKEN}`, options);
  await tab(page, tabName).click();
  return page;
}

export function region(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** Opens a player's dialog from their first row `within`, and presses one of its buttons. */
export async function manage(within, name, action) {
  await button(within, `Manage ${name}`).first().click();
  await answer(within.page(), action);
}

export function toast(page, text) {
  return page.locator(".toast").getByText(text).waitFor();
}

/** Fills in the size of the game in the open dialog. */
export async function fillSize(page, rows, cols, treasures) {
  for (const [name, value] of Object.entries({ Rows: rows, Columns: cols, Treasures: treasures })) {
    await page.getByRole("spinbutton", { name }).fill(String(value));
  }
}

export function nextPoll(page) {
  return page.waitForResponse(/\/host\/api\/live/);
}

export function fitsInWidth(page) {
  return page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
}
