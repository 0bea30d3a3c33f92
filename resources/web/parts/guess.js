// Fits what an interrupter types to the cards that are face up, as the window does.

import { BLANK, HIDDEN } from "../text.js";

/**
 * Some people type only the missing cards and some the whole word, so both are understood.
 * @param {string} face @param {string} typed @param {boolean} namesBlanks
 * @returns {{ guess: string, fits: boolean }} the rack with the typed cards in its hidden slots
 */
export function fillIn(face, typed, namesBlanks) {
  const room = face.split(HIDDEN).length - 1;
  const whole = !(namesBlanks && typed.length === room) && asWholeWord(face, typed, namesBlanks);
  if (whole) return { guess: whole, fits: true };
  const remaining = Array.from(typed);
  return { guess: face.replaceAll(HIDDEN, () => remaining.shift() ?? HIDDEN), fits: typed.length <= room };
}

/**
 * The rack if what was typed is its word, where the face-up cards leave that only one place.
 * @param {string} face @param {string} typed
 */
export function withItsBlanks(face, typed) {
  const word = typed.replace(/^\.+|\.+$/g, "");
  const racks = Array.from({ length: face.length - word.length + 1 }, (_, before) =>
    (BLANK.repeat(before) + word).padEnd(face.length, BLANK),
  );
  const fitting = racks.filter((rack) => agrees(face, rack));
  return word && fitting.length === 1 ? fitting[0] : null;
}

/** @param {string} face @param {string} cards */
function agrees(face, cards) {
  return Array.from(cards).every((card, slot) => [HIDDEN, card].includes(face[slot]));
}

/** @param {string} face @param {string} typed @param {boolean} namesBlanks */
function asWholeWord(face, typed, namesBlanks) {
  const slots = Array.from(face);
  /** @param {number} start */
  const coversEveryLetter = (start) =>
    slots.every((card, slot) => card === BLANK || card === HIDDEN || typed[slot - start]);
  // The word alone may lie anywhere that accounts for every face-up letter.
  const anywhere = namesBlanks ? [] : Array.from(slots.keys()).filter(coversEveryLetter);
  const starts = [...anywhere, 0, slots.findIndex((card) => card !== BLANK)];
  const start = starts.find((slot) => agrees(face.slice(slot), typed));
  if (start === undefined) return behindBlanks(face, typed);
  return face.slice(0, start) + typed + face.slice(start + typed.length);
}

/**
 * A word that is still being typed, and agrees with the face-up letters only if blanks come first.
 * @param {string} face @param {string} typed
 */
function behindBlanks(face, typed) {
  const [room, firstLetter] = [face.split(HIDDEN).length - 1, face.search(/[^.?]/)];
  const finished = typed.length === room || (typed.length > room && withItsBlanks(face, typed));
  if (finished || typed.startsWith(BLANK)) return null;
  for (let start = 1; start <= firstLetter; start++) {
    if (agrees(face.slice(start), typed))
      return BLANK.repeat(start) + typed + face.slice(start + typed.length);
  }
  return null;
}
