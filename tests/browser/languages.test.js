import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { scenario } from "./harness.js";
import { TOKEN, button, cell, command, eventIn, tcpMember } from "./support.js";

const NAMES = ["treasured", "otter", "guest", "english"];

const wordsOf = (text) => text.replace(/\{\$\w+\}/g, "").toLowerCase().match(/\p{L}{3,}/gu) ?? [];

async function textsOf(server, code) {
  const languages = await (await fetch(`${server.url}/api/texts`)).json();
  return languages.find((language) => language.code === code).texts;
}

/** Returns the words of all of a language's messages, without their ids and variables. */
function wordsInLocale(code) {
  const read = (file) => readFileSync(new URL(`../../locales/${code}/${file}.ftl`, import.meta.url), "utf8");
  const source = ["game", "page", "console"].map(read).join("");
  return wordsOf(source.replace(/^#.*|^[\w-]+ =|\$\w+/gm, ""));
}

const without = (words, others) => [...new Set(words)].filter((word) => !others.includes(word));

/** Returns all text that is seen or heard, except commands and codes. */
function readOut(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    copy.querySelectorAll("code, .code, noscript").forEach((node) => node.remove());
    const elements = [...copy.querySelectorAll("*")];
    const labels = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
      elements.map((element) => element.getAttribute(name)));
    const nodes = elements.flatMap((element) => [...element.childNodes]);
    return [document.title, ...labels, ...nodes.map((node) => node.nodeValue)].join(" ");
  });
}

for (const lang of ["et", "tr"]) {
  scenario(`no English is left on any screen in ${lang}`, async ({ server, open }) => {
    const [english, own] = [await textsOf(server, "en"), await textsOf(server, lang)];
    // A word that the language's own texts have, as "Home" or "bot", is its own too.
    const foreign = new Set([
      ...without(Object.values(english).flatMap(wordsOf), Object.values(own).flatMap(wordsOf)),
      ...without(wordsInLocale("en"), wordsInLocale(lang)),
    ]);
    for (const name of NAMES) foreign.delete(name);
    const page = await open();
    const check = async (selector) => {
      await page.locator(selector).first().waitFor();
      assert.deepEqual(wordsOf(await readOut(page)).filter((word) => foreign.has(word)), [], selector);
    };
    /** What was said in English has to change too. */
    const checkAfterEnglish = async (selector, act) => {
      const choose = async (code) => {
        await page.locator(".settings select").selectOption(code);
        await page.locator(`html[lang=${code}]`).waitFor();
      };
      await choose("en");
      await act();
      await page.locator(selector).first().waitFor();
      await choose(lang);
      await check(selector);
    };
    const press = (key, within = page) => button(within, own[key]).first().click();
    const visit = (address) => page.goto(`${server.url}/#${address}`);

    const other = await tcpMember(server, "otter");
    await other.say(`admin ${TOKEN}`);
    const { game, player_id } = await other.win("dig 1 2 2");
    const challenge = eventIn(await other.say("challenge hunt"), "challenge_code").code;
    let room;
    await checkAfterEnglish(".news li", async () => (room = (await other.say("race dig 1 2 2")).race.code));
    await checkAfterEnglish(".advice .hint", async () => {
      await command(page, "hunt seed 1");
      for (const name of ["Odds", "Hint"]) await button(page, name).click();
    });
    await checkAfterEnglish(".status:not(:empty)", async () => {
      await command(page, "dig 1 3 at 0,2");
      await cell(page, 0, 1).click();
    });
    await press("hint");
    await check(".advice .hint");
    await checkAfterEnglish(".result .offer", async () => {
      await command(page, "dig 1 1 1");
      await cell(page, 0, 0).click();
      await button(page, "Save").click();
    });
    await press("review");
    await check(".review");
    await checkAfterEnglish(".lesson", async () => {
      for (const line of ["dig 3 3 at 1,1 2,0 2,2", "0 0", "1 1", "1 0", "menu", "review"]) await command(page, line);
    });
    await checkAfterEnglish(".second-try .icon", async () => {
      await page.locator(".lesson .primary").click();
      await cell(page, 0, 1).click();
    });

    const screens = {
      [`replay/${game.id}`]: ".replay",
      races: ".rooms",
      challenges: ".challenges",
      [`challenge/${challenge}`]: ".invitation",
      scores: ".cards .ranking",
      "scores/today/dig-1-2-2": ".rankings .ranking",
      me: ".standing",
      [`history/${player_id}`]: ".history",
      players: ".listing",
      nowhere: ".toast.error",
      menu: ".games",
    };
    for (const [address, selector] of Object.entries(screens)) {
      await visit(address);
      await check(selector);
    }
    for (const opener of [".game-card .square", ".settings .button"]) {
      await page.locator(opener).first().click();
      await check("dialog");
      await page.keyboard.press("Escape");
    }
    for (const key of ["other-device", "i-have-a-key"]) {
      await press(key);
      await check("dialog");
      await page.keyboard.press("Escape");
    }

    // The second try is still on.
    await visit(`room/${room}`);
    await check("dialog .warning");
    await press("yes");
    await check(".lobby");
    await other.say("start");
    await check(".board.live");
    await press("leave");
    await check("dialog .warning");
    await press("no");
    await other.say("end");
    await check(".result");
  });
}

scenario("`help keys` and the options' errors are in the page's words", async ({ open }) => {
  const page = await open();
  await command(page, "help keys");
  await button(page, "Command box").click();
  const transcript = await page.getByRole("log").textContent();
  assert.match(transcript, /Right-click or hold/);
  assert.doesNotMatch(transcript, /screen view/);
  await button(page, "Close").click();

  await button(page, "Options for Dig").click();
  const errors = [
    ["Rows", "1e1", "8", "Rows, columns and treasures each take a whole number from 1 up."],
    ["Seed", "1 2", "", "A seed is a whole number, of digits only."],
    ["Rows", "101", "8", "A board has 1 to 100 rows and 1 to 100 columns."],
    ["Seed", "abc", "", "A seed is a whole number from 0 to 18446744073709551615."],
    ["Treasures", "65", "10", "A board of that size takes 1 to 64 treasures."],
  ];
  for (const [label, wrong, right, words] of errors) {
    const field = page.getByRole("dialog").getByLabel(label);
    await field.fill(wrong);
    await field.press("Enter");
    await page.getByRole("alert").getByText(words, { exact: true }).waitFor();
    await field.fill(right);
  }
});
