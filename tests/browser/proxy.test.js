import assert from "node:assert/strict";

import { manage } from "./console-support.js";
import { answer, digAll, figure, heading, newTab, register, scenario } from "./harness.js";
import { freePort, get, startNginx } from "./nginx.js";
import { TOKEN, button, command, eventIn, tcpPlayer } from "./support.js";

const port = await freePort();
const SITE = `https://127.0.0.1:${port}/treasured/`;
const TRUSTING = ["--listen", "127.0.0.1:0", "--in-memory", "--trusted-proxies", "127.0.0.1"];
const AS_IN_THE_EXAMPLE = [...TRUSTING, "--public-url", SITE];
const HOST_LINE = "proxy_set_header Host $http_host;";

/**
 * Returns a function that opens a page through the proxy. Requests that fail or leave the sub-path are added to
 * `strays`.
 */
function visitor(open, strays = []) {
  const prepare = (page) => page.context().on("response", (answer) => {
    if (!answer.url().startsWith(SITE) || answer.status() >= 400) strays.push(`${answer.status()} ${answer.url()}`);
  });
  return (path) => open(SITE + path, { ignoreHTTPSErrors: true, prepare });
}

scenario("a lesson is played through the example, by https and in a sub-path", async ({ server, open, t }) => {
  await startNginx(t, port, server);
  const strays = [];
  const visit = visitor(open, strays);
  const rival = await tcpPlayer(server, "otter");
  const { code } = (await rival.say("race dig 1 2 2")).race;
  const page = await visit(`?join=${code}`);
  await page.getByText(`${SITE}?join=${code}`).waitFor();
  await page.locator(".qr").evaluate((image) => image.decode());
  await rival.say("start");
  await figure(page, "Digs", 0);
  await page.reload();
  await digAll(page);
  await rival.digAll();
  await heading(page, "Place 1 of 2").waitFor();
  await command(page, "name magpie");
  await register(page, "magpie");

  const wall = await visit("scores");
  await wall.getByAltText(`${SITE}?join=${code}`).evaluate((image) => image.decode());
  await rival.say("again");
  await wall.getByText("magpie").first().waitFor();
  const desk = await visit(`host#token=${TOKEN}`);
  await manage(desk.getByRole("main"), "otter", "Kick off the server");
  await answer(desk, "Yes");
  await rival.until(({ events }) => events.some(({ reason }) => reason === "kicked"));
  assert.deepEqual(strays, []);
}, AS_IN_THE_EXAMPLE);

scenario("each client behind the proxy has its own address, whatever it claims", async ({ server, t }) => {
  await startNginx(t, port, server);
  const host = await tcpPlayer(server, "teacher");
  await host.say(`admin ${TOKEN}`);
  assert.ok(eventIn(await host.say("ban 127.0.0.66"), "banned"));
  const status = async (from, claim) => (await get(`${SITE}scores`, from, { "X-Forwarded-For": claim })).status;
  assert.deepEqual([await status("127.0.0.66", "127.0.0.67"), await status("127.0.0.67", "127.0.0.66")], [403, 200]);
  assert.equal(JSON.parse((await get(`${SITE}api/invitation`)).body).web, SITE);
}, AS_IN_THE_EXAMPLE);

scenario("with public-url, the proxy may keep the sub-path and its own Host", async ({ server, open, t }) => {
  await startNginx(t, port, server, { [HOST_LINE]: "", [`${server.url}/;`]: `${server.url};` });
  const page = await visitor(open)("");
  await page.evaluate(() => Object.assign(localStorage, { pass: "another page's" }));
  await button(page, "Play Hunt").click();
  await figure(page, "Steps", 0);
  const other = await newTab(page);
  await button(other, "Not me").click();
  await answer(other, "Forget");
  await button(page, "Play Dig").waitFor();
  const items = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual([Object.keys(items).sort(), items.pass], [["/treasured/dismissed", "pass"], "another page's"]);
}, AS_IN_THE_EXAMPLE);

scenario("the page and the console say that their origin is refused", async ({ server, open, t }) => {
  await startNginx(t, port, server, { [HOST_LINE]: "proxy_set_header Host $host;" });
  for (const path of ["", `host#token=${TOKEN}`]) {
    await (await visitor(open)(path)).getByText("The host has to set public-url").waitFor();
  }
}, TRUSTING);

scenario("the page says that a proxy lets no WebSocket through", async ({ server, open, t }) => {
  await startNginx(t, port, server, { "proxy_set_header Upgrade $http_upgrade;": "" });
  const page = await visitor(open)("");
  await page.getByText("has to allow WebSockets").waitFor();
}, AS_IN_THE_EXAMPLE);
