// A player's key as text, as a link and as a picture.

/** With its dashes, or else with a digit, which tells it from words. */
const LIKE_A_KEY = /\b\w{4}-\w{4}-\w{4}\b|\b(?=[\w ]{0,13}\d)(?!\d{12})(\w{4} \w{4} \w{4}|\w{12})\b/gi;

/**
 * The key that ends this line, written as the server writes it.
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

/** A link has its key in the fragment, which no request carries. This takes it out of the address bar. */
export function takeLinkedKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return "";
  history.replaceState(null, "", location.pathname + location.search);
  return keyIn(key);
}

/**
 * The QR code of that link, as a path: the Content-Security-Policy allows no image without an address.
 * @param {string} key
 */
export async function qrCodeOf(key) {
  const svg = await fetch("qr.svg", { method: "POST", body: key }).then((answer) => answer.text()).catch(() => "");
  const [viewBox, d] = [/viewBox="([^"]+)"/, /.* d="([^"]+)"/s].map((pattern) => svg.match(pattern)?.[1]);
  return viewBox && d ? { viewBox, d } : null;
}
