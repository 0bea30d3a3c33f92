// Tells a player who is not looking: by the screen reader's voice, and by vibration.

/** @import { Game } from "./game.js" */
import { onUpdate } from "./game.js";

const LINES_KEPT = 12;
const NUDGE = [90, 60, 90];

/** It is spoken aloud, so it must hold no secret. @param {string} text */
export function announce(text) {
  const voice = /** @type {Element} */ (document.getElementById("voice"));
  voice.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (voice.children.length > LINES_KEPT) voice.firstChild?.remove();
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
  game.story.said.forEach(announce);
  const duty = dutyIn(game);
  if (!duty || duty === lastDuty) return;
  lastDuty = duty;
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(NUDGE);
});
