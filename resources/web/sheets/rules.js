// How to play: the window's rules or a junior's, which use only headings, lists and bold type.

import { h, redraw } from "../dom.js";
import { table } from "../game.js";
import { tr } from "../text.js";
import { openSheet, scroller } from "./sheet.js";

/** By their paths. @type {Record<string, string>} */
const texts = {};

export async function openRules() {
  const path = table.room?.seats[table.room.your_seat ?? -1]?.junior ? "/junior.md" : "/rules.md";
  openSheet(tr("How to play"), () => [
    scroller(tr("Rules"), h("div.prose", {}, texts[path]?.split("\n\n").map(block))),
  ]);
  texts[path] ||= await fetch(path).then(
    (response) => response.text(),
    () => "",
  );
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
