// The end of a game: who won, every word, and where each score came from.

/** @import { Game } from "../game.js" */
/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { table } from "../game.js";
import { frame } from "../parts/frame.js";
import { standings } from "../parts/match.js";
import { meaning } from "../parts/pictures.js";
import { playerPanel } from "../parts/player.js";
import { rack } from "../parts/rack.js";
import { waysOn } from "../parts/seats.js";
import { HIDDEN, signed, tr } from "../text.js";
import { championButton } from "./champion.js";

/** @param {Game} game @param {Messages["eveningstory"]} evening */
export function resultsScreen(game, evening) {
  const [{ scores }, { results }, { match }] = [game.view, game.story, evening];
  const ranking = game.players.sort((one, other) => scores[other] - scores[one]);
  const panels = ranking.map((player) => panel(game, player));
  return frame("results", {
    title: results?.verdict,
    urgent: true,
    body: [
      !table.room?.stage && h("p.note", {}, game.news),
      game.header.match && match && !match.champion && standings(match),
      h("ol.stack.racks", { "aria-label": tr("Scores") }, panels),
      h("p.aside", {}, results?.unfound),
    ],
    dock: match?.champion ? [h("div.actions", {}, championButton())] : waysOn(evening),
  });
}

/** @param {Game} game @param {number} player */
function panel(game, player) {
  const { words, racks, winners } = game.view;
  const shown = words[player].flatMap((word, index) => [
    rack(game, player, word.cards, {
      snug: true,
      mark: (slot) => racks[player][index][slot - 1] === HIDDEN && "pencilled",
    }),
    meaning(game.meanings[word.cards], game.pictures[word.cards]),
    word.insisted && h("p.bad", {}, game.story.results?.insisted),
  ]);
  return playerPanel(
    game,
    player,
    { class: winners.includes(player) && "aimed" },
    shown,
    sources(game, player),
  );
}

/** @param {Game} game @param {number} player */
function sources(game, player) {
  const earned = game.story.results?.sources[player] ?? [];
  const lines = earned.map(([name, points]) => h("span", {}, `${name} `, h("b", {}, signed(points))));
  return h("p.sources", {}, lines);
}
