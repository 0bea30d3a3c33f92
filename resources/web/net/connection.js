// One connection to the host, by long polling.

/** @import { Message } from "./protocol.js" */

const POLL_PATIENCE_MS = 1700; // the host answers every poll within a second
const SEND_PATIENCE_MS = 1500;
const FRAME_PATIENCE_MS = 100;
const BREATHER_MS = 200;
const POLL_TRIES = 2;

export class Connection {
  /** @type {string | null} */
  #key = null;
  #open = true;
  #heard = 0;
  #lost;

  /**
   * @param {(messages: Message[]) => void} receive
   * @param {() => void} lost called once, unless `close` came first
   */
  constructor(receive, lost) {
    this.#lost = lost;
    this.#listen(receive);
  }

  /**
   * The host acts only once on each of a sender's numbers.
   * @param {object} message @param {string} sender @param {number} number
   * @returns {Promise<boolean>} whether the host is known to have it
   */
  async send(message, sender, number) {
    if (!this.#key) return false;
    return post(`/send/${this.#key}/${sender}/${number}`, SEND_PATIENCE_MS, JSON.stringify(message)).then(
      () => true,
      () => false,
    );
  }

  /** It is repeated until the host has it, or this connection ends. @param {object} hello */
  async introduce(hello) {
    while (this.#key && !(await this.send(hello, this.#key, 1))) await breather();
  }

  close() {
    this.#open = false;
    if (this.#key) fetch(`/close/${this.#key}`, { method: "POST", keepalive: true }).catch(() => {});
    this.#key = null;
  }

  /** @param {(messages: Message[]) => void} receive */
  async #listen(receive) {
    this.#key = await post("/connect", POLL_PATIENCE_MS).catch(() => null);
    while (this.#open && this.#key) {
      const messages = await this.#poll();
      if (!messages || !this.#open) break;
      this.#heard += messages.length;
      if (messages.length) {
        receive(messages);
        await drawn();
      }
    }
    this.#fail();
  }

  /** @returns {Promise<Message[] | null>} */
  async #poll() {
    for (let tries = 0; tries < POLL_TRIES && this.#open; tries++) {
      const text = await post(`/poll/${this.#key}/${this.#heard}`, POLL_PATIENCE_MS).catch(() => null);
      if (text) return JSON.parse(text);
    }
    return null;
  }

  #fail() {
    const unexpected = this.#open;
    this.close();
    if (unexpected) this.#lost();
  }
}

/** Before a send is tried again. */
export function breather() {
  return new Promise((resolve) => setTimeout(resolve, BREATHER_MS));
}

/** Starting the next request would hold up the frame that shows this answer. A covered page may draw none. */
function drawn() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_PATIENCE_MS);
  });
}

/**
 * @param {string} path
 * @param {number} patience for the answer to begin; a long one has ten times that to end
 * @param {string} [body]
 */
async function post(path, patience, body) {
  const request = new AbortController();
  let timer = setTimeout(() => request.abort(), patience);
  try {
    const response = await fetch(path, { method: "POST", body, cache: "no-store", signal: request.signal });
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), 10 * patience);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text;
  } finally {
    clearTimeout(timer);
  }
}
