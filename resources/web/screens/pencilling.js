// Working on someone's word while the others play.
/** @import { Game } from "../game.js" */

import { AS_IS, h } from "../dom.js";
import { onUpdate } from "../game.js";
import { aimAt } from "../parts/asking.js";
import { buzzer } from "../parts/buzzer.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { keys } from "../parts/keys.js";
import { pencil, pencilled } from "../parts/pencil.js";
import { notedRack } from "../parts/rack.js";
import { BLANK, HIDDEN, spelled, tr } from "../text.js";

/** @type {{ owner: number, rack: number, slot: number } | null} */
let place = null;

/** @param {number} owner @param {number} rack */
export function startPencilling(owner, rack) {
  place = { owner, rack, slot: -1 };
  aimAt(owner);
}

/** Nothing unless a rack is being worked on. @param {Game} game */
export function pencillingScreen(game) {
  const at = place;
  const face = at ? game.view.racks[at.owner][at.rack] : "";
  const open = Array.from(face).flatMap((card, slot) => (card === HIDDEN ? [slot] : []));
  if (!at || !open.length) return null;
  const noted = pencilled(game, at.owner, at.rack);
  if (!open.includes(at.slot)) at.slot = open.find((slot) => noted[slot] === HIDDEN) ?? open[0];
  /** @param {number} by */
  const step = (by) => {
    at.slot = open[Math.max(0, Math.min(open.length - 1, open.indexOf(at.slot) + by))];
  };
  /** @param {string} card */
  const write = (card) => {
    if (card === HIDDEN && noted[at.slot] === HIDDEN) step(-1);
    pencil(game, at.owner, at.rack, at.slot, card);
    if (card !== HIDDEN) step(1);
  };
  const done = () => {
    place = null;
  };
  return frame("pencilling", {
    title: tr("Pencil in what you think"),
    note: tr("Only you can see it."),
    body: [
      h(
        "div.panel.lone",
        {},
        h("div.who", {}, game.faceOf(at.owner), h("h2", AS_IS, game.names[at.owner])),
        notedRack(game, at.owner, at.rack, at.slot + 1),
      ),
      h(
        "p.unseen",
        { role: "status" },
        tr("Card {number}: {card}", { number: at.slot + 1, card: spelled(noted[at.slot]) }),
      ),
      h(
        "div.actions.even.arrows",
        {},
        button("‹", () => step(-1), { "aria-label": tr("The card before"), "data-key": "ARROWLEFT" }),
        button("›", () => step(1), { "aria-label": tr("The next card"), "data-key": "ARROWRIGHT" }),
      ),
    ],
    dock: [
      keys(game.kit.letters + BLANK, {
        press: write,
        erase: () => write(HIDDEN),
        refused: game.view.misses[at.owner],
      }),
      actions(buzzer(game), button(tr("Done"), done, { class: "primary" })),
    ],
  });
}

onUpdate(({ options, update }) => {
  if (update.catching_up || options.ask.length || options.interrupt.length) place = null;
});
