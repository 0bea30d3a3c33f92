// Letters pencilled into the others' racks. They never leave this phone.
/** @import { Game } from "../game.js" */

import { Draft } from "../memory.js";
import { HIDDEN } from "../text.js";
import { fillIn } from "./guess.js";

/** @param {Game} game @param {number} owner @param {number} rack */
function notes(game, owner, rack) {
  return new Draft(`pencil ${owner} ${rack}`, () => [game.id]);
}

/** The rack with our notes in its hidden slots. @param {Game} game @param {number} owner @param {number} rack */
export function pencilled(game, owner, rack) {
  const { text } = notes(game, owner, rack);
  return Array.from(game.view.racks[owner][rack] ?? "", (card, slot) =>
    card === HIDDEN ? (text[slot] ?? HIDDEN) : card,
  ).join("");
}

/** @param {Game} game @param {number} owner @param {number} rack @param {number} slot from 0 @param {string} card */
export function pencil(game, owner, rack, slot, card) {
  const old = pencilled(game, owner, rack);
  notes(game, owner, rack).text = old.slice(0, slot) + card + old.slice(slot + 1);
}

/**
 * What a guess can start from: our notes up to their first gap, if typing those would put them where they are.
 * @param {Game} game @param {number} owner @param {number} rack
 */
export function headStart(game, owner, rack) {
  const [start] = pencilled(game, owner, rack).split(HIDDEN);
  const face = game.view.racks[owner][rack];
  const { guess } = fillIn(face, start, game.kit.rules.interrupt_names_blanks);
  return guess !== face && guess === start + face.slice(start.length) ? start : "";
}
