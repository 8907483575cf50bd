// How the pages' files travel: their bytes in both directions and with all headers, their caching, and an upgrade.

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { connect, createServer } from "node:net";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

import { scenario, scenarioOnDisk } from "./harness.js";
import { TOKEN, button } from "./support.js";

const MAX_FIRST_LOAD = 100_000;
const MAX_RELOAD = 10_000;

/** Each page has its address, and a selector that matches once it has loaded. */
const PAGES = {
  "the game": { path: "/", loaded: ".footnote" },
  "the console": { path: `/host#token=${TOKEN}`, loaded: ".with-stream" },
  "the wall": { path: "/scores", loaded: ".is-paged .qr" },
};

/** Starts a relay to the server's web port, which counts the bytes that pass through it. */
async function startCountingRelay(t, server) {
  const [host, port] = server.web.split(":");
  const sockets = [];
  let bytes = 0;
  const forward = (from, to) => {
    sockets.push(from);
    from.on("data", (chunk) => (bytes += chunk.length));
    from.on("error", () => to.destroy());
    from.pipe(to);
  };
  const relay = createServer((browser) => {
    const upstream = connect(Number(port), host);
    forward(browser, upstream);
    forward(upstream, browser);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${relay.address().port}`, bytes: () => bytes };
}

/** Runs in the page. Without timers nothing polls, so the count does not depend on how slow the machine is. */
function stopTimers() {
  window.setTimeout = window.setInterval = () => 0;
}

for (const [name, { path, loaded }] of Object.entries(PAGES)) {
  scenario(`${name} takes at most 100 KB to load, and 10 KB to reload`, async ({ server, open, t }) => {
    const relay = await startCountingRelay(t, server);
    const bytesOnceLoaded = async (page) => {
      await page.locator(loaded).waitFor();
      await page.waitForLoadState("networkidle");
      return relay.bytes();
    };
    // Turkish has the longest texts.
    const page = await open(relay.url + path, { locale: "tr", prepare: (page) => page.addInitScript(stopTimers) });
    const firstLoad = await bytesOnceLoaded(page);
    await page.reload();
    const reload = (await bytesOnceLoaded(page)) - firstLoad;
    t.diagnostic(`first load: ${firstLoad} bytes, reload: ${reload} bytes`);
    assert.ok(firstLoad <= MAX_FIRST_LOAD, `the first load takes ${firstLoad} bytes`);
    assert.ok(reload <= MAX_RELOAD, `a reload takes ${reload} bytes`);
  });
}

scenario("a language's texts are fetched only once it is chosen", async ({ open }) => {
  const fetched = [];
  const noteLanguage = (request) => fetched.push(...(request.url().match(/(?<=\/texts\/)\w\w(?=\.json)/) ?? []));
  const page = await open("/", { locale: "et-EE", prepare: (page) => page.on("request", noteLanguage) });
  await page.locator("html[lang=et] .games").waitFor();
  assert.deepEqual(fetched, ["et"]);
  await page.locator(".settings select").selectOption("en");
  await button(page, "Play Dig").waitFor();
  assert.deepEqual(fetched, ["et", "en"]);
});

/** Unlike `fetch`, this sends only the given headers, and does not decompress the body. */
async function rawGet(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

scenario("a file is compressed only for those who accept that, and cached by its address", async ({ server }) => {
  const html = await rawGet(server.url);
  const script = html.body.toString().match(/assets\/[0-9a-f]{16}\/bundles\/page\.js/)[0];
  const caching = { "": "no-cache", "api/texts": "no-cache", [script]: "max-age=31536000, immutable" };
  for (const [path, cacheControl] of Object.entries(caching)) {
    const plain = await rawGet(`${server.url}/${path}`);
    const gzipped = await rawGet(`${server.url}/${path}`, { "Accept-Encoding": "gzip" });
    assert.deepEqual([plain.headers["content-encoding"], gzipped.headers["content-encoding"]], [undefined, "gzip"]);
    assert.deepEqual(gunzipSync(gzipped.body), plain.body);
    for (const { headers } of [plain, gzipped]) {
      assert.deepEqual([headers.vary, headers["cache-control"]], ["accept-encoding", cacheControl]);
    }
  }

  const unchanged = await rawGet(server.url, { "If-None-Match": html.headers.etag });
  assert.deepEqual([unchanged.status, unchanged.headers.vary, unchanged.body.length], [304, "accept-encoding", 0]);
  assert.equal((await rawGet(server.url, { "If-None-Match": 'W/"older"' })).status, 200);
  for (const path of [script.replace(/[0-9a-f]{16}/, "0".repeat(16)), script.replace("page.js", "none.js")]) {
    const { status, headers } = await rawGet(`${server.url}/${path}`);
    assert.deepEqual([status, headers["cache-control"]], [404, "no-cache"]);
  }
});

scenarioOnDisk("pages that stay open through an upgrade reload themselves", async ({ server, open, restart }) => {
  const [game, host, wall] = [await open("/"), await open("/host"), await open("/scores")];
  await button(game, "Play Hunt").click();
  await button(game, "Down").waitFor();
  await host.locator("[name=token]").fill(TOKEN);
  await host.keyboard.press("Enter");
  await host.locator(".with-stream").waitFor();
  await server.stop();

  // The same binary starts again, so the test gives the answers by which an upgraded one would differ.
  const loseOldScript = (route) =>
    route.request().method() === "HEAD" ? route.fulfill({ status: 404 }) : route.fallback();
  for (const page of [game, host]) await page.route("**/bundles/*.js", loseOldScript);
  const reloads = [game, host].map((page) => page.waitForEvent("load"));
  await restart();
  await Promise.all(reloads);
  await button(game, "Down").waitFor();
  await host.locator(".with-stream").waitFor();

  const body = (await (await fetch(`${server.url}/scores`)).text()).replaceAll(/assets\/\w+/g, "assets/newer");
  const wallReload = wall.waitForEvent("load");
  await wall.route("**/scores", (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
  await wallReload;
});
