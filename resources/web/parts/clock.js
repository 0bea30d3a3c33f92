// The time left for a move, a guess or the break between rounds.

import { h, redraw } from "../dom.js";
import { table } from "../game.js";
import { tr } from "../text.js";

const HURRY_SECONDS = 10;
const HURRY_IN_A_RACE = 3;
let tick = 0;

export function clock() {
  const { game, room } = table;
  if (room?.starts_in) return face(room.starts_in, table.roomAt, true);
  if (!game) return null;
  const { floor, seconds_left, paused } = game.update;
  const forTheMove = game.kit.junior ? null : seconds_left;
  const given = floor && !floor.held ? floor.seconds_left || null : forTheMove;
  return given === null ? null : face(given, game.updatedAt, !paused);
}

/** @param {number} given seconds @param {number} since @param {boolean} running */
function face(given, since, running) {
  const left = Math.max(0, given - (running ? (performance.now() - since) / 1000 : 0));
  clearTimeout(tick);
  if (left && running) tick = setTimeout(redraw, (left % 1) * 1000 + 10);
  const props = {
    role: "timer",
    class: left <= (table.room?.race ? HURRY_IN_A_RACE : HURRY_SECONDS) && "hurry",
  };
  return h("span.clock", props, tr("{seconds} s", { seconds: Math.ceil(left) }));
}
