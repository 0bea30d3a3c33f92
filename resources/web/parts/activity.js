// An activity card's moment on the screen.

/** @import { Game } from "../game.js" */
import { classNames, h, redraw } from "../dom.js";
import { onUpdate } from "../game.js";
import { button } from "./controls.js";

const SHOWN_MS = 2400;

let showing = false;
let timer = 0;

/** For a moment, or until the next touch. It takes no taps, so play goes on under it. */
function showActivity() {
  showing = true;
  clearTimeout(timer);
  timer = setTimeout(putAway, SHOWN_MS);
}

function putAway() {
  if (showing) redraw();
  showing = false;
}

addEventListener("pointerdown", putAway);

/** This turn's card by name. A tap brings it out again. @param {Game} game */
export function activityButton(game) {
  if (!game.story.activity) return null;
  const { symbol, title, text } = game.story.activity;
  const label = [h("b", { "aria-hidden": true }, symbol), title, h("span.unseen", {}, `. ${text} `)];
  return h(
    "div.deck",
    {},
    button(label, showActivity, { class: "drawn" }),
    h("span.aside", {}, game.story.deck),
  );
}

/** @param {Game} game */
export function activityCard(game) {
  const { turn, turn_number } = game.view;
  if (!showing || !game.story.activity) return null;
  const { symbol, title, text, harmful } = game.story.activity;
  const ours = turn === game.me;
  const props = {
    key: `${turn_number} ${timer}`,
    class: classNames(harmful && "harmful", !ours && "low"),
    "aria-hidden": true,
  };
  return h("div.activity", props, h("b.symbol", {}, symbol), h("b", {}, title), h("p", {}, text));
}

onUpdate(({ update, story }) => {
  if (update.catching_up || !update.events.some(({ event }) => event === "drew")) return;
  if (story.activity?.plain) putAway();
  else showActivity();
});
