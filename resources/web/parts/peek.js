// A look at our own word: while a finger is on its rack, or while Peek is switched on.

/** @import { Child, Props } from "../dom.js" */
import { h, redraw } from "../dom.js";
import { on } from "../net/inbox.js";
import { tr } from "../text.js";
import { button } from "./controls.js";

/** @typedef {"off" | "held" | "on"} Peeking */

/** @type {Peeking} */
let peeking = "off";

export function isPeeking() {
  return peeking !== "off";
}

/** @param {Peeking} wanted */
function peek(wanted) {
  if (wanted !== peeking) redraw();
  peeking = wanted;
}

/** @param {Child} [label] @param {Props} [props] */
export function peekButton(label = tr("Peek"), props = {}) {
  return button(label, () => peek(isPeeking() ? "off" : "on"), { "aria-pressed": isPeeking(), ...props });
}

/** Unseen over our rack. A finger meets the upper layer. A keyboard or a screen reader, which cannot hold, gets the switch. */
export function peekCover() {
  return [
    peekButton("", { class: "cover", "aria-label": tr("Peek") }),
    h("div.cover", {
      onpointerdown: () => peek("held"),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    }),
  ];
}

// On the window, since the screen may change under the finger.
for (const type of ["pointerup", "pointercancel"])
  addEventListener(type, () => peeking === "held" && peek("off"));
addEventListener("visibilitychange", () => peek("off"));
on("began", () => peek("off"));
