// A junior hides a word by tapping its picture.

/** @import { Game } from "../game.js" */
/** @import { Messages } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { onUpdate } from "../game.js";
import { on } from "../net/inbox.js";
import { send } from "../net/session.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { picture } from "../parts/pictures.js";
import { tr } from "../text.js";

const FEWEST = 2;

/** @type {Messages["pictures"]["words"]} */
let offered = [];
let chosen = -1;
let typing = false;
let racksLaid = -1;

/** Nothing for a grown-up, or for a junior who would rather type. @param {Game} game */
export function pickingScreen(game) {
  if (!game.kit.junior || typing) return null;
  const [word, , cards] = offered[chosen] ?? [];
  const tiles = offered.map(([name, emoji], index) =>
    button([picture(emoji), h("b", AS_IS, name)], () => (chosen = index), {
      "aria-pressed": index === chosen,
    }),
  );
  return frame("picking", {
    title: tr("Pick a secret word"),
    body: [h("div.tiles", {}, tiles)],
    dock: [
      h(
        "div.actions.even",
        {},
        button(tr("Type my own"), () => (typing = true)),
        button(tr("Other pictures"), deal),
      ),
      actions(
        button(
          word ? tr("Hide {word}", { word }) : tr("Tap a picture"),
          !!word && (() => game.play({ do: "lay", cards, insisted: false })),
          { class: "primary" },
        ),
      ),
    ],
  });
}

/** The way back from typing, if there are pictures to go back to. */
export function picturesButton() {
  return offered.length < FEWEST ? null : button(tr("Pictures"), () => (typing = false));
}

function deal() {
  send({ type: "showpictures" });
}

on("pictures", ({ words }) => {
  [offered, chosen, typing] = [words, -1, typing || words.length < FEWEST];
});

onUpdate(({ kit, options, hand, update }) => {
  if (!options.lay) [offered, typing, racksLaid] = [[], false, -1];
  else if (kit.junior && (racksLaid !== hand.length || (update.catching_up && !offered.length))) {
    [offered, racksLaid] = [[], hand.length];
    deal();
  }
});
