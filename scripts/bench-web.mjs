#!/usr/bin/env node
// Times the page on boards of 100 x 100, in Chromium, and prints a table. docs/reference/performance.md has the method.
// Run scripts/check-web first, which builds the server and installs what drives the browser.

import { command, launchChromium, startServer } from "../tests/browser/support.js";

const SAMPLES = Number(process.env.SAMPLES ?? 40);
const SCREEN = { width: 1920, height: 1080 };

/** Runs in the page. `nextFrame(isDrawn)` gives the times from the last input and the last reply to the frame. */
function installStopwatch() {
  const last = { input: 0, reply: 0 };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, (event) => (last.input = event.timeStamp), true);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => (last.reply = event.timeStamp));
    }
  };
  window.startStopwatch = () => {
    window.lap = new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        if (!changes.some(({ attributeName }) => attributeName === window.awaited)) return;
        observer.disconnect();
        const { input, reply } = last;
        // A task that is posted from a frame's callback runs once that frame is painted.
        requestAnimationFrame(() => scheduler.postTask(() => {
          const now = performance.now();
          resolve({ fromInput: now - input, fromReply: reply > input ? now - reply : NaN });
        }, { priority: "user-blocking" }));
      });
      observer.observe(document.querySelector(".board"), { attributes: true, subtree: true });
    });
  };
}

/** Clicks without Playwright's checks, which would count as the page's work. */
async function aimAt(page, index, button = "left") {
  const { x, y } = await page.locator(`[data-cell="${index % 15},${2 * Math.floor(index / 15)}"]`).boundingBox();
  return () => page.mouse.click(x + 10, y + 10, { button });
}

const CASES = [
  { name: "a dig", game: "hotcold 100 100 5 seed 1", prepare: aimAt },
  {
    name: "a dig that opens nearly all of the board",
    async prepare(page) {
      await command(page, "dig 100 100 at 99,99 99,97");
      await page.locator("[data-cell='0,0'].closed").waitFor();
      return aimAt(page, 0);
    },
  },
  { name: "a mark", game: "hotcold 100 100 5 seed 1", prepare: (page, index) => aimAt(page, index, "right") },
  {
    name: "a move of the cursor",
    game: "hotcold 100 100 5 seed 1",
    awaited: "tabindex",
    prepare: (page) => () => page.keyboard.press("ArrowRight"),
  },
];

async function measure({ game, prepare, awaited = "aria-label" }) {
  const page = await browser.newPage({ locale: "en-GB", viewport: SCREEN });
  await page.addInitScript(installStopwatch);
  await page.goto(server.url);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const cpuMs = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  if (game) await command(page, game);
  const laps = [];
  for (let index = 0; index < SAMPLES; index++) {
    const act = await prepare(page, index);
    await page.evaluate((name) => {
      window.awaited = name;
      window.startStopwatch();
    }, awaited);
    await page.waitForTimeout(300);
    const before = await cpuMs();
    await act();
    laps.push({ ...(await page.evaluate(() => window.lap)), cpu: (await cpuMs()) - before });
  }
  await page.close();
  return laps;
}

function summary(times) {
  if (times.some(Number.isNaN)) return "";
  const at = (share) => [...times].sort((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(0);
  return `${at(0.5)} (${at(0.95)})`;
}

const [browser, server] = [await launchChromium(), await startServer()];
try {
  console.log(`Milliseconds: the median of ${SAMPLES}, and the 95th percentile. Chromium ${browser.version()}.\n`);
  console.log("| what | from the reply | from the click or key | CPU |\n|---|---|---|---|");
  for (const each of CASES) {
    const laps = await measure(each);
    const figures = ["fromReply", "fromInput", "cpu"].map((name) => summary(laps.map((lap) => lap[name])));
    console.log(`| ${[each.name, ...figures].join(" | ")} |`);
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
