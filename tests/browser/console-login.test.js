import assert from "node:assert/strict";

import { nextPoll, openConsole } from "./console-support.js";
import { answer, heading, newTab, reopen, scenario, scenarioOnDisk, tab } from "./harness.js";
import { TOKEN, button, tcpPlayer } from "./support.js";

function stored(page) {
  return page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
}

async function typeToken(page) {
  await page.getByLabel("The host's token").fill(TOKEN);
  await page.keyboard.press("Enter");
  await tab(page, "Live").waitFor();
}

async function passOf(page) {
  return (await nextPoll(page)).request().headers().authorization;
}

async function holds(server, Authorization) {
  return (await fetch(`${server.url}/host/api/live`, { headers: { Authorization } })).ok;
}

scenario("the token is in no address and no storage, and the login outlasts a reload", async ({ server, open }) => {
  const addresses = [];
  const prepare = (page) => page.on("request", (request) => addresses.push(request.url()));
  const page = await openConsole(open, "Undo", { prepare });
  assert.equal(page.url(), `${server.url}/host`);
  assert.ok(!(await stored(page)).includes(TOKEN));

  await page.getByRole("combobox", { name: "Language" }).selectOption("et");
  await page.evaluate((token) => {
    // An earlier release kept the token in these two places.
    sessionStorage.token = token;
    sessionStorage.console = JSON.stringify({ ...JSON.parse(sessionStorage.console), token });
  }, TOKEN);
  await page.reload();
  await heading(page, "Keelatud aadressid").waitFor();
  assert.deepEqual(addresses.filter((address) => address.includes(TOKEN)), []);
  assert.ok(!(await stored(page)).includes(TOKEN));
});

scenario("logging out ends the pass, and closes every tab of the console", async ({ server, open }) => {
  const typed = await open("/host");
  await typeToken(typed);
  const other = await newTab(typed);
  const pass = await passOf(other);
  await button(other, "Log out").click();
  await Promise.all([other.waitForEvent("load"), typed.waitForEvent("load"), answer(other, "Log out")]);
  for (const page of [typed, other]) await heading(page, "The host's console").waitFor();
  assert.equal(await holds(server, pass), false);
});

scenario("a login ends when no tab has been open for five minutes", async ({ server, open }) => {
  let page = await openConsole(open, "Live");
  await page.getByText("until 5 minutes after you close the console's last tab").waitFor();
  const [pass, context] = [await passOf(page), page.context()];
  page = await reopen(page);
  await tab(page, "Live").waitFor();

  await page.close();
  await context.clock.setSystemTime(Date.now() + 6 * 60_000);
  page = await context.newPage();
  await Promise.all([page.waitForResponse(/logout/), page.goto(`${server.url}/host`)]);
  await heading(page, "The host's console").waitFor();
  assert.equal(await holds(server, pass), false);
});

scenario("a spent link opens the console only in the browser that is logged in", async ({ server, open }) => {
  const page = await openConsole(open, "Live");
  await tab(await newTab(page, `${server.url}/host#token=spent`), "Live").waitFor();
  await (await open("/host#token=spent")).getByText("This link works only once").waitFor();
});

scenario("a wrong token shows only the door, which a typed or a linked one opens", async ({ server, open }) => {
  await tcpPlayer(server, "Ada");
  const page = await open("/host");
  await page.getByLabel("The host's token").fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByText("That is not the host's token.").waitFor();
  assert.equal(await page.getByRole("navigation").or(page.getByText("Ada")).count(), 0);
  await typeToken(page);
  await page.locator(".face").getByText("Ada").waitFor();

  const other = await open("/host");
  await heading(other, "The host's console").waitFor();
  await other.evaluate((token) => (location.hash = `token=${token.replaceAll("-", "%2D")}`), TOKEN);
  await tab(other, "Live").waitFor();
  assert.equal(other.url(), `${server.url}/host`);
});

scenarioOnDisk("the console says that the server is away, and a typed token outlasts a restart", async (given) => {
  const [page, linked] = [await given.open("/host"), await openConsole(given.open, "Live")];
  await typeToken(page);
  await button(page, "Announce").click();
  await page.getByRole("textbox").fill("Pens down");
  await given.server.stop();
  await page.getByText("The server is not answering.").waitFor();

  const ada = await tcpPlayer(await given.restart(), "Ada");
  await page.locator(".face").getByText("Ada").waitFor();
  await nextPoll(page);
  await page.keyboard.press("Enter");
  await ada.until(({ events }) => events.some(({ message }) => message === "Pens down"));
  await linked.getByText("Your login has ended.").waitFor();
});

scenario("the console tells of too many wrong tokens, and of a failing disk", async ({ open }) => {
  const prepare = async (page) => {
    await page.route("**/host/api/pass", (route) => route.fulfill({ status: 429 }), { times: 1 });
    await page.route("**/host/api/live?*", async (route) => {
      const live = await (await route.fetch()).json();
      await route.fulfill({ json: { ...live, disk_failing: true } });
    });
  };
  const page = await open(`/host#token=${TOKEN}`, { prepare });
  await page.getByText("Too many wrong tokens have been tried.").waitFor();
  await page.getByText("The server cannot write to its disk.").waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
