// The end of a game: who won, every word, and where each score came from.

/** @import { Game } from "../game.js" */
/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { standings } from "../parts/match.js";
import { nextGameButton, readiness } from "../parts/next-game.js";
import { playerPanel } from "../parts/player.js";
import { rack } from "../parts/rack.js";
import { HIDDEN, listed, signed, tr } from "../text.js";
import { championButton } from "./champion.js";

/** @param {Game} game @param {Messages["room"]} room */
export function resultsScreen(game, room) {
  const { scores, racks } = game.view;
  const ranking = game.players.sort((one, other) => scores[other] - scores[one]);
  const panels = ranking.map((player) => panel(game, player));
  const endedEarly = game.history.some(({ event }) => event === "endedearly");
  return frame("results", {
    title: verdict(game),
    urgent: true,
    note: listed(
      endedEarly && tr("The table agreed to end here"),
      racks.flat().join("").includes(HIDDEN) && tr("Yellow cards were never found."),
    ),
    body: [
      game.header.match && !room.champions && standings(room),
      h("ol.stack.racks", { "aria-label": tr("Scores") }, panels),
      button(tr("Save the record"), game.record !== "" && (() => download(game.record))),
    ],
    dock: [readiness(room), actions(room.champions ? championButton() : nextGameButton(game))],
  });
}

/** @param {Game} game */
function verdict({ view: { winners }, names, me }) {
  const winning = winners.map((player) => names[player]).join(", ");
  if (winners.length > 1) return tr("A shared win: {names}", { names: winning });
  return winners[0] === me ? tr("You win!") : tr("{name} wins!", { name: winning });
}

/** @param {Game} game @param {number} player */
function panel(game, player) {
  const { words, racks, winners } = game.view;
  const shown = words[player].flatMap((word, index) => [
    rack(game, player, word.cards, {
      mark: (slot) => racks[player][index][slot - 1] === HIDDEN && "pencilled",
    }),
    !!game.meanings[word.cards] && h("p.note.meaning", {}, game.meanings[word.cards]),
    word.insisted && h("p.bad", {}, tr("Insisted on: not in the dictionary")),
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
  const names = {
    card: tr("Cards found"),
    multiplier: tr("Multipliers"),
    last_card: tr("Last cards"),
    interrupt: tr("Interrupts"),
    survival: tr("Kept hidden"),
    activity: tr("Activity cards"),
    blank_penalty: tr("Wrong blanks"),
    wrong_interrupt: tr("Wrong interrupts"),
  };
  const scorings = game.history
    .filter((event) => event.event === "scored")
    .filter((e) => e.player === player);
  const lines = Object.entries(names).map(([source, name]) => {
    const points = scorings.reduce((sum, event) => sum + (event.source === source ? event.points : 0), 0);
    return points !== 0 && h("span", {}, `${name} `, h("b", {}, signed(points)));
  });
  return h("p.sources", {}, lines);
}

/** @param {string} record */
function download(record) {
  const href = URL.createObjectURL(new Blob([record], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: "game.probe" }).click();
}
