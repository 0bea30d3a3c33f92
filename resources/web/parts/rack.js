// A rack of cards, which flip as they are turned up.

/** @import { Game } from "../game.js" */
import { AS_IS, classNames, h, unchanging } from "../dom.js";
import { dotted, HIDDEN, spelled, tr } from "../text.js";
import { pencilled } from "./pencil.js";

/**
 * @typedef {object} Extras
 * @property {string} [secret] the whole rack as far as we know it, to show faintly on its backs
 * @property {string} [label] for a screen reader, in place of its cards
 * @property {(slot: number) => string | false} [mark] `pencilled`, `cursor` or `choice`
 * @property {boolean} [snug] whether it has only as many slots as cards, which are then larger
 * @property {boolean} [values] whether each slot's points stand under it
 */

/** @param {Game} game @param {number} owner @param {string} face @param {Extras} [extras] */
export function rack(game, owner, face, extras = {}) {
  return cards(face, game.badges[owner], game.kit.slot_values, extras);
}

/** With whatever we have pencilled into it. @param {Game} game @param {number} owner @param {number} index @param {number} [cursor] @param {boolean} [values] */
export function notedRack(game, owner, index, cursor = 0, values = false) {
  const [face, noted] = [game.view.racks[owner][index] ?? "", pencilled(game, owner, index)];
  /** @param {number} slot */
  const mark = (slot) =>
    classNames(slot === cursor && "cursor", noted[slot - 1] !== face[slot - 1] && "pencilled");
  const label =
    noted === face
      ? undefined
      : tr("{cards}. Pencilled in: {notes}", { cards: spelled(face), notes: spelled(noted) });
  return rack(game, owner, noted, { label, mark, values, snug: !!face });
}

/** @param {string} face @param {number} badge @param {number[]} slotValues @param {Extras} extras */
export function cards(face, badge, slotValues, { secret, label, mark, values, snug }) {
  const shown = snug ? slotValues.slice(0, face.length) : slotValues;
  const marks = shown.map((_, index) => mark?.(index + 1) || false);
  return unchanging(["rack", badge, face, secret, label, values, marks], () => {
    const highest = Math.max(...slotValues);
    const slots = shown.map((points, index) =>
      h(
        "span.slot",
        { class: marks[index] },
        index < face.length ? card(face[index], secret?.[index]) : h("span.gap"),
        values && h("span.value", { class: points === highest && "accent" }, String(points)),
      ),
    );
    const props = {
      ...AS_IS,
      role: "img",
      "aria-label": `${tr("Rack")}: ${label ?? (spelled(secret ?? face) || tr("empty"))}`,
      "data-badge": badge,
      "data-slots": shown.length,
    };
    return h("div.rack", { ...props, class: values && "with-values" }, slots);
  });
}

/** @param {string} shown @param {string} [secret] */
function card(shown, secret) {
  if (shown !== HIDDEN) return h("span.card.up", { ondrawn: noteIfDealt }, dotted(shown));
  return secret && secret !== HIDDEN
    ? h("span.card.peeked", {}, dotted(secret))
    : h("span.card", {}, h("span.badge"));
}

/** A card that is up when its rack appears does not flip. @param {Element} card @param {boolean} isNew */
function noteIfDealt(card, isNew) {
  if (isNew) card.toggleAttribute("data-dealt", true);
}
