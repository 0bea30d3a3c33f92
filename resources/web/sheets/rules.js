// How to play: the same text as the window's, which uses only headings, lists and bold type.

import { h, redraw } from "../dom.js";
import { tr } from "../text.js";
import { openSheet, scroller } from "./sheet.js";

let text = "";

export async function openRules() {
  openSheet(tr("How to play"), () => [
    scroller(tr("Rules"), h("div.prose", {}, text.split("\n\n").map(block))),
  ]);
  text ||= await fetch("/rules.md").then(
    (response) => response.text(),
    () => "",
  );
  text = text.replaceAll("\r", "");
  redraw();
}

/** @param {string} source */
function block(source) {
  if (source.startsWith("## ")) return h("h3", {}, source.slice("## ".length));
  if (!source.startsWith("- ")) return h("p", {}, spans(source));
  const items = source.split(/^- /m).slice(1);
  return h("ul", {}, ...items.map((item) => h("li", {}, spans(item))));
}

/** @param {string} source */
function spans(source) {
  return source.split("**").map((piece, index) => (index % 2 ? h("b", {}, piece) : piece));
}
