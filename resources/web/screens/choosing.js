// Choosing the card to turn up. It is asked even when only one matches, so that nobody can tell.

/** @import { Game } from "../game.js" */
/** @import { Offer } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { aboutBuzz, buzzer } from "../parts/buzzer.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { rack } from "../parts/rack.js";
import { chooseByHand } from "../preferences.js";
import { dotted, spelled, tr } from "../text.js";
import { racks } from "./table.js";

const MOST_LARGE_CARDS = 3;

/** @param {Game} game */
export function choosingScreen(game) {
  const { view, options } = game;
  const me = game.me ?? 0;
  const own = view.racks[me].map((face, index) => {
    /** @param {number} slot */
    const mark = (slot) =>
      options.expose.some((offer) => offer.rack === index && offer.slot === slot) && "choice";
    return rack(game, me, face, { values: true, snug: true, mark });
  });
  const offers = options.expose.map((offer) => offerButton(game, offer));
  return frame("choosing", {
    key: "play",
    title: game.story.card_is_due,
    urgent: true,
    note: offers.length > 1 ? tr("Choose which card to turn up") : tr("Tap the card to turn it up"),
    body: [
      racks(game, { stowed: true }),
      h("div.panel.aimed", {}, own),
      h("div.choices", { class: offers.length > MOST_LARGE_CARDS && "many" }, offers),
    ],
    dock: [
      aboutBuzz(game),
      actions(
        buzzer(game),
        button(tr("Always choose for me"), () => chooseByHand(false)),
      ),
    ],
  });
}

/** @param {Game} game @param {Offer} offer */
function offerButton(game, { rack, slot, place, price }) {
  const card = game.hand[rack][slot - 1];
  return button(
    [
      h("span.large-card", { ...AS_IS, role: "img", "aria-label": spelled(card) }, dotted(card)),
      h("b", {}, place),
      h("span.note", {}, price),
    ],
    () => game.play({ do: "expose", rack, slot }),
    { class: "offer" },
  );
}
