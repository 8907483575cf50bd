// Fetches the coach's lesson on one move of any game. The host's desk reviews nothing, so this asks over a socket of
// its own, which gets the host's rights because a pupil's games are private.

import { expectEvent } from "../messages.js";
import { Socket } from "../socket.js";
import { state } from "../state.js";
import { explainError } from "../texts.js";
import { RequestError } from "./api.js";
import { storedPass } from "./pass.js";

/** @param {number} gameId @param {number} move */
export async function fetchLesson(gameId, move) {
  let settle = () => {};
  const greetedOrClosed = new Promise((resolve) => (settle = () => resolve(null)));
  const socket = new Socket(settle, settle);
  const ask = async (/** @type {string} */ line) => {
    const reply = await socket.request(line);
    if (!reply || reply.error) throw new RequestError("host-no-answer", reply?.error ? explainError(reply.error) : "");
    return reply;
  };
  try {
    await greetedOrClosed;
    for (const line of [`lang ${state.lang}`, `admin ${storedPass()}`, `review game ${gameId}`]) await ask(line);
    return expectEvent(await ask(`review ${move}`), "lesson");
  } finally {
    socket.close();
  }
}
