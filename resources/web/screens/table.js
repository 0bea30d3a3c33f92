// The table: every rack, what is happening, and the keys in our own turn.

/** @import { Game } from "../game.js" */
import { AS_IS, classNames, h } from "../dom.js";
import { table } from "../game.js";
import { actionRow } from "../parts/actions.js";
import { activityButton, activityCard } from "../parts/activity.js";
import {
  aimAt,
  askButton,
  askingKeys,
  blankWarning,
  hintButton,
  hintFor,
  targetIn,
} from "../parts/asking.js";
import { aboutBuzz, buzzer } from "../parts/buzzer.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { runningTotal } from "../parts/match.js";
import { isPeeking, peekButton, peekCover } from "../parts/peek.js";
import { playerPanel } from "../parts/player.js";
import { rack } from "../parts/rack.js";
import { dotted, spelled, tr } from "../text.js";

/** @param {Game} game */
export function tableScreen(game) {
  const ourTurn = game.view.turn === game.me && game.view.phase !== "lay";
  const { situation, stakes } = game.story;
  return frame("table", {
    key: "play",
    title: situation.headline,
    urgent: game.options.ask.length > 0,
    note: [stakes && h("b.accent.stakes", {}, stakes), hintFor(game) ?? blankWarning(game) ?? game.news],
    body: [racks(game), activityButton(game), activityCard(game)],
    dock: [
      ourTurn && askingKeys(game),
      aboutBuzz(game),
      game.me === null
        ? onlooker()
        : actions(buzzer(game), ourTurn && hintButton(game), ourTurn ? askButton(game) : peekButton()),
    ],
  });
}

/**
 * During a choice or a guess they are `stowed`, not taken down, so that they come back at once and cards flip.
 * @param {Game} game
 */
export function racks(game, { stowed = false } = {}) {
  const panels = game.players.map((player) => panel(game, player));
  return h(
    "div",
    { class: stowed && "stowed" },
    h("ul.stack.racks", { "aria-label": tr("Players") }, panels),
  );
}

/** A spectator, or someone for whom the computer plays. */
function onlooker() {
  const { evening } = table;
  return (
    evening && [
      h("p.note", {}, evening.watching || evening.status),
      actionRow(evening.onward ? [evening.onward] : []),
    ]
  );
}

/** @param {Game} game @param {number} player */
function panel(game, player) {
  const { view, options } = game;
  const own = player === game.me;
  const aimed = player === targetIn(game);
  const faces = view.racks[player].length ? view.racks[player] : [""];
  const awaited = game.story.situation.awaited.includes(player);
  return playerPanel(
    game,
    player,
    {
      class: classNames(aimed && "aimed", awaited && "awaited", own && "own"),
      note: [
        missesOf(view.misses[player]),
        presenceOf(game, player),
        own && h("span.tip", {}, tr("hold to peek")),
      ],
      total: runningTotal(game, player),
      ondrawn: followPlay(game, player),
    },
    faces.map((face, index) =>
      rack(game, player, face, { values: aimed, secret: own && isPeeking() ? game.hand[index] : undefined }),
    ),
    own && peekCover(),
    options.ask.length > 1 &&
      options.ask.includes(player) &&
      button("", () => aimAt(player), {
        class: "cover",
        "aria-label": tr("Ask {name}", { name: game.names[player] }),
        "aria-pressed": aimed,
      }),
  );
}

/** @param {Game} game @param {number} player */
function presenceOf(game, player) {
  if (game.seatOf(player)?.stand_in) return h("span", {}, tr("Computer"));
  return game.header.rules.juniors.includes(player) && h("span", {}, tr("Junior"));
}

/** @param {string} cards */
function missesOf(cards) {
  const props = { role: "img", "aria-label": tr("Said no to {cards}.", { cards: spelled(cards) }) };
  return cards && h("span.misses", props, `${tr("no")}: `, h("b", AS_IS, dotted(cards)));
}

let inView = "";

/** Where the racks do not all fit, the one being asked comes into view. @param {Game} game @param {number} player */
function followPlay(game, player) {
  const occasion = `${game.view.number} ${player}`;
  const busy = player === (targetIn(game) ?? game.view.demand?.owner);
  return (/** @type {Element} */ element) => {
    if (!busy || occasion === inView) return;
    inView = occasion;
    requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
  };
}
