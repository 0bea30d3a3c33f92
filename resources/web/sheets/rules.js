// How to play: four pictures, and a tap further the window's rules or a junior's, which use only headings, lists and bold type.
/** @import { Lesson } from "../net/protocol.js" */

import { h, redraw } from "../dom.js";
import { extras } from "../extras.js";
import { table } from "../game.js";
import { button } from "../parts/controls.js";
import { cards } from "../parts/rack.js";
import { tr } from "../text.js";
import { openSheet, scroller } from "./sheet.js";

/** By their paths. @type {Record<string, string>} */
const texts = {};

export function openHowToPlay() {
  openSheet(tr("How to play"), () => [
    scroller(tr("How to play"), h("ol.lessons", {}, extras.how_to_play.map(lesson))),
    button(tr("All the rules"), openRules),
  ]);
}

/** @param {Lesson} lesson @param {number} order */
function lesson({ title, text, before, after, call }, order) {
  const rack = cards(
    order ? after : before,
    order % 2,
    Array.from(after, () => 0),
    { snug: true },
  );
  return h(
    "li.panel",
    {},
    h("h3", {}, title),
    h("p.aside", {}, text),
    rack,
    h("b.call", { class: before === after && "no" }, call),
  );
}

async function openRules() {
  const path = table.room?.seats[table.room.your_seat ?? -1]?.junior ? "/junior.md" : "/rules.md";
  openSheet(tr("Rules"), () => [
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
