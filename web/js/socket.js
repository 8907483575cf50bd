// One WebSocket to the server, which carries one command at a time. A socket can die without closing, as when a phone
// changes networks, so its silences are timed.

import { BASE_URL } from "./site.js";

/** @import {Message} from "./protocol.js" */

/** The server sends this back at once, even while a command is at work. */
const HEARTBEAT = '{"type":"heartbeat"}';
/** After this many seconds of silence, a heartbeat is sent. */
const HEARTBEAT_AFTER_S = 2;
/** After this many, the socket counts as dead. */
const TIMEOUT_S = 6;
/** The timeout is longer at first, or a slow network would never get through the handshake and the first board. */
const FIRST_TIMEOUT_S = 12;

export class Socket {
  #socket = new WebSocket(`${BASE_URL.href.replace(/^http/, "ws")}ws`);
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(reply: Message | null) => void} */
  #resolveReply = () => {};
  /** @type {Message | undefined} */
  #lastMessage;
  #onClose;
  #isClosed = false;
  /**
   * The seconds of silence. They are counted in ticks and not by the clock, so that a page that has been asleep or busy
   * does not blame the socket.
   */
  #silence = 0;
  #timeout = FIRST_TIMEOUT_S;
  #ticker = setInterval(() => this.#tick(), 1000);

  /**
   * @param {(message: Message) => void} onMessage
   * @param {(wasSilent: boolean) => void} onClose
   */
  constructor(onMessage, onClose) {
    this.#onClose = onClose;
    this.#socket.onclose = () => this.#closeAndReport(false);
    this.#socket.onmessage = ({ data }) => {
      this.#silence = 0;
      if (data === HEARTBEAT) return;
      /** @type {Message} */
      const message = JSON.parse(data);
      this.#lastMessage = message;
      onMessage(message);
      if (message.type === "reply") this.#resolveReply(message);
    };
  }

  /**
   * Sends a command once all earlier ones are answered. While the server asks for a name, only an answer is sent, since
   * even a `left` from a held key would become the name.
   * @param {string} command
   * @returns {Promise<Message | null>} null if it was not sent, or not answered
   */
  request(command, isAnswer = false) {
    return this.requestIf(command, (last) => isAnswer || last?.question !== "name");
  }

  /**
   * @param {string} command
   * @param {(last: Message | undefined) => boolean} shouldSend is asked once all earlier commands are answered
   */
  requestIf(command, shouldSend) {
    const turn = this.#queue.then(() => {
      const isOpen = this.#socket.readyState === WebSocket.OPEN;
      return isOpen && shouldSend(this.#lastMessage) ? this.#send(command) : null;
    });
    this.#queue = turn;
    return turn;
  }

  /** @param {string} command @returns {Promise<Message | null>} */
  #send(command) {
    // A line that is typed to look like a heartbeat still has to get a reply.
    this.#socket.send(command === HEARTBEAT ? `${command} ` : command.replace(/[\r\n]/g, " "));
    return new Promise((resolve) => (this.#resolveReply = resolve));
  }

  /** Whether the server has sent any message on this socket. */
  get hasReceived() {
    return !!this.#lastMessage;
  }

  get isClosed() {
    return this.#isClosed;
  }

  /** Switches to the shorter timeout, once the socket has shown that it can carry the game. */
  shortenTimeout() {
    this.#timeout = TIMEOUT_S;
  }

  /** Sends a heartbeat now, and gives the server only a few seconds to answer it. */
  probe() {
    this.#silence = Math.max(this.#silence, this.#timeout - HEARTBEAT_AFTER_S - 1);
    this.#sendHeartbeat();
  }

  #tick() {
    if (++this.#silence >= this.#timeout) this.#closeAndReport(true);
    else if (this.#silence === HEARTBEAT_AFTER_S) this.#sendHeartbeat();
  }

  #sendHeartbeat() {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(HEARTBEAT);
  }

  /** Closes the socket without calling `onClose`. */
  close() {
    this.#isClosed = true;
    clearInterval(this.#ticker);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#resolveReply(null);
  }

  /** @param {boolean} wasSilent */
  #closeAndReport(wasSilent) {
    this.close();
    this.#onClose(wasSilent);
  }
}
