// A dialog that rises over the screen. One is open at a time, and the game goes on under it.

/** @import { Child } from "../dom.js" */
import { h, redraw } from "../dom.js";
import { on } from "../net/inbox.js";
import { session } from "../net/session.js";
import { button } from "../parts/controls.js";
import { tr } from "../text.js";

/** @type {{ title: string, describe: () => Child[] } | null} */
let current = null;
let goingBack = false;

/** @param {string} title @param {() => Child[]} describe */
export function openSheet(title, describe) {
  current = { title, describe };
}

export function closeSheet() {
  document.querySelector("dialog")?.close(); // which gives the focus back
  current = null;
}

/** @param {Child} notices those of the screen, which it hides */
export function sheetWith(notices) {
  keepHistoryInStep();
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
      notices,
      ...current.describe(),
    ),
  );
}

/** The part of a sheet that scrolls. @param {string} label @param {Child[]} contents */
export function scroller(label, ...contents) {
  return h("div.scroller", { key: label, tabindex: 0, role: "region", "aria-label": label }, ...contents);
}

/** An open sheet is a step in the browser's history, so that Back closes it and stays on the page. */
function keepHistoryInStep() {
  if (goingBack || !!current === (history.state === "sheet")) return;
  goingBack = !current;
  if (current) history.pushState("sheet", "");
  else history.back();
}

addEventListener("popstate", () => {
  if (!goingBack) closeSheet();
  goingBack = false;
  redraw();
});

on("bye", () => session.ticket || closeSheet());
