// One WebSocket to the server, with one command on it at a time. It can die without a word, as when a
// phone changes networks, so its silences are timed.

import { HOME } from "./site.js";

/** @import {Message} from "./protocol.js" */

/** The server sends this back at once, even while a command is at work. */
const HEARTBEAT = '{"type":"heartbeat"}';
/** Seconds of silence: before a heartbeat, and before the line counts as dead. */
const [QUIET, PATIENCE] = [2, 6];
/** A slow network has to get through the handshake and the first board, or it would be dialled for ever. */
const FIRST_PATIENCE = 12;

export class Line {
  #socket = new WebSocket(`${HOME.href.replace(/^http/, "ws")}ws`);
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  /** @type {(reply: Message | null) => void} */
  #deliver = () => {};
  /** @type {Message | undefined} */
  #last;
  #onClose;
  #isClosed = false;
  /** In ticks and not by the clock, so that a page that has been asleep or busy does not blame the line. */
  #silence = 0;
  #patience = FIRST_PATIENCE;
  #ticker = setInterval(() => this.#tick(), 1000);

  /**
   * @param {(message: Message) => void} onMessage
   * @param {(wasSilent: boolean) => void} onClose
   */
  constructor(onMessage, onClose) {
    this.#onClose = onClose;
    this.#socket.onclose = () => this.#hangUp(false);
    this.#socket.onmessage = ({ data }) => {
      this.#silence = 0;
      if (data === HEARTBEAT) return;
      /** @type {Message} */
      const message = JSON.parse(data);
      this.#last = message;
      onMessage(message);
      if (message.type === "reply") this.#deliver(message);
    };
  }

  /**
   * At the name question nearly any line would become the player's name, even a `left` from a key
   * that is still held. So there, only an answer is sent.
   * @param {string} command
   * @returns {Promise<Message | null>} null if it was not sent, or not answered
   */
  ask(command, isAnswer = false) {
    return this.askIf(command, (last) => isAnswer || last?.question !== "name");
  }

  /**
   * @param {string} command
   * @param {(last: Message | undefined) => boolean} isFitting asked once all earlier commands are answered
   */
  askIf(command, isFitting) {
    const turn = this.#lastTurn.then(() => {
      const isOpen = this.#socket.readyState === WebSocket.OPEN;
      return isOpen && isFitting(this.#last) ? this.#send(command) : null;
    });
    this.#lastTurn = turn;
    return turn;
  }

  /** @param {string} command @returns {Promise<Message | null>} */
  #send(command) {
    // A line that is typed to look like a heartbeat still has to get a reply.
    this.#socket.send(command === HEARTBEAT ? `${command} ` : command.replace(/[\r\n]/g, " "));
    return new Promise((resolve) => (this.#deliver = resolve));
  }

  /** Whether the server has said anything on it. */
  get hasSpoken() {
    return !!this.#last;
  }

  get isClosed() {
    return this.#isClosed;
  }

  /** The line has shown that it can carry the game. */
  settle() {
    this.#patience = PATIENCE;
  }

  /** For when there is reason to doubt the line: it has to answer soon. */
  probe() {
    this.#silence = Math.max(this.#silence, this.#patience - QUIET - 1);
    this.#beat();
  }

  #tick() {
    if (++this.#silence >= this.#patience) this.#hangUp(true);
    else if (this.#silence === QUIET) this.#beat();
  }

  #beat() {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(HEARTBEAT);
  }

  /** Without a word to `onClose`. */
  close() {
    this.#isClosed = true;
    clearInterval(this.#ticker);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#deliver(null);
  }

  /** @param {boolean} wasSilent */
  #hangUp(wasSilent) {
    this.close();
    this.#onClose(wasSilent);
  }
}
