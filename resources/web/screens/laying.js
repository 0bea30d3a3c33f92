// Hiding a word. The host checks each draft, and lays the last if our time runs out.

/** @import { Game } from "../game.js" */
/** @import { Messages } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { onUpdate, table } from "../game.js";
import { Draft } from "../memory.js";
import { on } from "../net/inbox.js";
import { send } from "../net/session.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { keys } from "../parts/keys.js";
import { meaning } from "../parts/pictures.js";
import { rack } from "../parts/rack.js";
import { openWordList } from "../sheets/word-list.js";
import { BLANK, dotted, listed, tr } from "../text.js";
import { picturesButton } from "./picking.js";

const BREATH_MS = 70; // keeps the fastest typist within the host's rate
const QUIET_MS = 350; // spellings and ratings are slow, so they wait for a pause in the typing
const STARS = 5;

const occasion = () => [table.game?.id, table.game?.hand.length];
const draft = new Draft("word", occasion);
/** While it is empty the game may choose the blanks, as it does for a junior and for a list's word. */
const ownBlanks = new Draft("own blanks", occasion);
/** The latest, which may be about an earlier draft. @type {Messages["checked"] | null} */
let verdict = null;
/** @type {number[]} */
let checks = [];
/** What the last change left out, for lack of room. */
let squeeze = "";

/** @param {Game} game */
export function layingScreen(game) {
  const current = verdict?.cards === draft.text ? verdict : null;
  const cards = (!ownBlanks.text && current?.padded) || draft.text;
  const { before, word, after } = partsOf(cards);
  const own = partsOf(draft.text);
  /** @param {string} chosen */
  const setBlanks = (chosen) => {
    ownBlanks.text = "chosen";
    write(chosen);
  };
  /** @param {boolean} insisted */
  const lay = (insisted) => game.play({ do: "lay", cards, insisted });
  return frame("laying", {
    title: game.hand.length ? tr("Hide your second word") : tr("Hide your word"),
    note: listed(game.story.language, tr("Only you can see it.")),
    body: [
      h("div.panel", {}, rack(game, game.me ?? 0, cards, { values: true })),
      game.header.rules.max_blanks > 0 &&
        h(
          "div.blanks",
          {},
          stepper(tr("Blanks before"), before, (blanks) => setBlanks(blanks + word + after)),
          stepper(tr("Blanks after"), after, word ? (blanks) => setBlanks(before + word + blanks) : null),
        ),
      // The rest comes and goes with every change, so it stands where it moves no button.
      h(
        "div.verdict",
        { role: "status" },
        squeeze && h("p.accent", {}, squeeze),
        verdict && judgement(game, verdict),
      ),
      h(
        "div.offers",
        {},
        current?.spellings.map((spelling) => button(spelling, () => useWord(spelling), AS_IS)),
        current?.may_insist && button(tr("Insist on my word"), () => lay(true)),
      ),
      h("div.about", { role: "status" }, verdict && !verdict.problem && about(verdict)),
      current?.harder && harder(current.harder),
    ],
    dock: [
      keys(game.kit.letters, {
        press: (letter) => useWord(word + letter),
        erase: () => write(word.length > 1 ? own.before + word.slice(0, -1) + own.after : word && own.before),
      }),
      actions(
        game.header.table.only_words
          ? button(tr("Pick from the list"), () => openWordList(game, word, useWord))
          : (picturesButton() ?? button(tr("Suggest"), () => send({ type: "suggest" }))),
        button(tr("Lay it face down"), current && !current.problem && (() => lay(false)), {
          class: "primary",
        }),
      ),
    ],
  });
}

/** @param {Game} game @param {Messages["checked"]} checked */
function judgement(game, { cards, problem, unfinished, worth, padded }) {
  if (!partsOf(cards).word) {
    const limits = { fewest: game.kit.rules.min_letters, most: game.kit.slot_values.length };
    return h("p.note", {}, tr("{fewest} to {most} letters, and no names.", limits), " ", game.story.tip);
  }
  if (problem) return h("p", { class: unfinished ? "note" : "bad" }, problem.text);
  if (padded)
    return h(
      "p.good",
      {},
      tr("This word is allowed. Blanks were added, so that its length does not give it away."),
    );
  return h("p.good", {}, tr("This word is allowed. Its cards are worth {points} points.", { points: worth }));
}

/** @param {Messages["checked"]} checked */
function about(checked) {
  return [meaning(checked.meaning, checked.picture), rating(checked.stars)];
}

/** @param {number | null} stars */
function rating(stars) {
  if (!stars) return null;
  const verdicts = [
    tr("Very easy to guess"),
    tr("Easy to guess"),
    tr("Fairly hard to guess"),
    tr("Hard to guess"),
    tr("Very hard to guess"),
  ];
  const row = h("span.accent", { "aria-hidden": true }, "★".repeat(stars).padEnd(STARS, "☆"));
  return h("p.note", {}, row, " ", verdicts[stars - 1]);
}

/** @param {string} cards */
function harder(cards) {
  return h(
    "div.offers",
    {},
    button(tr("Harder to guess: {cards}", { cards: dotted(cards) }), () => write(cards)),
  );
}

/** @param {string} option @param {string} blanks @param {((blanks: string) => void) | null} change */
function stepper(option, blanks, change) {
  const fewer = change && blanks !== "" && (() => change(blanks.slice(1)));
  const added = verdict?.padded ? verdict.padded.length - draft.text.length : 0;
  const more = change && (verdict?.spare_blanks ?? 0) > added && (() => change(blanks + BLANK));
  return h(
    "div.stepper",
    {},
    h("span.note", {}, option),
    button("−", fewer, { "aria-label": tr("Less: {option}", { option }) }),
    h("b", {}, String(blanks.length)),
    button("+", more, { "aria-label": tr("More: {option}", { option }) }),
  );
}

/** @param {string} cards */
function partsOf(cards) {
  const [, before = "", word = "", after = ""] = cards.match(/^(\.*)([^.]*)(\.*)$/) ?? [];
  return { before, word, after };
}

/** Its blanks stay, as far as the rack has room for them. @param {string} word */
function useWord(word) {
  const count = table.game?.kit.slot_values.length ?? 0;
  const { before, after } = partsOf(draft.text);
  write((before + word).slice(-Math.max(count, word.length)) + after);
  if (word.length > count) squeeze = tr("A rack holds only {count} cards.", { count });
  else if ((before + word + after).length > count)
    squeeze = tr("The rack is full, so there are fewer blanks now.");
}

/** @param {string} cards */
function write(cards) {
  draft.text = cards.slice(0, table.game?.kit.slot_values.length);
  squeeze = "";
  checkSoon();
}

function checkSoon() {
  /** @param {boolean} thorough */
  const check = (thorough) =>
    table.game?.options.lay && send({ type: "check", cards: draft.text, thorough, pad: !ownBlanks.text });
  checks.forEach(clearTimeout);
  checks = [setTimeout(check, BREATH_MS, false), setTimeout(check, QUIET_MS, true)];
}

on("checked", (checked) => {
  if (checked.cards === draft.text) verdict = checked;
});

on("suggested", ({ word }) => useWord(word));

onUpdate((game) => {
  if (!game.options.lay) {
    draft.discard();
    ownBlanks.discard();
    squeeze = "";
    verdict = null;
  } else if (game.update.catching_up || verdict?.cards !== draft.text) {
    verdict = null;
    checkSoon();
  }
});
