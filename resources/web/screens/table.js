// The table: every rack, what is happening, and the keys in our own turn.

/** @import { Game } from "../game.js" */
import { classNames, h } from "../dom.js";
import { describe, logOf } from "../log.js";
import { activityCard, faceOf, showActivity } from "../parts/activity.js";
import { aimAt, askButton, askingKeys, hintButton, hintFor, targetIn } from "../parts/asking.js";
import { buzzer } from "../parts/buzzer.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { holdToPeek, isPeeking, peekButton } from "../parts/peek.js";
import { playerPanel } from "../parts/player.js";
import { rack } from "../parts/rack.js";
import { dotted, listed, spelled, tr } from "../text.js";

/** @param {Game} game */
export function tableScreen(game) {
  const ourTurn = game.view.turn === game.me && game.view.phase !== "lay";
  const latest = logOf(game).at(-1);
  const panels = game.players.map((player) => panel(game, player));
  return frame("table", {
    title: headline(game),
    urgent: game.options.ask.length > 0,
    note: hintFor(game) ?? (latest && describe(game, latest)),
    body: [h("ul.stack.racks", { "aria-label": tr("Players") }, panels), turnNotes(game), activityCard(game)],
    dock: [
      ourTurn && askingKeys(game),
      game.me === null
        ? h("p.note", {}, tr("You are watching"))
        : actions(buzzer(game), ourTurn && hintButton(game), ourTurn ? askButton(game) : peekButton()),
    ],
  });
}

/** @param {Game} game */
function headline({ update: { away, paused, floor }, view, names, me }) {
  if (away.length) {
    return tr("Waiting for {name} to come back.", { name: away.map((player) => names[player]).join(", ") });
  }
  if (paused) return tr("The game is paused.");
  if (view.phase === "lay") return tr("Waiting for the other words to be laid…");
  if (floor?.held && floor.yours) return tr("Buzzer held");
  if (floor && !floor.held) {
    return floor.player === null
      ? tr("Someone has buzzed…")
      : tr("{name} is interrupting…", { name: names[floor.player] });
  }
  if (view.demand) return tr("A card is being turned up…");
  return view.turn === me ? tr("Your turn") : tr("{name} to play", { name: names[view.turn] });
}

/** @param {Game} game @param {number} player */
function panel(game, player) {
  const { view, options } = game;
  const own = player === game.me;
  const aimed = player === targetIn(game);
  const faces = view.racks[player].length ? view.racks[player] : [""];
  const inTurn = player === view.turn && view.phase !== "lay";
  return playerPanel(
    game,
    player,
    {
      class: classNames(aimed && "aimed", inTurn && "in-turn", own && "own"),
      note: [missesOf(view.misses[player]), own && h("span.tip", {}, tr("hold to peek"))],
      ...(own ? holdToPeek : {}),
    },
    faces.map((face, index) =>
      rack(game, player, face, { values: aimed, secret: own && isPeeking() ? game.hand[index] : undefined }),
    ),
    options.ask.length > 1 &&
      options.ask.includes(player) &&
      button("", () => aimAt(player), {
        class: "cover",
        "aria-label": tr("Ask {name}", { name: game.names[player] }),
        "aria-pressed": aimed,
      }),
  );
}

/** @param {string} cards */
function missesOf(cards) {
  const props = { role: "img", "aria-label": tr("Said no to {cards}.", { cards: spelled(cards) }) };
  return cards && h("span.misses", props, `${tr("no")}: `, h("b", {}, dotted(cards)));
}

/** This turn's activity card, and what it or the last rounds mean for it. @param {Game} game */
function turnNotes(game) {
  const { card, turn, multiplier, demand, survivor, last_turns, cards_left } = game.view;
  const face = card && faceOf(game, card, turn);
  const count = Math.max(multiplier, demand?.multiplier ?? 1);
  const ending = last_turns.length
    ? tr("Turns after this: {count}", { count: last_turns.length })
    : tr("Last turn");
  return h(
    "div.turn-notes",
    {},
    face &&
      button(
        [
          h("b", { "aria-hidden": true }, face.symbol),
          face.title,
          h("span.unseen", {}, `. ${face.text} `),
          h("span.aside", {}, tr("{count} left", { count: cards_left })),
        ],
        showActivity,
        { class: "drawn" },
      ),
    h(
      "p.accent",
      {},
      listed(count > 1 && tr("This question ×{count}", { count }), survivor !== null && ending),
    ),
  );
}
