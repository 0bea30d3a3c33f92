// The end of a match: its champion, every total, and the evening's best moments.

/** @import { Game } from "../game.js" */
/** @import { Feat, Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { badgeOf, standings } from "../parts/match.js";
import { nextGameButton, readiness } from "../parts/next-game.js";
import { tr } from "../text.js";

const SCRAPS = 30;
const COLOURS = 6;

/** The game whose own results were asked for. */
let lookingBackAt = "";

/** Nothing until a match has ended, or while its last round is looked at. @param {Game} game @param {Messages["room"]} room */
export function championScreen(game, room) {
  const { champions, match } = room;
  if (!champions || !match || lookingBackAt === game.id) return null;
  const { toughest, best_interrupt: best } = match;
  const names = champions.join(", ");
  const lookBack = () => {
    lookingBackAt = game.id;
  };
  return frame("champion", {
    title: champions[1]
      ? tr("Champions: {names}", { names })
      : tr("{name} is the champion!", { name: names }),
    urgent: true,
    body: [
      h(
        "div.emblems",
        {},
        champions.map((name) => badgeOf(room, name)),
      ),
      standings(room),
      toughest &&
        feat(
          tr("Toughest word"),
          toughest,
          tr("Hidden by {name}. Misses: {count}", { name: toughest.name, count: toughest.amount }),
        ),
      best &&
        feat(
          tr("Best interrupt"),
          best,
          tr("Named by {name}, for {points} points", { name: best.name, points: best.amount }),
        ),
      confetti(),
    ],
    dock: [readiness(room), actions(button(tr("Last round"), lookBack), nextGameButton(game))],
  });
}

/** Back from the last round's results. */
export function championButton() {
  return button(tr("Totals"), () => {
    lookingBackAt = "";
  });
}

/** @param {string} title @param {Feat} feat @param {string} note */
function feat(title, { word }, note) {
  const cards = Array.from(word, (letter) => h("span", {}, letter));
  return h(
    "section.panel.feat",
    {},
    h("h2.caption", {}, title),
    h("div.word", { role: "img", "aria-label": word }, cards),
    h("p.aside", {}, note),
  );
}

function confetti() {
  /** The security policy allows no `style` attribute. @param {HTMLElement} scrap @param {boolean} isNew */
  function scatter(scrap, isNew) {
    for (const name of isNew ? ["--across", "--late", "--spin"] : []) {
      scrap.style.setProperty(name, String(Math.random()));
    }
  }
  const scraps = Array.from({ length: SCRAPS }, (_, index) =>
    h("span.badge", { "data-badge": index % COLOURS, ondrawn: scatter }),
  );
  return h("div.confetti", {}, scraps);
}
