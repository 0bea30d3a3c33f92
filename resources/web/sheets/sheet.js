// A dialog that rises over the screen. One is open at a time, and the game goes on under it.

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { tr } from "../text.js";

/** @type {{ title: string, describe: () => Child[] } | null} */
let current = null;

/** @param {string} title @param {() => Child[]} describe */
export function openSheet(title, describe) {
  current = { title, describe };
}

export function closeSheet() {
  document.querySelector("dialog")?.close(); // which gives the focus back
  current = null;
}

export function sheet() {
  if (!current) return null;
  return h(
    "dialog.sheet",
    {
      key: current,
      "aria-label": current.title,
      ondrawn: (/** @type {HTMLDialogElement} */ dialog, /** @type {boolean} */ isNew) =>
        isNew && dialog.showModal(),
      oncancel: closeSheet,
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet(),
    },
    h(
      "div.sheet-page",
      {},
      h("div.sheet-head", {}, h("h2", {}, current.title), button(tr("Close"), closeSheet)),
      ...current.describe(),
    ),
  );
}

/** The part of a sheet that scrolls. @param {string} label @param {Child[]} contents */
export function scroller(label, ...contents) {
  return h("div.scroller", { key: label, tabindex: 0, role: "region", "aria-label": label }, ...contents);
}
