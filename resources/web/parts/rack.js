// A rack of cards, which flip as they are turned up.

/** @import { Game } from "../game.js" */
import { AS_IS, h, unchanging } from "../dom.js";
import { dotted, HIDDEN, spelled, tr } from "../text.js";

/**
 * @typedef {object} Extras
 * @property {string} [secret] the whole rack, to show faintly on its backs
 * @property {(slot: number) => string | false} [mark] `pencilled`, `cursor` or `choice`
 * @property {boolean} [values] whether each slot's points stand under it
 */

/** @param {Game} game @param {number} owner @param {string} face @param {Extras} [extras] */
export function rack(game, owner, face, { secret, mark, values } = {}) {
  const { slot_values } = game.kit;
  const marks = slot_values.map((_, index) => mark?.(index + 1));
  return unchanging(["rack", game.badges[owner], face, secret, values, marks], () => {
    const highest = Math.max(...slot_values);
    const slots = slot_values.map((points, index) =>
      h(
        "span.slot",
        { class: marks[index] },
        index < face.length ? card(face[index], secret?.[index]) : h("span.gap"),
        values && h("span.value", { class: points === highest && "accent" }, String(points)),
      ),
    );
    const label = `${tr("Rack")}: ${spelled(secret ?? face) || tr("empty")}`;
    const props = { ...AS_IS, role: "img", "aria-label": label, "data-badge": game.badges[owner] };
    return h("div.rack", { ...props, class: values && "with-values" }, slots);
  });
}

/** @param {string} shown @param {string} [secret] */
function card(shown, secret) {
  if (shown !== HIDDEN) return h("span.card.up", { ondrawn: noteIfDealt }, dotted(shown));
  return secret ? h("span.card.peeked", {}, dotted(secret)) : h("span.card", {}, h("span.badge"));
}

/** A card that is up when its rack appears does not flip. @param {Element} card @param {boolean} isNew */
function noteIfDealt(card, isNew) {
  if (isNew) card.toggleAttribute("data-dealt", true);
}
