// One tap claims the floor.

/** @import { Game } from "../game.js" */
import { h } from "../dom.js";
import { send } from "../net/session.js";
import { tr } from "../text.js";
import { button } from "./controls.js";

/** @param {Game} game */
export function buzzer(game) {
  if (!game.options.about_buzz) return null;
  const buzz = () => send({ type: "buzz", player: game.me });
  return button(tr("Buzz"), game.options.buzz && buzz, { class: "alarm", "aria-describedby": "about-buzz" });
}

/** What it is for, or why it is grey. @param {Game} game */
export function aboutBuzz(game) {
  return h("p.aside.about-buzz", { id: "about-buzz" }, game.options.about_buzz);
}
