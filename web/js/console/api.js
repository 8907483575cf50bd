// Requests to /host/api. The token buys a pass, and the pass goes with everything else.

import { deadline } from "../deadline.js";
import { state } from "../state.js";
import { t } from "../words.js";
import { recallPass, rememberPass } from "./pass.js";
import { change, desk } from "./state.js";

/** @import {Message} from "../protocol.js" */

const PATIENCE_MS = 60_000;

/** A request that has failed, in words for the host. */
export class Failure extends Error {
  /** @param {string} trouble a message @param {string} [words] the server's own, to say instead */
  constructor(trouble, words) {
    super(words || t(trouble));
    this.trouble = trouble;
  }
}

/** @type {Promise<void> | null} */
let purchase = null;

/** @returns {never} */
function noAnswer() {
  throw new Failure("host-no-answer");
}

/** @param {string} path @param {RequestInit} options */
function send(path, options) {
  return fetch(`host/api/${path}`, { signal: deadline(PATIENCE_MS), ...options }).catch(noAnswer);
}

async function buyPass() {
  const { token, isLinked } = desk;
  const forgetToken = () => token === desk.token && change({ token: "" });
  const answer = await send("pass", { method: "POST", body: token });
  if (answer.status >= 500) noAnswer();
  const words = await answer.text().catch(noAnswer);
  if (answer.ok) rememberPass(words);
  // A link works once. One that is clicked again finds the pass that it has bought.
  if (recallPass()) return void (isLinked && forgetToken());
  if (answer.status === 429) throw new Failure("host-too-many-tries");
  // Only a refused origin has words.
  if (words) throw new Failure("origin-refused");
  // Trying a wrong token again would use up this address's guesses.
  forgetToken();
  shutOut(isLinked ? "host-link-spent" : "host-wrong-token");
}

/** @param {string} trouble @returns {never} */
function shutOut(trouble) {
  change({ live: null, dialog: null, trouble });
  throw new Failure(trouble);
}

/** A link is spent even if there is a pass, since the browser's history keeps it. */
async function pass() {
  if (desk.token && (desk.isLinked || !recallPass())) {
    // Requests that come together share one purchase.
    await (purchase ??= buyPass().finally(() => (purchase = null)));
  }
  return recallPass() || shutOut("host-login-ended");
}

/** The browser forgets the pass at once, whether or not the server hears of it. */
export function endPass() {
  const headers = { Authorization: `Bearer ${recallPass()}` };
  if (recallPass()) fetch("host/api/logout", { method: "POST", headers, keepalive: true }).catch(() => {});
  rememberPass("");
}

/** @param {string} path @param {RequestInit} options */
async function request(path, options) {
  const tryOnce = async () => {
    const shown = await pass();
    const headers = { "Content-Type": "application/json", ...options.headers, "Authorization": `Bearer ${shown}` };
    const answer = await send(path, { ...options, headers });
    // Another tab may have bought a new one meanwhile.
    if (answer.status === 401 && recallPass() === shown) rememberPass("");
    return answer;
  };
  let answer = await tryOnce();
  // A pass ends with the server that sold it, and a typed token buys another.
  if (answer.status === 401) answer = await tryOnce();
  if (answer.ok) return answer;
  throw new Failure("host-no-answer", answer.status < 500 ? await answer.text().catch(noAnswer) : "");
}

/** @typedef {Record<string, string | number | undefined>} Query */

/** @param {string} path @param {Query} query what is empty is left out */
function address(path, query) {
  const given = Object.entries(query).filter(([, value]) => value);
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {string} path @param {Query} query @param {RequestInit} options */
export async function get(path, query = {}, options = {}) {
  return (await request(address(path, query), options)).json().catch(noAnswer);
}

/** @param {string} path @param {Query} query */
export async function getFile(path, query) {
  return (await request(address(path, query), {})).blob().catch(noAnswer);
}

/** @param {string} path @param {object} fields */
export async function post(path, fields) {
  const body = JSON.stringify({ ...fields, lang: state.lang });
  return (await request(path, { method: "POST", body })).json().catch(noAnswer);
}

/** @param {string} path @param {Query} query @param {Blob} body */
export async function postFile(path, query, body) {
  const headers = { "Content-Type": "application/octet-stream" };
  const answer = await request(address(path, { ...query, lang: state.lang }), { method: "POST", body, headers });
  return answer.json().catch(noAnswer);
}

/** @param {string} line @returns {Promise<Message>} */
export async function command(line, confirmed = false) {
  const message = await post("command", { line, confirmed });
  if (message.error) throw new Failure("", message.error.message);
  return message;
}
