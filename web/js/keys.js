// A player's key as text, in a link and as a QR code.

/** Matches what looks like a key. One without dashes needs a digit, which tells it from ordinary words. */
const LIKE_A_KEY = /\b\w{4}-\w{4}-\w{4}\b|\b(?=[\w ]{0,13}\d)(?!\d{12})(\w{4} \w{4} \w{4}|\w{12})\b/gi;

/**
 * Returns the key at the end of a line, written as the server writes it.
 * @param {string} line
 */
export function keyIn(line) {
  const signs = line.toUpperCase().replace(/O/g, "0").replace(/[IİL]/g, "1").replace(/[^0-9A-Z]/g, "");
  return signs.slice(-12).replace(/(.{4})(?=.)/g, "$1-");
}

/**
 * Hides in `text` what looks like a key in the `typed` line.
 * @param {string} text @param {string} typed
 */
export function withoutKeys(text, typed) {
  const keys = typed.match(LIKE_A_KEY);
  return keys ? text.replace(new RegExp(keys.join("|"), "gi"), "…") : text;
}

/** Takes a link's key out of the address bar. It is in the fragment, which no request carries. */
export function takeLinkedKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return "";
  history.replaceState(null, "", location.pathname + location.search);
  return keyIn(key);
}

/**
 * Fetches the QR code of a key's link, as an SVG path. The Content-Security-Policy would not allow it as a `data:`
 * image.
 * @param {string} key
 */
export async function qrCodeOf(key) {
  const svg = await fetch("qr.svg", { method: "POST", body: key }).then((response) => response.text()).catch(() => "");
  const [viewBox, d] = [/viewBox="([^"]+)"/, /.* d="([^"]+)"/s].map((pattern) => svg.match(pattern)?.[1]);
  return viewBox && d ? { viewBox, d } : null;
}
