// The folder that this code has come from. Its name has the version of the server's files, as src/web/assets.rs
// explains, so an upgraded server no longer has it.

import { timeoutSignal } from "./timeout.js";

const TIMEOUT_MS = 5000;

/** @param {string} path within the folder, such as `texts/en.json` */
export function assetUrl(path) {
  return new URL(`../${path}`, import.meta.url);
}

/** Reloads the page if the server has been upgraded since it was loaded, so that old code does not go on running. */
export async function reloadIfUpgraded() {
  const signal = timeoutSignal(TIMEOUT_MS);
  const response = await fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal }).catch(() => null);
  if (response?.status === 404) location.reload();
}
