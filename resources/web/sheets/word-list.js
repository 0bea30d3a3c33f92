// Picking a word, at a table where a list is the only source.

/** @import { Game } from "../game.js" */
import { AS_IS, h } from "../dom.js";
import { button } from "../parts/controls.js";
import { tr } from "../text.js";
import { closeSheet, openSheet, scroller } from "./sheet.js";

const MOST_SHOWN = 300;

/** @param {Game} game @param {string} typed narrows the list, if any word begins so @param {(word: string) => void} use */
export function openWordList(game, typed, use) {
  const all = game.header.table.words.split(" ").sort();
  const matching = all.filter((word) => word.startsWith(typed) && word !== typed);
  const words = matching.length ? matching : all;
  const buttons = words.slice(0, MOST_SHOWN).map((word) =>
    button(word, () => {
      closeSheet();
      use(word);
    }),
  );
  const more = words.length > MOST_SHOWN && h("p.note", {}, tr("Type a word’s first letters to see others."));
  openSheet(tr("Pick from the list"), () => [more, scroller(tr("Words"), h("div.offers", AS_IS, buttons))]);
}
