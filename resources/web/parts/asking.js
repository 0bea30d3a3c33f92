// Our question: whom to ask and for what, with the coach's hint. Nothing is asked until it is confirmed.

/** @import { View } from "../dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Messages } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { table } from "../game.js";
import { Draft } from "../memory.js";
import { on } from "../net/inbox.js";
import { send } from "../net/session.js";
import { BLANK, tr } from "../text.js";
import { button } from "./controls.js";
import { keys } from "./keys.js";

const LONG_NAME = 8; // it gets smaller type on the button, where the letter must show too

const aim = new Draft("target", () => [table.game?.id]);
const selection = new Draft("question", () => [table.game?.id, table.game?.view.number]);
/** @type {Messages["hinted"] | null} */
let hint = null;
/** @type {Messages["glowing"] | null} */
let glow = null;

/** @param {number} player */
export function aimAt(player) {
  aim.text = String(player);
}

/** @param {number} player */
export function wasAimedAt(player) {
  return aim.text === String(player);
}

/** Whom we last chose, if they can still be asked. @param {Game} game */
export function targetIn({ options, players }) {
  const askable = players.filter((player) => options.ask.includes(player));
  return askable.find(wasAimedAt) ?? askable.at(0) ?? null;
}

/** @param {Game} game */
export function askingKeys(game) {
  const target = targetIn(game);
  const select = (/** @type {string} */ card) => {
    selection.text = card;
  };
  return keys(game.kit.letters + BLANK, {
    press: target === null ? null : select,
    refused: game.view.misses[target ?? game.view.demand?.owner ?? -1],
    selected: selection.text,
    glowing: glowIn(game),
  });
}

/** @param {Game} game */
export function askButton(game) {
  const [target, card] = [targetIn(game), selection.text];
  if (target === null || !card) return button(tr("Pick a letter"), null, { class: "primary" });
  const name = game.names[target];
  const open = { name: "{name}", letter: "{letter}" };
  const text = card === BLANK ? tr("Ask {name} for a blank", open) : tr("Ask {name} for {letter}", open);
  /** @type {Record<string, View>} */
  const values = {
    [open.name]: h("span.whom", AS_IS, game.faceOf(target), name),
    [open.letter]: h("span", AS_IS, card),
  };
  const label = h(
    "span",
    { class: name.length > LONG_NAME && "long" },
    text.split(/(\{\w+\})/).map((piece) => values[piece] ?? piece),
  );
  return button(label, () => game.play({ do: "ask", target, card }), { class: "primary" });
}

/** @param {Game} game */
export function hintButton(game) {
  const ask = game.options.hint && (() => send({ type: "coach" }));
  if (game.header.table.hints) return button(tr("Hint"), ask);
  const count = game.update.hints_left?.[0][1];
  if (count === undefined) return null;
  const allowance = h("span.allowance", { "aria-hidden": true }, String(count));
  return button([tr("Hint"), allowance, h("span.unseen", {}, tr("Hints left: {count}", { count }))], ask);
}

/** What is risked, while a blank is about to be asked for. @param {Game} game */
export function blankWarning(game) {
  if (selection.text !== BLANK || targetIn(game) === null) return null;
  return h("span.accent", { role: "status" }, game.options.about_blank);
}

/** The coach's advice, while it is about this view. @param {Game} game */
export function hintFor(game) {
  if (!hint || hint.number !== game.view.number) return null;
  const namesAWord = hint.move.do === "interrupt"; // whoever heard it could buzz first
  return h("span.good", { role: "status", class: namesAWord && "unspoken" }, hint.text);
}

on("hinted", (hinted) => {
  if (hinted.number !== table.game?.view.number) return;
  hint = hinted;
  aimAt(hint.move.target);
  if (hint.move.do === "ask") selection.text = hint.move.card;
});

/** @param {Game} game */
function glowIn(game) {
  return glow?.number === game.view.number && glow.target === targetIn(game) ? glow.cards : "";
}

/** What a junior should do next, while keys glow. @param {Game} game */
export function coachingIn(game) {
  const { coaching } = game.story;
  return coaching && glowIn(game) ? (selection.text ? coaching.to_confirm : coaching.to_pick) : null;
}

on("glowing", (glowing) => {
  glow = glowing;
  if (glow.number === table.game?.view.number && !selection.text) aimAt(glow.target);
});

on("began", () => {
  hint = glow = null;
});

/** Where only the rack that is asked is on show. @param {Game} game */
export function targetPicker(game) {
  const askable = game.players.filter((player) => game.options.ask.includes(player));
  const buttons = askable.map((player) =>
    button(game.faceOf(player), () => aimAt(player), {
      "aria-label": tr("Ask {name}", { name: game.names[player] }),
      "aria-pressed": player === targetIn(game),
    }),
  );
  return askable.length > 1 && h("div.targets", {}, buttons);
}
