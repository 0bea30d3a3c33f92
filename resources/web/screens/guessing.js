// We have buzzed: filling in a rack against the clock if there is one.

/** @import { Game } from "../game.js" */
/** @import { Messages, Stake } from "../net/protocol.js" */
import { AS_IS, h, redraw } from "../dom.js";
import { table } from "../game.js";
import { Draft } from "../memory.js";
import { on } from "../net/inbox.js";
import { send } from "../net/session.js";
import { wasAimedAt } from "../parts/asking.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { fillIn, withItsBlanks } from "../parts/guess.js";
import { keys } from "../parts/keys.js";
import { headStart, pencilled } from "../parts/pencil.js";
import { rack } from "../parts/rack.js";
import { BLANK, dotted, HIDDEN, spelled, tr } from "../text.js";
import { racks } from "./table.js";

const MOST_NAMES = 3; // of more racks, only the chosen one has room for its name
const READING_MS = 500; // a doubled tap must not answer a question that has only just appeared

const occasion = () => [table.game?.id, table.game?.view.number];
const chosenRack = new Draft("rack", occasion);
const filling = new Draft("guess", occasion);
/**
 * The guess that the host is looking over, as `guessId` gives it.
 * @type {{ id: string, answered: (answer: Messages["doubted"]) => void } | null}
 */
let awaited = null;
/**
 * Why the guess that is `shown` was not named. Without a problem, its blanks have only just been filled in.
 * @type {{ shown: string, problem: Messages["doubted"]["problem"] } | null}
 */
let doubted = null;
let reading = 0; // a timer

/** @param {Game} game */
export function guessingScreen(game) {
  const stakes = game.options.interrupt;
  const stake =
    stakes.find((other) => idOf(other) === chosenRack.text) ??
    stakes.find(({ owner }) => wasAimedAt(owner)) ??
    stakes[0];
  if (chosenRack.text !== idOf(stake)) take(game, stake);
  const face = game.view.racks[stake.owner][stake.rack];
  const [typed, namesBlanks] = [filling.text, game.kit.rules.interrupt_names_blanks];
  const [asTyped, padded] = [fillIn(face, typed, namesBlanks), withItsBlanks(face, typed)];
  const { guess, fits } = padded && !asTyped.fits ? { guess: padded, fits: true } : asTyped;
  const cursor = guess.indexOf(HIDDEN) + 1;
  const complete = fits && (namesBlanks ? !cursor : typed !== "" && !/[^.?].*\?.*[^.?]/.test(guess));
  const misfit = !fits && tr("“{typed}” does not fit this rack.", { typed: dotted(typed) });
  /** @param {number} slot */
  const mark = (slot) => (slot === cursor ? "cursor" : guess[slot - 1] !== face[slot - 1] && "pencilled");
  const cards = guess.replaceAll(HIDDEN, BLANK);
  const move = { target: stake.owner, rack: stake.rack, cards };
  const id = guessId(game.view.number, move);
  const answer = doubted?.shown === id ? doubted : null;
  const doubt = complete && answer?.problem;
  const warning = doubt ? `${doubt.text} ${tr("Guess it anyway?")}` : misfit;
  const asShown = complete ? cards : null;
  const readings = { asShown, padded: padded === asShown ? null : padded };
  const submit = !reading && (complete || padded !== null) && (() => nameIt(game, stake, readings, id));
  const notes = { secret: pencilled(game, stake.owner, stake.rack), label: spelled(guess) };
  const picker = stakes.map((other) => rackButton(game, other, other === stake));
  return frame("guessing", {
    key: "play",
    title: tr("Guess the word"),
    urgent: true,
    note: warning ? h("span.bad", { role: "alert" }, warning) : guidance(namesBlanks, answer),
    body: [
      racks(game, { stowed: true }),
      h("div.rack-picker", { class: stakes.length > MOST_NAMES && "many" }, picker),
      h("div.panel.aimed", {}, rack(game, stake.owner, guess, { ...notes, values: true, snug: true, mark })),
      h("p.unseen", { role: "status" }, spelled(guess)),
      h("p.note.centred", {}, stake.price),
    ],
    dock: [
      keys(game.kit.letters + BLANK, {
        press: typed.length < face.length ? (card) => write(filling.text + card) : null,
        erase: () => write(filling.text.slice(0, -1)),
        refused: game.view.misses[stake.owner],
      }),
      actions(
        button(tr("Back out"), () => send({ type: "backout" })),
        doubt
          ? button(tr("Guess it anyway"), !reading && (() => game.play({ do: "interrupt", ...move })), {
              class: "primary anyway",
            })
          : button(tr("That’s the word!"), submit, { class: "primary" }),
      ),
    ],
  });
}

/** @param {boolean} namesBlanks @param {typeof doubted} answer */
function guidance(namesBlanks, answer) {
  if (!answer) return instruction(namesBlanks);
  if (answer.problem) return h("span.bad", { role: "alert" }, instruction(namesBlanks));
  return h("b.accent", { role: "alert" }, tr("The blanks are filled in. Is that your guess?"));
}

/** @param {boolean} namesBlanks */
function instruction(namesBlanks) {
  return namesBlanks
    ? tr("Fill in the hidden cards, blanks too.")
    : tr("Fill in the hidden cards, up to the word’s last letter.");
}

/** @param {number} number of the view @param {{ target: number, rack: number, cards: string }} move */
function guessId(number, { target, rack, cards }) {
  return [table.game?.id, number, target, rack, cards].join();
}

/** @param {Game} game @param {Stake} stake @param {boolean} chosen */
function rackButton(game, stake, chosen) {
  const name = game.names[stake.owner];
  const several = game.view.racks[stake.owner].length > 1;
  const label = several ? tr("{name}, rack {number}", { name, number: stake.rack + 1 }) : name;
  const choose = () => chosen || take(game, stake);
  return button([game.faceOf(stake.owner), h("span", AS_IS, label)], choose, {
    "aria-label": label,
    "aria-pressed": chosen,
  });
}

/** It starts from what we pencilled in. @param {Game} game @param {Stake} stake */
function take(game, stake) {
  chosenRack.text = idOf(stake);
  write(headStart(game, stake.owner, stake.rack));
}

/** @param {Stake} stake */
function idOf({ owner, rack }) {
  return `${owner} ${rack}`;
}

/** @param {string} cards */
function write(cards) {
  filling.text = cards;
  awaited = doubted = null;
}

/**
 * A word without its blanks can pass for the missing cards. Only the host's dictionary can tell.
 * @param {Game} game @param {Stake} stake @param {{ asShown: string | null, padded: string | null }} readings
 * @param {string} shown the guess on the screen, as `guessId` gives it
 */
async function nameIt(game, { owner: target, rack }, { asShown, padded }, shown) {
  const first = asShown && (await lookOver(game, { target, rack, cards: asShown }));
  if (first && !first.problem) return game.play({ do: "interrupt", target, rack, cards: first.cards });
  const second = padded && (await lookOver(game, { target, rack, cards: padded }));
  if (second && !second.problem) {
    write(second.cards);
    doubted = { shown: guessId(second.number, second), problem: null };
  } else {
    const answer = first || second;
    if (!answer) return;
    doubted = { shown, problem: answer.problem };
  }
  reading = setTimeout(() => {
    reading = 0;
    redraw();
  }, READING_MS);
  redraw();
}

/**
 * Never settles if more is typed meanwhile.
 * @param {Game} game @param {{ target: number, rack: number, cards: string }} move
 * @returns {Promise<Messages["doubted"]>}
 */
function lookOver(game, move) {
  send({ type: "doubt", ...move });
  return new Promise((answered) => {
    awaited = { id: guessId(game.view.number, move), answered };
  });
}

on("doubted", (answer) => {
  if (guessId(answer.number, answer) === awaited?.id) awaited.answered(answer);
});
