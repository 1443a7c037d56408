// A WebSocket to this page's room, which gets its seat back whenever it is cut.

/** @import { ClientMessage, ServerMessage } from "./protocol.d.ts" */

/**
 * @typedef {{ state: "connecting" | "seated" | "cut" }
 *   | { state: "closed", reason: string, cause: string | undefined }} Link
 */

const PULSE_MS = 3000;
/** The pulses without a word from the server after which a connection counts as cut. */
const PATIENCE = 3;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const GOODBYE_MS = 2000;
/** To the server this means leaving on purpose. From the server, that the room is closed. */
const NORMAL = 1000;
const REFUSED = 1008;
/** A code of our own, which the server takes for being away. */
const ABANDONED = 4000;

export class Connection {
  /** @type {Link} */
  link = { state: "connecting" };
  /** The secret of the seat, once there is one. */
  token;
  #name;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #silence = 0;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;

  /**
   * @param {string | null} token
   * @param {string} name
   * @param {(message: ServerMessage | null) => void} listener Gets no message if only the link
   *   has changed.
   */
  constructor(token, name, listener) {
    this.token = token;
    this.#name = name;
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#checkPulse(), PULSE_MS);
    // A phone that wakes up should not sit out the rest of a pause.
    const hurry = () => this.link.state === "cut" && !this.#socket && this.#open();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  /** The name that the opponent is given: the chosen one, else the one in the page's address. */
  get name() {
    return this.#name || new URLSearchParams(location.search).get("name")?.trim() || null;
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * A name is given on connecting, so this connects again. The server ends the old connection.
   * @param {string} name
   */
  rename(name) {
    if (name === this.#name) return;
    this.#name = name;
    if (this.link.state === "seated") this.#open();
  }

  /** @returns {Promise<boolean>} Whether the server has heard. If not, it keeps the seat. */
  leave() {
    const socket = this.#socket;
    const isSeated = this.link.state === "seated";
    this.#socket = null;
    this.link = { state: "closed", reason: "you have left", cause: undefined };
    clearTimeout(this.#retry);
    socket?.close(isSeated ? NORMAL : ABANDONED);
    return new Promise((resolve) => {
      socket?.addEventListener("close", ({ wasClean }) => resolve(isSeated && wasClean));
      setTimeout(() => resolve(false), isSeated ? GOODBYE_MS : 0);
    });
  }

  #open() {
    clearTimeout(this.#retry);
    const url = new URL(location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    url.hash = "";
    if (this.#name) url.searchParams.set("name", this.#name);
    const socket = new WebSocket(url, this.token ? ["c4", `c4.token.${this.token}`] : ["c4"]);
    this.#socket = socket;
    this.#silence = 0;

    /** @type {string | undefined} */
    let cause;
    socket.addEventListener("message", ({ data }) => {
      if (socket !== this.#socket) return;
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      if (message.type === "error") cause = message.cause;
      this.#receive(message);
    });
    socket.addEventListener("close", ({ code, reason }) => {
      if (socket !== this.#socket) return;
      this.#socket = null;
      // A proxy may close normally too, but only the server gives a reason.
      if ((code === NORMAL || code === REFUSED) && reason) {
        this.#change({ state: "closed", reason, cause });
      } else {
        this.#retryLater();
      }
    });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#silence = 0;
    if (message.type === "assign") {
      this.token = message.token;
      this.link = { state: "seated" };
      this.#retryMs = FIRST_RETRY_MS;
    }
    if (message.type !== "pong") this.#listener(message);
  }

  #checkPulse() {
    if (!this.#socket) return;
    this.#silence += 1;
    if (this.#silence < PATIENCE) {
      this.send({ type: "ping" });
    } else {
      this.#socket.close(ABANDONED);
      this.#socket = null;
      this.#retryLater();
    }
  }

  #retryLater() {
    this.#retry = setTimeout(() => this.#open(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    this.#change({ state: "cut" });
  }

  /** @param {Link} link */
  #change(link) {
    this.link = link;
    this.#listener(null);
  }
}
