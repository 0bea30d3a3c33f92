// A look at our own word, for as long as a finger is down.

import { redraw } from "../dom.js";
import { tr } from "../text.js";
import { button } from "./controls.js";

let peeking = false;

export function isPeeking() {
  return peeking;
}

/** @param {boolean} wanted */
function peek(wanted) {
  peeking = wanted;
  redraw();
}

export const holdToPeek = {
  onpointerdown: () => peek(true),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
};

/** A keyboard or a screen reader cannot hold, so for them it is a switch. */
export function peekButton() {
  return button(tr("Peek"), () => {}, {
    ...holdToPeek,
    "aria-pressed": peeking,
    onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && peek(!peeking),
    onblur: () => peek(false),
  });
}

// On the window, since the screen may change under the finger.
for (const type of ["pointerup", "pointercancel", "visibilitychange"])
  addEventListener(type, () => peek(false));
