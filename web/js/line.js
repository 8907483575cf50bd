// One WebSocket to the server, with one command on it at a time.

/** @import {Message} from "./protocol.js" */

/** A line can die without a word, as when a phone changes networks. The slowest review fits. */
const PATIENCE_MS = 20_000;

export class Line {
  #socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  /** @type {(reply: Message | null) => void} */
  #deliver = () => {};
  /** @type {Message | undefined} */
  #last;
  #onClose;

  /**
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onClose
   */
  constructor(onMessage, onClose) {
    this.#onClose = onClose;
    this.#socket.onclose = () => this.#hangUp();
    this.#socket.onmessage = ({ data }) => {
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
    const timer = setTimeout(() => this.#hangUp(), PATIENCE_MS);
    this.#socket.send(command.replace(/[\r\n]/g, " "));
    return new Promise((resolve) => {
      this.#deliver = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
    });
  }

  /** Without a word to `onClose`. */
  close() {
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#deliver(null);
  }

  #hangUp() {
    this.close();
    this.#onClose();
  }
}
