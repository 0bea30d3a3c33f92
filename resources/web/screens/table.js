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
  coachingIn,
  hintButton,
  hintFor,
  targetIn,
  targetPicker,
} from "../parts/asking.js";
import { aboutBuzz, buzzer } from "../parts/buzzer.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { runningTotal } from "../parts/match.js";
import { isPeeking, peekButton, peekCover } from "../parts/peek.js";
import { playerPanel } from "../parts/player.js";
import { notedRack, rack } from "../parts/rack.js";
import { reactionButtons } from "../parts/reactions.js";
import { dotted, HIDDEN, spelled, tr } from "../text.js";
import { startPencilling } from "./pencilling.js";

/** @param {Game} game */
export function tableScreen(game) {
  const { situation, stakes, tip, questions } = game.story;
  const [target, staged] = [targetIn(game), !!table.room?.stage];
  // Without a stage the keys stay through our whole turn, so that nothing jumps while a card is chosen.
  const asking = staged ? target !== null : game.view.turn === game.me && game.view.phase !== "lay";
  const pastime =
    game.me !== null && !asking && game.view.phase !== "lay" && tr("Tap a rack to pencil in letters.");
  const [hint, coaching] = [hintFor(game), coachingIn(game)];
  const news = staged ? pastime : game.news;
  return frame("table", {
    key: "play",
    title: target === null ? situation.headline : questions[target],
    urgent: target !== null,
    note: [
      stakes && h("b.accent.stakes", {}, stakes),
      hint ?? blankWarning(game) ?? news,
      !hint && coaching && h("b.coaching", {}, coaching),
    ],
    body: [
      racks(game, { only: staged ? target : null }),
      !staged && [
        tip && h("p.tip-line", {}, tip),
        pastime && h("p.aside", {}, pastime),
        activityButton(game),
        activityCard(game),
      ],
    ],
    dock: [
      asking ? askingKeys(game) : reactionButtons(),
      aboutBuzz(game),
      game.me === null
        ? onlooker()
        : actions(buzzer(game), asking && hintButton(game), asking ? askButton(game) : peekButton()),
    ],
  });
}

/**
 * During a choice or a guess they are `stowed`, not taken down, so that they come back at once and cards flip.
 * @param {Game} game @param {{ stowed?: boolean, only?: number | null }} [shown]
 */
export function racks(game, { stowed = false, only = null } = {}) {
  const panels = game.players.map((player) => (only ?? player) === player && panel(game, player));
  return h(
    "div",
    { class: classNames(stowed && "stowed", only !== null && "lone") },
    only !== null && targetPicker(game),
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
      own
        ? rack(game, player, face, { snug: !!face, secret: isPeeking() ? game.hand[index] : undefined })
        : h("div.workable", {}, notedRack(game, player, index, 0, aimed), pencilButton(game, player, index)),
    ),
    own && peekCover(),
    options.ask.length > 1 &&
      !table.room?.stage &&
      options.ask.includes(player) &&
      button("", () => aimAt(player), {
        class: "cover",
        "aria-label": tr("Ask {name}", { name: game.names[player] }),
        "aria-pressed": aimed,
      }),
  );
}

/** @param {Game} game @param {number} owner @param {number} index */
function pencilButton(game, owner, index) {
  const idle = game.me !== null && !game.options.ask.length && game.view.phase !== "lay";
  const label = tr("Pencil into the rack of {name}", { name: game.names[owner] });
  return (
    idle &&
    game.view.racks[owner][index].includes(HIDDEN) &&
    button("", () => startPencilling(owner, index), { class: "cover", "aria-label": label })
  );
}

/** @param {Game} game @param {number} player */
function presenceOf(game, player) {
  if (game.seatOf(player)?.stand_in) return h("span", {}, tr("Computer"));
  return game.header.rules.juniors.includes(player) && h("span", {}, tr("Junior, with help"));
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
