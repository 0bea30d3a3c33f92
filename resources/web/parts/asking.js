// Our question: whom to ask and for what, with the coach's hint. Nothing is asked until it is confirmed.

/** @import { Game } from "../game.js" */
/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { table } from "../game.js";
import { Draft } from "../memory.js";
import { on } from "../net/inbox.js";
import { send } from "../net/session.js";
import { BLANK, tr } from "../text.js";
import { button } from "./controls.js";
import { keys } from "./keys.js";

const LONGEST_NAME = 12; // on the button, where the letter must show too

const aim = new Draft("target", () => [table.game?.id]);
const selection = new Draft("question", () => [table.game?.id, table.game?.view.number]);
/** @type {Messages["hinted"] | null} */
let hint = null;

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
  });
}

/** @param {Game} game */
export function askButton(game) {
  const [target, card] = [targetIn(game), selection.text];
  if (target === null || !card) return button(tr("Pick a letter"), null, { class: "primary" });
  const whole = Array.from(game.names[target]);
  const name = whole.length > LONGEST_NAME ? `${whole.slice(0, LONGEST_NAME - 1).join("")}…` : whole.join("");
  const text =
    card === BLANK
      ? tr("Ask {name} for a blank", { name })
      : tr("Ask {name} for {letter}", { name, letter: card });
  return button(text, () => game.play({ do: "ask", target, card }), { class: "primary" });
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
  return h("span.good", { role: "status" }, hint.text);
}

on("hinted", (hinted) => {
  if (hinted.number !== table.game?.view.number) return;
  hint = hinted;
  aimAt(hint.move.target);
  if (hint.move.do === "ask") selection.text = hint.move.card;
});

on("began", () => {
  hint = null;
});
