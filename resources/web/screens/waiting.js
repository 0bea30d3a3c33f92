// While there is no table to show.

/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { connect } from "../net/session.js";
import { button } from "../parts/controls.js";
import { logo } from "../parts/logo.js";
import { trouble } from "../parts/trouble.js";
import { tr } from "../text.js";

export function connectingScreen() {
  return notice("connecting", tr("Connecting…"), h("p.note", { role: "status" }, trouble()));
}

/** Two tabs would fight for the seat if each took it back unasked. */
export function replacedScreen() {
  const back = button(tr("Play here"), connect, { class: "primary" });
  return notice("replaced", tr("Your seat is open in another tab."), back);
}

/** @param {string} name @param {string} title @param {Child} content */
function notice(name, title, content) {
  return h("main.door", { key: name, "data-screen": name }, logo(), h("h1", {}, title), content);
}
