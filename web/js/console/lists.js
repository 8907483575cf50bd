// Loads what each tab shows besides the live data.

import { qrCodeOf } from "../keys.js";
import { expectEvent } from "../messages.js";
import { alphabetical } from "../names.js";
import { toast } from "../notices.js";
import { state } from "../state.js";
import { RequestError, command, get } from "./api.js";
import { consoleState, updateConsole } from "./state.js";

/** @import {EventData} from "../protocol.js" */
/** @import {Tab} from "./state.js" */

const MAX_PAGES = 10;

/** @type {Partial<Record<Tab, () => Promise<Partial<typeof consoleState>>>>} */
const LOADERS = {
  async rooms() {
    return { champions: expectEvent(await command(`champions ${consoleState.championsPage}`), "champions") };
  },
  async homework() {
    const code = consoleState.challengeCode;
    const { challenges: open } = await fetchAllPages("challenges", "challenges", "challenges");
    return {
      pupils: await get("pupils"),
      challenges: [...open, ...(await get("homework"))],
      // A code from before a restart may be gone, which must not hide the others.
      challengeTable: code ? await fetchChallengeTable(code).catch(() => null) : null,
      removedTriers: code ? await get("removed-tries", { code }) : [],
    };
  },
  async scores() {
    const line = `scores ${consoleState.table}`;
    return {
      tables: await tables(),
      // The server refuses this for a game that gets no costs, which must not hide the other tables.
      skill: await fetchAllPages(`${line} skill`, "ranking", "entries").catch(() => null),
      topTen: expectEvent(await command(line), "table"),
      today: await fetchAllPages(`${line} today`, "ranking", "entries"),
      average: await fetchAllPages(`${line} average`, "ranking", "entries"),
    };
  },
  async classes() {
    for (const { key } of consoleState.slips) {
      const qrCode = key && !consoleState.qrCodes.has(key) && (await qrCodeOf(key));
      if (qrCode) consoleState.qrCodes.set(key, qrCode);
    }
    return { pupils: await get("pupils") };
  },
  async report() {
    return {
      pupils: await get("pupils"),
      tables: await tables(),
      report: await get("report", { ...consoleState.reportOf, lang: state.lang }),
    };
  },
};

let latest = 0;

/** Loads the current tab's lists. An answer is dropped if a later request has overtaken it. */
export async function refreshLists() {
  const turn = ++latest;
  try {
    const lists = await LOADERS[consoleState.tab]?.();
    if (lists && turn === latest) updateConsole(lists);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (!consoleState.errorKey) toast({ text: error.message, isError: true });
  }
}

/** @param {Partial<typeof consoleState>} changes */
export function show(changes) {
  updateConsole(changes);
  return refreshLists();
}

/**
 * Fetches a list's first page, and adds the rows of the following pages to its `field`.
 * @template {"challenges" | "challenge_standings" | "history" | "ranking" | "tables"} Name
 * @param {string} line @param {Name} name @param {keyof EventData[Name]} field
 */
export async function fetchAllPages(line, name, field) {
  const list = expectEvent(await command(line), name);
  const rows = (/** @type {typeof list} */ page) => /** @type {unknown[]} */ (page[field]);
  for (let page = 2; page <= Math.min(list.pages, MAX_PAGES); page++) {
    rows(list).push(...rows(expectEvent(await command(`${line} ${page}`), name)));
  }
  return list;
}

/** @param {string} code */
export function fetchChallengeTable(code) {
  return fetchAllPages(`standings ${code}`, "challenge_standings", "entries");
}

async function tables() {
  return (await fetchAllPages("scores all", "tables", "tables")).tables.map(({ table }) => table);
}

export function classNames() {
  return alphabetical([...new Set(consoleState.pupils?.flatMap((pupil) => pupil.class ?? []))], String);
}
