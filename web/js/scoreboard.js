// Keeps /scores up to date, by fetching it again and swapping the parts that have changed.

const REFRESH_MS = 1000;
const PATIENCE_MS = 5000;

async function refresh() {
  const response = await fetch("/scores", { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(part.id);
    if (!shown?.isEqualNode(part)) shown?.replaceWith(part);
  }
}

async function follow() {
  const isOffline = await refresh().then(() => false, () => true);
  document.body.classList.toggle("is-offline", isOffline);
  setTimeout(follow, REFRESH_MS);
}

setTimeout(follow, REFRESH_MS);
