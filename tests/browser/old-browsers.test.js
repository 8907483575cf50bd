import assert from "node:assert/strict";

import { figure, scenario } from "./harness.js";
import { button } from "./support.js";

scenario("a browser that is too old is told so in its language", async ({ open }) => {
  const lacks = [
    () => delete window.HTMLDialogElement,
    () => delete window.BroadcastChannel,
    () => delete Array.prototype.at,
  ];
  for (const lack of lacks) {
    const page = await open("/", { locale: "et-EE", prepare: (page) => page.addInitScript(lack) });
    await page.getByText("See brauser on mängu jaoks liiga vana.").waitFor();
  }
});

scenario("the page needs nothing that Safari 15.4 or Chrome 92 lacks", async ({ open }) => {
  const scripts = [];
  const prepare = (page) => {
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
    return page.addInitScript(() => {
      for (const name of ["findLast", "findLastIndex", "toSorted", "toReversed", "with"]) delete Array.prototype[name];
      delete HTMLElement.prototype.inert;
      delete AbortSignal.timeout;
      delete Object.hasOwn;
      delete window.structuredClone;
    });
  };
  const page = await open("/", { prepare });
  await button(page, "Play Hunt").click();
  await button(page, "Down").click();
  await figure(page, "Steps", 1);
  // Safari before 16.4 cannot read a file that has a lookbehind or a static block.
  assert.equal((await Promise.all(scripts)).join().match(/.*(\(\?<[=!]|\bstatic \{).*/), null);
});

scenario("with scripts off, each language says where to go", async ({ server, open }) => {
  const page = await open("/", { javaScriptEnabled: false });
  const languages = await (await fetch(`${server.url}/api/texts`)).json();
  assert.equal(await page.locator("noscript a[href='scores']:visible").count(), languages.length);
});
