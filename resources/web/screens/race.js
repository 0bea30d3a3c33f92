// A race: picking a letter, spelling the word, and how things stand between words.

/** @import { Messages, Place, RaceStory, RaceView } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { table } from "../game.js";
import { Draft } from "../memory.js";
import { on } from "../net/inbox.js";
import { send, session } from "../net/session.js";
import { actionButton } from "../parts/actions.js";
import { button } from "../parts/controls.js";
import { actions, frame, ownFace } from "../parts/frame.js";
import { keys } from "../parts/keys.js";
import { face, meaning, picture } from "../parts/pictures.js";
import { cards } from "../parts/rack.js";
import { reactionButtons } from "../parts/reactions.js";
import { announce } from "../senses.js";
import { BLANK, number, spelled, tr } from "../text.js";

const LONGEST = 24;
const STAGE_COLOUR = 1;

const thisWord = () => [session.table?.table, table.room?.race?.race, table.room?.race?.word];
const spelling = new Draft("spelling", thisWord);
const selection = new Draft("pick", () => [...thisWord(), table.room?.race?.beat]);
/** Which keys the racer last asked for: `spell`, `pick`, or nothing. */
const mode = new Draft("race keys", thisWord);

/** @param {RaceView} view @param {RaceStory} story @param {Messages["eveningstory"]} evening */
export function raceScreen(view, story, evening) {
  const onward = evening.onward && actions(actionButton(evening.onward, { class: "primary" }));
  const rack =
    view.rack &&
    h("div.racks", { key: view.word }, cards(view.rack, STAGE_COLOUR, story.slot_values, { snug: true }));
  if (view.stretch !== "word") {
    const revealed = view.stretch === "revealed";
    return frame(view.stretch === "over" ? "race-over" : "race-between", {
      title: story.headline,
      note: story.note,
      body: [
        revealed && [rack, meaning(view.meaning, view.picture)].map((part) => part && h("div", {}, part)),
        view.stretch === "ready" && h("div.portrait", {}, ownFace()),
        ranking(story.teams),
        ranking(story.places),
      ],
      dock: [reactionButtons(), onward],
    });
  }
  const racing = view.you && !view.you.has_it;
  const spells =
    racing && (!story.may_pick || (mode.text ? mode.text === "spell" : view.last_beat)) && story.may_spell;
  return frame("race", {
    title: story.headline,
    urgent: story.may_pick || view.you?.has_it,
    note: story.note || evening.watching,
    body: [
      rack,
      racing &&
        (spells || spelling.text) &&
        h("p.spelling", { ...AS_IS, "aria-label": spelled(spelling.text), role: "status" }, spelling.text),
      (view.clue || view.picture) &&
        h("p.clue", {}, view.picture && picture(view.picture), h("span", {}, view.clue)),
      h("p.accent.centred", {}, story.finds),
      !table.room?.stage && h("p.aside.centred", {}, story.news),
    ],
    dock: racing
      ? (spells ? spellingKeys : pickingKeys)(view, story)
      : [view.you && reactionButtons(), onward],
  });
}

/** @param {RaceView} view @param {RaceStory} story */
function pickingKeys(view, story) {
  const card = view.you?.pick || selection.text;
  const pick = () => send({ type: "pick", card, word: view.word, beat: view.beat });
  /** @param {string} key */
  const select = (key) => {
    if (!view.you?.barred?.includes(key)) selection.text = key;
  };
  const label = card === BLANK ? tr("Pick the blank") : tr("Pick {card}", { card });
  return [
    keys(story.letters, {
      press: story.may_pick ? select : null,
      refused: view.you?.barred,
      selected: card,
    }),
    actions(
      button(story.spell, story.may_spell && (() => (mode.text = "spell"))),
      button(card ? label : tr("Pick a letter"), story.may_pick && !!card && pick, { class: "primary" }),
    ),
  ];
}

/** @param {RaceView} view @param {RaceStory} story */
function spellingKeys(view, story) {
  /** @param {string} text */
  const write = (text) => {
    spelling.text = text.slice(0, LONGEST);
    mode.text = text ? "spell" : mode.text; // so that the next beat does not take the keys away
  };
  const spell = () => send({ type: "spell", letters: spelling.text, word: view.word });
  return [
    keys(story.letters.replace(BLANK, ""), {
      press: (letter) => write(spelling.text + letter),
      erase: () => write(spelling.text.slice(0, -1)),
    }),
    actions(
      button(tr("Pick a letter"), story.may_pick && (() => (mode.text = "pick"))),
      button(story.spell, spelling.text.length > 1 && spell, { class: "primary" }),
    ),
  ];
}

/** @param {Place[]} places */
function ranking(places) {
  const rows = places.map(({ name, colour, face: animal, points }) =>
    h(
      "li.panel",
      {},
      h(
        "div.who",
        {},
        face(colour, animal),
        h("h2", AS_IS, name),
        h("span.aside"),
        h("b.score", {}, number(points)),
      ),
    ),
  );
  return rows.length > 0 && h("ol.stack", { "aria-label": tr("Scores") }, rows);
}

let heard = "";

on("eveningstory", ({ race: story }) => {
  const view = table.room?.race;
  if (!story || !view) return;
  if (view.you?.has_spelled && view.you.wrong?.at(-1) === spelling.text) spelling.text = mode.text = "";
  const news = [story.note, story.news, view.clue, view.stretch === "word" && spelled(view.rack)]
    .filter(Boolean)
    .join(" ");
  if (news !== heard) announce(news);
  heard = news;
});
