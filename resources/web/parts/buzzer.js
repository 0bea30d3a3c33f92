// One tap claims the floor.

/** @import { Game } from "../game.js" */
import { send } from "../net/session.js";
import { tr } from "../text.js";
import { button } from "./controls.js";

/** @param {Game} game */
export function buzzer(game) {
  if (game.me === null || !game.header.rules.interrupts) return null;
  const buzz = () => send({ type: "buzz", player: game.me });
  return button(tr("Buzz"), game.options.buzz && buzz, { class: "alarm" });
}
