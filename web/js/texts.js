// The page's own texts. Those of a language are fetched when it is first needed.

import { assetUrl, reloadIfUpgraded } from "./assets.js";
import { state, update } from "./state.js";

const RETRY_MS = 1000;
/**
 * The page has its own texts for these errors. The server's say what to type, and would be no help with that part left
 * out.
 * @type {Record<string, string | undefined>}
 */
const ERROR_TEXTS = {
  name_taken: "name-taken",
  members_only: "members-only",
  no_such_race: "no-such-race",
  nobody_races: "nobody-races",
  no_such_game: "no-such-game",
  even_treasures: "odd-treasures",
};

/** @type {{code: string, name: string}[]} */
export const languages = [];
/** @type {Map<string, Record<string, string>>} */
const loadedTexts = new Map();
/** @type {Map<string, Promise<Record<string, string>>>} */
const requestedTexts = new Map();
let wantedLanguage = "";
let textsFolder = "";

/**
 * Loads the list of languages, and the texts to start with. Nothing can be rendered before this.
 * @param {string} chosen the language that was chosen earlier, if any
 * @param {string} folder `texts/host` has the console's texts too
 */
export async function loadTexts(chosen, folder = "texts") {
  textsFolder = folder;
  languages.push(...(await fetchUntilLoaded("texts/languages.json")));
  await switchLanguage(preferredLanguage(chosen) ?? languages[0].code);
}

/**
 * Returns the chosen language, or else the first of the browser's that the server has.
 * @param {string} chosen
 */
export function preferredLanguage(chosen) {
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => languages.some((language) => language.code === code));
}

/**
 * Sets `state.lang`, at once if the language's texts are loaded. Until they are, the page stays in the old language.
 * @param {string} code
 */
export async function switchLanguage(code) {
  wantedLanguage = code;
  if (!loadedTexts.has(code)) {
    const request = requestedTexts.get(code) ?? fetchUntilLoaded(`${textsFolder}/${code}.json`);
    requestedTexts.set(code, request);
    loadedTexts.set(code, await request);
  }
  if (code === wantedLanguage) update({ lang: code });
}

/** @param {string} path of a JSON file among the assets */
async function fetchUntilLoaded(path) {
  for (;;) {
    const json = await fetch(assetUrl(path)).then((response) => response.json()).catch(() => null);
    if (json) return json;
    await reloadIfUpgraded();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * @param {string} key a message of locales/, without its `page-`
 * @param {Record<string, string | number>} values for its variables
 */
export function t(key, values = {}) {
  const texts = /** @type {Record<string, string>} */ (loadedTexts.get(state.lang));
  return texts[key].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {{code: string, message: string}} error */
export function explainError({ code, message }) {
  const key = ERROR_TEXTS[code];
  return key ? t(key) : withoutCommands(message);
}

/**
 * Removes the advice on what to type from one of the server's texts, since the page has buttons. That advice is in a
 * later sentence, or in an example at the end of the first.
 * @param {string} text
 */
export function withoutCommands(text) {
  const [first, ...others] = text.replace(/\. (?=[\p{Lu}`])/gu, ".\0").split("\0");
  return [first.replace(/[,:][^,:`]*`.*`\.$/, "."), ...others.filter((it) => !it.includes("`"))].join(" ");
}
