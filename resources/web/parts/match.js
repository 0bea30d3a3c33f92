// How a match stands, or the tally of one rematch after another.

/** @import { Game } from "../game.js" */
/** @import { Match, Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { number, tr } from "../text.js";
import { badge } from "./controls.js";

/** Nothing outside a match. @param {Match | undefined} match */
export function roundName(match) {
  return match?.rounds ? tr("Round {number} of {count}", { number: match.round, count: match.rounds }) : "";
}

/** With this game's score so far. In the first round that would say nothing new. @param {Game} game @param {number} player */
export function runningTotal(game, player) {
  const earlier = game.seatOf(player)?.earlier;
  if (!game.header.match?.totals || earlier === undefined) return null;
  return h("span.total", {}, tr("Total {points}", { points: number(earlier + game.view.scores[player]) }));
}

/** Everyone who has played a round, the highest total first. @param {Messages["room"]} room */
export function standings(room) {
  const totals = room.match?.totals;
  if (!totals) return null;
  const rows = totals.map(({ name, points, wins }) =>
    h(
      "li",
      {},
      badgeOf(room, name) ?? h("span"),
      h("b.name", {}, name),
      h("span.aside", {}, wins > 0 && tr("Rounds won: {count}", { count: wins })),
      h("b.points", { class: points === totals[0].points && "accent" }, number(points)),
    ),
  );
  return h("section.panel.standings", {}, h("h2.caption", {}, tr("Totals")), h("ol", {}, rows));
}

/** Someone who has left has none. @param {Messages["room"]} room @param {string} name */
export function badgeOf(room, name) {
  const index = room.seats.findIndex((seat) => seat.name === name);
  return index < 0 ? null : badge(index);
}
