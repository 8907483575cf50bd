// Keeps /scores up to date, by fetching it again and swapping the parts that have changed.

import { deadline } from "./deadline.js";
import { fit } from "./wall/fitting.js";
import { showPages, turnPages } from "./wall/paging.js";

const REFRESH_MS = 1000;
const PATIENCE_MS = 5000;
const PAGE_MS = 8000;

/** The parts as the server sent them, before they were sized and paged. */
const sent = new Map(liveParts(document).map((part) => [part.id, part.cloneNode(true)]));

/** @param {Document} page */
function liveParts(page) {
  return [...page.querySelectorAll("[data-live]")];
}

async function refresh() {
  const response = await fetch("scores", { signal: deadline(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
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
