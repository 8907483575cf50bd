// What iOS 15.4 and Chrome 100 lack is taken away from a browser that has it.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { WALKS, walk } from "./screens.js";
import { SMALL_DARK_PHONE } from "./support.js";

const NEWER_CSS = /(?<=\d)(cq|dv)[wh]|container-type|:has\(|color-mix|light-dark| (translate|scale|rotate):/g;

async function prepare(page) {
  await page.addInitScript(() => delete AbortSignal.timeout);
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(NEWER_CSS, (name) => name.replace(/\w/, "x"));
    await route.fulfill({ response, body });
  });
}

/** Runs in the page. */
function findFaults() {
  const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const [tile, hunter, board] = [".tile", ".piece", ".board:not(.large)"].map((it) => document.querySelector(it));
  const chance = document.querySelector(".likely");
  return [
    tile && (tile.offsetWidth < 20 || Math.abs(tile.offsetWidth - tile.offsetHeight) > 5) && "tiles are misshapen",
    board && board.scrollWidth > board.clientWidth && "the board is too wide",
    hunter && Math.abs(boxOf(".piece").x - boxOf("[aria-label*=': hunter']").x) > 3 && "the hunter is astray",
    chance && getComputedStyle(chance).backgroundColor === "rgba(0, 0, 0, 0)" && "the odds have no colour",
  ].filter(Boolean);
}

for (const part of ["the games", "the wall", "the console"]) {
  scenario(`${part} in an old browser: every screen is reached, and boards keep their shape`, async (given) => {
    await walk(WALKS[part], given, { ...SMALL_DARK_PHONE, prepare }, async (page, name) => {
      assert.deepEqual(await page.evaluate(findFaults), [], name);
    });
  });
}
