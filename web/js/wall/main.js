// The entry module of the wall, /scores. It fetches the page again each second, and swaps the parts that have changed.

import { timeoutSignal } from "../timeout.js";
import { fit } from "./fitting.js";
import { showPages, turnPages } from "./paging.js";

const REFRESH_MS = 1000;
const TIMEOUT_MS = 5000;
const PAGE_MS = 8000;

/** The parts as the server sent them, before they were sized and paged. */
const sent = new Map(liveParts(document).map((part) => [part.id, part.cloneNode(true)]));

/** @param {Document} page */
function liveParts(page) {
  return [...page.querySelectorAll("[data-live]")];
}

/**
 * The script's address has the version of the server's files, so it changes with an upgrade.
 * @param {Document} page
 */
function scriptOf(page) {
  return page.querySelector("script")?.getAttribute("src");
}

async function refresh() {
  const response = await fetch("scores", { signal: timeoutSignal(TIMEOUT_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (scriptOf(fresh) !== scriptOf(document)) return location.reload();
  const changed = liveParts(fresh).filter((part) => !sent.get(part.id)?.isEqualNode(part));
  for (const part of changed) {
    sent.set(part.id, part.cloneNode(true));
    document.getElementById(part.id)?.replaceWith(part);
  }
  showPages();
  changed.forEach(fit);
}

async function follow() {
  const isOffline = await refresh().then(() => false, () => true);
  document.body.classList.toggle("is-offline", isOffline);
  setTimeout(follow, REFRESH_MS);
}

document.body.classList.add("is-paged");
showPages();
fit(document);
addEventListener("resize", () => fit(document));
setInterval(turnPages, PAGE_MS);
setTimeout(follow, REFRESH_MS);
