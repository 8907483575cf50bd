// Requests to /host/api. The token buys a pass, and the pass goes with everything else.

import { deadline } from "../deadline.js";
import { state } from "../state.js";
import { t } from "../words.js";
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

/** @type {{token: string, pass: Promise<string>} | null} */
let bought = null;

/** @returns {never} */
function noAnswer() {
  throw new Failure("host-no-answer");
}

/** @param {string} path @param {RequestInit} options */
function send(path, options) {
  return fetch(`host/api/${path}`, { signal: deadline(PATIENCE_MS), ...options }).catch(noAnswer);
}

/** @param {string} token */
async function buyPass(token) {
  const answer = await send("pass", { method: "POST", body: token });
  if (answer.ok) return answer.text().catch(noAnswer);
  if (answer.status >= 500) noAnswer();
  if (answer.status === 429) throw new Failure("host-too-many-tries");
  // Only a refused origin has words.
  if (await answer.text().catch(noAnswer)) throw new Failure("origin-refused");
  // Trying a wrong token again would use up this address's guesses.
  if (token === desk.token) change({ token: "", live: null, dialog: null });
  throw new Failure("host-wrong-token");
}

/** Requests that come together share one purchase. */
function pass() {
  if (bought?.token !== desk.token) {
    bought = { token: desk.token, pass: buyPass(desk.token) };
    bought.pass.catch(() => (bought = null));
  }
  return bought.pass;
}

/** @param {string} path @param {RequestInit} options */
async function request(path, options) {
  const tryOnce = async () => {
    const headers = { "Authorization": `Bearer ${await pass()}`, "Content-Type": "application/json" };
    return send(path, { ...options, headers });
  };
  let answer = await tryOnce();
  if (answer.status === 401) {
    // A pass ends with the server that sold it.
    bought = null;
    answer = await tryOnce();
  }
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

/** @param {string} line @returns {Promise<Message>} */
export async function command(line, confirmed = false) {
  const message = await post("command", { line, confirmed });
  if (message.error) throw new Failure("", message.error.message);
  return message;
}
