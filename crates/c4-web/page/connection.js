// A WebSocket to a room, which gets its seat back whenever it is cut.

/** @import { SocketNews } from "./frame.d.ts" */

const PULSE_MS = 3000;
/** The pulses without a word from the server after which a connection counts as cut. */
const PATIENCE = 3;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** To the server this means leaving on purpose. From the server, that the room is closed. */
const NORMAL = 1000;
const REFUSED = 1008;
/** A code of our own, which the server takes for being away. */
const ABANDONED = 4000;

export class Connection {
  #url;
  /** They carry the secret of the seat, once there is one. */
  #protocols;
  #tell;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether the server has ever given us a game, so that trying again makes sense. */
  #hasGame;
  #silence = 0;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #pulse = setInterval(() => this.#checkPulse(), PULSE_MS);
  #life = new AbortController();

  /**
   * @param {string} url
   * @param {string[]} protocols
   * @param {(news: SocketNews) => void} tell
   */
  constructor(url, protocols, tell) {
    this.#url = url;
    this.#protocols = protocols;
    this.#hasGame = protocols.length > 0;
    this.#tell = tell;
    this.#open();
    // A phone that wakes up should not sit out the rest of a pause.
    const [hurry, { signal }] = [() => this.#socket ?? this.#open(), this.#life];
    addEventListener("online", hurry, { signal });
    addEventListener("pageshow", hurry, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || hurry(), { signal });
    // A page that is kept for Back must not keep a dead socket.
    addEventListener("pagehide", () => this.#cut(), { signal });
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  leave() {
    this.#end(NORMAL);
  }

  /** Ends it, but keeps the seat. */
  abandon() {
    this.#end(ABANDONED);
  }

  /** @param {number} code */
  #end(code) {
    this.#life.abort();
    clearInterval(this.#pulse);
    clearTimeout(this.#retry);
    this.#socket?.close(code);
    this.#socket = null;
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.#url, this.#protocols);
    this.#socket = socket;
    this.#silence = 0;

    /** @type {string | undefined} */
    let cause;
    socket.addEventListener("message", ({ data }) => {
      if (socket !== this.#socket) return;
      this.#silence = 0;
      const message = JSON.parse(data);
      cause = message.cause;
      if (message.type === "assign") this.#protocols = ["c4", `c4.token.${message.token}`];
      // One who watches is not to come back from a cut in a seat that is free by then.
      if (message.type === "watch") this.#url = this.#url.replace("watch=full", "watch=only");
      if (message.type === "assign" || message.type === "watch") {
        this.#hasGame = true;
        this.#retryMs = FIRST_RETRY_MS;
      }
      if (message.type !== "pong") this.#tell({ said: data });
    });
    socket.addEventListener("close", ({ code, reason }) => {
      if (socket !== this.#socket) return;
      // A proxy may close normally too, but only the server gives a reason.
      if ((code !== NORMAL && code !== REFUSED) || !reason) return this.#cut();
      this.abandon();
      this.#tell({ dismissed: { reason, cause } });
    });
  }

  #checkPulse() {
    if (!this.#socket) return;
    this.#silence += 1;
    if (this.#silence < PATIENCE) this.send({ type: "ping" });
    else this.#cut();
  }

  #cut() {
    this.#socket?.close(ABANDONED);
    this.#socket = null;
    if (!this.#hasGame) {
      this.abandon();
      this.#tell("unreachable");
    } else {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#open(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      this.#tell("cut");
    }
  }
}
