// Requests to /host/api. The host's token is exchanged for a pass, which goes with every other request.

import { state } from "../state.js";
import { t, withoutCommands } from "../texts.js";
import { timeoutSignal } from "../timeout.js";
import { storePass, storedPass } from "./pass.js";
import { consoleState, updateConsole } from "./state.js";

/** @import {Message} from "../protocol.js" */

const TIMEOUT_MS = 60_000;

/** The error of a failed request. Its message is meant for the host. */
export class RequestError extends Error {
  /** @param {string} errorKey the key of a text @param {string} [words] the server's own text, to show instead */
  constructor(errorKey, words) {
    // The server words its refusals for a player at a prompt, and the console has none.
    super(words ? words.split("\n").map(withoutCommands).join("\n") : t(errorKey));
    this.errorKey = errorKey;
  }
}

/** @type {Promise<void> | null} */
let pendingPass = null;

/** @returns {never} */
function noAnswer() {
  throw new RequestError("host-no-answer");
}

/** @param {string} path @param {RequestInit} options */
function send(path, options) {
  return fetch(`host/api/${path}`, { signal: timeoutSignal(TIMEOUT_MS), ...options }).catch(noAnswer);
}

async function requestPass() {
  const { token, isLinked } = consoleState;
  const forgetToken = () => token === consoleState.token && updateConsole({ token: "" });
  const response = await send("pass", { method: "POST", body: token });
  if (response.status >= 500) noAnswer();
  const words = await response.text().catch(noAnswer);
  if (response.ok) storePass(words);
  // A link works only once. When it is clicked again, the pass from the first time is still stored.
  if (storedPass()) return void (isLinked && forgetToken());
  if (response.status === 429) throw new RequestError("host-too-many-tries");
  // Only the response to a refused origin has a body.
  if (words) throw new RequestError("origin-refused");
  // Trying a wrong token again would use up this address's guesses.
  forgetToken();
  endLogin(isLinked ? "host-link-spent" : "host-wrong-token");
}

/** @param {string} errorKey @returns {never} */
function endLogin(errorKey) {
  updateConsole({ live: null, dialog: null, errorKey });
  throw new RequestError(errorKey);
}

/**
 * Returns the pass. A link's token is used up even if there is a pass already, since the browser's history keeps the
 * link.
 */
async function pass() {
  if (consoleState.token && (consoleState.isLinked || !storedPass())) {
    // Concurrent requests wait for the same new pass.
    await (pendingPass ??= requestPass().finally(() => (pendingPass = null)));
  }
  return storedPass() || endLogin("host-login-ended");
}

/** The browser forgets the pass at once, whether or not the server hears of it. */
export function endPass() {
  const headers = { Authorization: `Bearer ${storedPass()}` };
  if (storedPass()) fetch("host/api/logout", { method: "POST", headers, keepalive: true }).catch(() => {});
  storePass("");
}

/** @param {string} path @param {RequestInit} options */
async function request(path, options) {
  const tryOnce = async () => {
    const shown = await pass();
    const headers = { "Content-Type": "application/json", ...options.headers, "Authorization": `Bearer ${shown}` };
    const response = await send(path, { ...options, headers });
    // The stored pass is forgotten only if it is the refused one, since another tab may have got a new one meanwhile.
    if (response.status === 401 && storedPass() === shown) storePass("");
    return response;
  };
  let response = await tryOnce();
  // A pass ends when the server stops, and a typed token then gets a new one.
  if (response.status === 401) response = await tryOnce();
  if (response.ok) return response;
  throw new RequestError("host-no-answer", response.status < 500 ? await response.text().catch(noAnswer) : "");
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
  const response = await request(address(path, { ...query, lang: state.lang }), { method: "POST", body, headers });
  return response.json().catch(noAnswer);
}

/** @param {string} line @returns {Promise<Message>} */
export async function command(line, confirmed = false) {
  const message = await post("command", { line, confirmed });
  if (message.error?.code === "nobody_races") throw new RequestError("nobody-races");
  if (message.error) throw new RequestError("", message.error.message);
  return message;
}
