// How a match stands, or the tally of one rematch after another.

/** @import { Game } from "../game.js" */
/** @import { MatchStory } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { number, tr } from "../text.js";
import { face } from "./pictures.js";

/** With this game's score so far. In the first round that would say nothing new. @param {Game} game @param {number} player */
export function runningTotal(game, player) {
  const earlier = game.seatOf(player)?.earlier;
  if (!game.header.match?.totals || earlier === undefined) return null;
  return h("span.total", {}, tr("Total {points}", { points: number(earlier + game.view.scores[player]) }));
}

/** Everyone who has played a round, the highest total first. @param {MatchStory} match */
export function standings({ totals }) {
  const rows = totals.map((total) =>
    h(
      "li",
      {},
      face(total.badge, total.face),
      h("b.name", AS_IS, total.name),
      h("span.aside", {}, total.wins),
      h("b.points", { class: total.leads && "accent" }, number(total.points)),
    ),
  );
  return h("section.panel.standings", {}, h("h2.caption", {}, tr("Totals")), h("ol", {}, rows));
}
