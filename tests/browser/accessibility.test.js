// Checks every screen with axe-core, and measures it on a small phone in each language. With SCREENSHOTS set to a
// folder, it leaves a picture of each there.

import assert from "node:assert/strict";

import axe from "axe-core";

import { scenario } from "./harness.js";
import { assertWideFont, layoutFaults } from "./layout.js";
import { WALKS, walk } from "./screens.js";
import { SMALL_DARK_PHONE } from "./support.js";

const { SCREENSHOTS } = process.env;
const DEVICES = {
  "a dark phone in Estonian": { ...SMALL_DARK_PHONE, locale: "et", usesAxe: true },
  "a dark phone in Turkish": { ...SMALL_DARK_PHONE, locale: "tr", usesAxe: false },
  "a light desktop in English": { viewport: { width: 1280, height: 800 }, colorScheme: "light", usesAxe: true },
};

/** Runs in the page. */
async function findFaults() {
  // axe cannot judge writing on a gradient.
  document.body.style.backgroundImage = "none";
  // While the page is disconnected its content is inert on purpose, as it is behind a dialog.
  const hasContent = { enabled: !document.querySelector("main[inert]") };
  const rules = {
    "target-size": { enabled: true },
    "landmark-one-main": hasContent,
    "page-has-heading-one": hasContent,
  };
  const { violations, incomplete } = await window.axe.run({ rules, resultTypes: ["violations", "incomplete"] });
  // axe only warns about a single character with too little contrast, but here that is a clue.
  const isFaint = ({ any }) => any.some(({ data }) => data?.messageKey === "shortTextContent" && data.contrastRatio);
  const faint = incomplete.map((rule) => ({ ...rule, nodes: rule.nodes.filter(isFaint) }));
  const faults = [...violations, ...faint].flatMap(({ id, nodes }) =>
    nodes.map(({ target, any, all, none }) => `${id} at ${target}: ${[...any, ...all, ...none][0].message}`),
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, "the page is too wide"] : faults;
}

for (const [device, { usesAxe, ...options }] of Object.entries(DEVICES)) {
  for (const [part, screens] of Object.entries(WALKS)) {
    // The wall speaks the server's language, and not the browser's.
    const lang = part === "the wall" ? options.locale : undefined;
    scenario(`${part} on ${device}: every screen fits${usesAxe ? ", and axe finds no fault" : ""}`, async (given) => {
      const faults = [];
      const prepare = (page) => assertWideFont(page).then(() => usesAxe && page.addInitScript(axe.source));
      await walk(screens, given, { ...options, prepare }, async (page, name) => {
        if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${device}/${name}.png` });
        const found = [...(usesAxe ? await page.evaluate(findFaults) : []), ...(await layoutFaults(page))];
        faults.push(...found.map((fault) => `${name}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    }, lang && ["--listen", "127.0.0.1:0", "--in-memory", "--lang", lang]);
  }
}
