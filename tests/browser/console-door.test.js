import assert from "node:assert/strict";

import { nextPicture, openConsole } from "./console-support.js";
import { heading, scenario, scenarioOnDisk, tab } from "./harness.js";
import { TOKEN, button, tcpPlayer } from "./support.js";

scenario("the link's token is in no address, outlasts a reload, and goes with the lock", async ({ server, open }) => {
  const addresses = [];
  const prepare = (page) => page.on("request", (request) => addresses.push(request.url()));
  const page = await openConsole(open, "Undo", { prepare });
  assert.equal(page.url(), `${server.url}/host`);

  await page.getByRole("combobox", { name: "Language" }).selectOption("et");
  await page.reload();
  await heading(page, "Keelatud aadressid").waitFor();
  assert.deepEqual(addresses.filter((address) => address.includes(TOKEN)), []);

  await button(page, "Lukusta pult").click();
  await Promise.all([page.waitForEvent("load"), button(page.getByRole("dialog"), "Lukusta pult").click()]);
  await heading(page, "Korraldaja pult").waitFor();
  const stored = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  assert.ok(!stored.includes(TOKEN));
});

scenario("a wrong token shows only the door, which a typed or a linked one opens", async ({ server, open }) => {
  await tcpPlayer(server, "Ada");
  const page = await open("/host#token=wrong");
  await page.getByText("That is not the host's token.").waitFor();
  assert.equal(await page.getByRole("navigation").or(page.getByText("Ada")).count(), 0);
  await page.getByLabel("The host's token").fill(TOKEN);
  await page.keyboard.press("Enter");
  await page.locator(".face").getByText("Ada").waitFor();

  const other = await open("/host");
  await heading(other, "The host's console").waitFor();
  await other.evaluate((token) => (location.hash = `token=${token.replaceAll("-", "%2D")}`), TOKEN);
  await tab(other, "Live").waitFor();
  assert.equal(other.url(), `${server.url}/host`);
});

scenarioOnDisk("the console says that the server is away, and goes on after a restart", async (given) => {
  const page = await openConsole(given.open, "Live");
  await button(page, "Announce").click();
  await page.getByRole("textbox").fill("Pens down");
  await given.server.stop();
  await page.getByText("The server is not answering.").waitFor();

  const ada = await tcpPlayer(await given.restart(), "Ada");
  await page.locator(".face").getByText("Ada").waitFor();
  await nextPicture(page);
  await page.keyboard.press("Enter");
  await ada.until(({ events }) => events.some(({ message }) => message === "Pens down"));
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
