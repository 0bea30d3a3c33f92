// Carries messages to the host in order and once each, over as many connections as that takes.

/** @import { Connection } from "./connection.js" */
import { breather } from "./connection.js";

/** @typedef {{ type: string } & Record<string, unknown>} Outgoing */

const PATIENCE_MS = 10_000; // any later, and a tap would come as a surprise

export class Outbox {
  /** Null until the host has let us in. @type {Connection | null} */
  connection = null;
  /** @type {{ message: Outgoing, number: number, due: number, lost: () => void }[]} */
  #waiting = [];
  #count = 0;
  #busy = false;
  #sender;
  #stalled;

  /** @param {string} sender unique to this page @param {() => void} stalled called after giving up */
  constructor(sender, stalled) {
    this.#sender = sender;
    this.#stalled = stalled;
  }

  /** @param {Outgoing} message @param {() => void} lost */
  add(message, lost) {
    // Only the latest draft needs a check, and a burst of them would pass the host's rate.
    if (message.type === "check") this.#waiting = this.#waiting.filter((old) => old.message.type !== "check");
    this.#waiting.push({ message, number: ++this.#count, due: Date.now() + PATIENCE_MS, lost });
    if (!this.#busy) this.#carry();
  }

  /** The latest first, so that drafts can be put back in front of each other. */
  giveUp() {
    for (const { lost } of this.#waiting.splice(0).reverse()) lost();
  }

  async #carry() {
    this.#busy = true;
    while (this.#waiting.length) {
      const [next] = this.#waiting;
      if (Date.now() > next.due) {
        this.giveUp();
        this.#stalled();
      } else if (await this.connection?.send(next.message, this.#sender, next.number)) {
        this.#waiting = this.#waiting.filter((other) => other !== next);
      } else await breather();
    }
    this.#busy = false;
  }
}
