// The time left for a move or an interrupt.

/** @import { Game } from "../game.js" */
import { h, redraw } from "../dom.js";
import { tr } from "../text.js";

const HURRY_SECONDS = 10;
let tick = 0;

/** @param {Game} game */
export function clock({ kit, update, updatedAt }) {
  const forTheMove = kit.junior ? null : update.seconds_left;
  const given = update.floor && !update.floor.held ? update.floor.seconds_left : forTheMove;
  if (given === null) return null;
  const left = Math.max(0, given - (update.paused ? 0 : (performance.now() - updatedAt) / 1000));
  clearTimeout(tick);
  if (left && !update.paused) tick = setTimeout(redraw, (left % 1) * 1000 + 10);
  const props = { role: "timer", class: left <= HURRY_SECONDS && "hurry" };
  return h("span.clock", props, tr("{seconds} s", { seconds: Math.ceil(left) }));
}
