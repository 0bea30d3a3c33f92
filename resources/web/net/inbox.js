// Hands each message from the host to the modules that care about it.

/** @import { Message, Messages } from "./protocol.js" */

const inbox = new EventTarget();

/**
 * @template {keyof Messages} Type
 * @param {Type} type
 * @param {(message: Messages[Type]) => void} listener
 */
export function on(type, listener) {
  inbox.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {Message} message */
export function deliver(message) {
  inbox.dispatchEvent(new CustomEvent(message.type, { detail: message }));
}
