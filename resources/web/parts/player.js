// One player's panel: who they are, their score, and whatever a screen puts under that.

/** @import { Child, Props } from "../dom.js" */
/** @import { Game } from "../game.js" */
import { AS_IS, h } from "../dom.js";
import { number, tr } from "../text.js";

/** @param {Game} game @param {number} player @param {Props & { note?: Child, total?: Child }} props @param {Child[]} contents */
export function playerPanel(game, player, { note, total, ...props }, ...contents) {
  const score = game.view.scores[player];
  const { events, catching_up } = game.update;
  const scored = !catching_up && events.some((event) => event.event === "scored" && event.player === player);
  return h(
    "li.panel.player",
    props,
    h(
      "div.who",
      {},
      game.faceOf(player),
      h("h2", AS_IS, game.names[player]),
      player === game.me && h("span.you", {}, tr("You")), // beside the name, since someone may be called that
      h("span.aside", {}, note),
      total,
      h("b.score", { key: score, class: scored && "changed" }, number(score)),
    ),
    ...contents,
  );
}
