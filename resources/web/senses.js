// Tells a player who is not looking: by the screen reader's voice, and by vibration.

/** @import { Game } from "./game.js" */
import { onUpdate } from "./game.js";

const LINES_KEPT = 12;
const NUDGE = [90, 60, 90];

/** It is spoken aloud, so it must hold no secret. @param {string} text @param {string} [id] for `retract` */
export function announce(text, id) {
  const voice = /** @type {Element} */ (document.getElementById("voice"));
  voice.append(Object.assign(document.createElement("p"), { textContent: text }, id && { id: `said-${id}` }));
  if (voice.children.length > LINES_KEPT) voice.firstChild?.remove();
}

/** @param {string} id */
export function retract(id) {
  document.getElementById(`said-${id}`)?.remove();
}

/** It differs whenever something new is wanted of us. @param {Game} game */
function dutyIn({ id, options, update, view }) {
  if (update.proposal?.asked) return `${id} vote`;
  if (options.lay) return `${id} lay`;
  if (options.expose.length) return `${id} expose ${view.number}`;
  return options.ask.length ? `${id} ask ${view.turn_number}` : "";
}

let lastDuty = "";

onUpdate((game) => {
  for (const text of game.story.said) announce(text);
  const duty = dutyIn(game);
  if (!duty || duty === lastDuty) return;
  lastDuty = duty;
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(NUDGE);
});
