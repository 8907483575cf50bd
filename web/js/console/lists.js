// What a tab shows besides the live picture.

import { qrCodeOf } from "../keys.js";
import { toast } from "../notices.js";
import { state } from "../state.js";
import { Failure, command, get } from "./api.js";
import { change, desk } from "./state.js";

/** @import {EventData, Message} from "../protocol.js" */
/** @import {Tab} from "./state.js" */

const MAX_PAGES = 10;

/** @type {Partial<Record<Tab, () => Promise<Partial<typeof desk>>>>} */
const LOADERS = {
  async homework() {
    const code = desk.challengeCode;
    return {
      pupils: await get("pupils"),
      challenges: [...(await gather("challenges", "challenges", "challenges")).challenges, ...await get("homework")],
      // A code from before a restart may be gone, which must not hide the others.
      sheet: code ? await sheetOf(code).catch(() => null) : null,
      removedTriers: code ? await get("removed-tries", { code }) : [],
    };
  },
  async scores() {
    const line = `scores ${desk.table}`;
    return {
      tables: await tables(),
      topTen: eventIn(await command(line), "table"),
      today: await gather(`${line} today`, "ranking", "entries"),
      average: await gather(`${line} average`, "ranking", "entries"),
    };
  },
  async classes() {
    for (const { key } of desk.slips) {
      const qrCode = key && !desk.qrCodes.has(key) && (await qrCodeOf(key));
      if (qrCode) desk.qrCodes.set(key, qrCode);
    }
    return { pupils: await get("pupils") };
  },
  async report() {
    return {
      pupils: await get("pupils"),
      tables: await tables(),
      report: await get("report", { ...desk.reportOf, lang: state.lang }),
    };
  },
};

let latest = 0;

/** An answer that a later wish has overtaken is dropped. */
export async function refreshLists() {
  const turn = ++latest;
  try {
    const lists = await LOADERS[desk.tab]?.();
    if (lists && turn === latest) change(lists);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (!desk.trouble) toast({ text: error.message, isError: true });
  }
}

/** @param {Partial<typeof desk>} wish */
export function show(wish) {
  change(wish);
  return refreshLists();
}

/** @template {keyof EventData} Name @param {Message} message @param {Name} name */
export function eventIn({ events }, name) {
  return /** @type {EventData[Name]} */ (events.find(({ event }) => event === name));
}

/**
 * A list's first page, with the rows of the following pages added to its `field`.
 * @template {"challenges" | "challenge_standings" | "history" | "ranking" | "tables"} Name
 * @param {string} line @param {Name} name @param {keyof EventData[Name]} field
 */
export async function gather(line, name, field) {
  const list = eventIn(await command(line), name);
  const rows = (/** @type {typeof list} */ page) => /** @type {unknown[]} */ (page[field]);
  for (let page = 2; page <= Math.min(list.pages, MAX_PAGES); page++) {
    rows(list).push(...rows(eventIn(await command(`${line} ${page}`), name)));
  }
  return list;
}

/** @param {string} code */
export function sheetOf(code) {
  return gather(`standings ${code}`, "challenge_standings", "entries");
}

async function tables() {
  return (await gather("scores all", "tables", "tables")).tables.map(({ table }) => table);
}

export function classNames() {
  return alphabetical([...new Set(desk.pupils?.flatMap((pupil) => pupil.class ?? []))], String);
}

/** @template T @param {T[]} rows @param {(row: T) => string} nameOf */
export function alphabetical(rows, nameOf) {
  const { compare } = new Intl.Collator(state.lang, { numeric: true });
  return [...rows].sort((a, b) => compare(nameOf(a), nameOf(b)));
}
