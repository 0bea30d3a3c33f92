// The end of a match: its champion, every total, and the evening's best moments.

/** @import { Game } from "../game.js" */
/** @import { MatchStory, Messages } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { button } from "../parts/controls.js";
import { frame } from "../parts/frame.js";
import { standings } from "../parts/match.js";
import { face } from "../parts/pictures.js";
import { waysOn } from "../parts/seats.js";
import { tr } from "../text.js";

const SCRAPS = 30;
const COLOURS = 6;

/** The game whose own results were asked for. */
let lookingBackAt = "";

/**
 * Nothing until a match has ended, or while its last round is looked at.
 * @param {Game} game @param {Messages["eveningstory"]} evening
 */
export function championScreen(game, evening) {
  const { match } = evening;
  if (!match?.champion || lookingBackAt === game.id) return null;
  const lookBack = () => {
    lookingBackAt = game.id;
  };
  const emblems = match.totals.map((total) => total.leads && face(total.badge, total.face));
  return frame("champion", {
    title: match.champion,
    urgent: true,
    body: [h("div.emblems", {}, emblems), standings(match), match.highlights.map(highlight), confetti()],
    dock: waysOn(evening, button(tr("Last round"), lookBack)),
  });
}

/** Back from the last round's results. */
export function championButton() {
  return button(tr("Totals"), () => {
    lookingBackAt = "";
  });
}

/** @param {MatchStory["highlights"][number]} highlight */
function highlight({ title, word, note }) {
  const cards = Array.from(word, (letter) => h("span", {}, letter));
  return h(
    "section.panel.feat",
    {},
    h("h2.caption", {}, title),
    h("div.word", { ...AS_IS, role: "img", "aria-label": word }, cards),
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
