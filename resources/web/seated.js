// Chooses the screen that the table's state calls for.

import "./senses.js";
import "./viewport.js";
import { redraw } from "./dom.js";
import { table } from "./game.js";
import { on } from "./net/inbox.js";
import { notices } from "./parts/notices.js";
import { championScreen } from "./screens/champion.js";
import { choosingScreen } from "./screens/choosing.js";
import { guessingScreen } from "./screens/guessing.js";
import { layingScreen } from "./screens/laying.js";
import { lobbyScreen } from "./screens/lobby.js";
import { lookUpScreen } from "./screens/look-up.js";
import { pencillingScreen } from "./screens/pencilling.js";
import { pickingScreen } from "./screens/picking.js";
import { resultsScreen } from "./screens/results.js";
import { tableScreen } from "./screens/table.js";
import { sheetWith } from "./sheets/sheet.js";

/** It loads only at a table that races. @type {typeof import("./screens/race.js") | null} */
let racing = null;

on("room", ({ race }) => {
  if (!race || racing) return;
  import("./screens/race.js").then(
    (loaded) => {
      racing = loaded;
      redraw();
    },
    () => location.reload(), // a browser never fetches a module again once that has failed
  );
});

export function sheet() {
  return sheetWith(notices());
}

/** Null until the host has let us in. */
export function screen() {
  const { room, evening, game } = table;
  if (!room || !evening) return null;
  if (room.race)
    return racing && evening.race
      ? racing.raceScreen(room.race, evening.race, evening)
      : lobbyScreen(room, evening);
  const staged = room.opening || room.in_suspense || (room.stage && room.playing && (!game || game.moved));
  if (staged) return lookUpScreen(evening.look_up, room.opening ? evening.onward : null);
  if (!game) return lobbyScreen(room, evening);
  if (game.view.phase === "over") return championScreen(game, evening) ?? resultsScreen(game, evening);
  if (game.options.lay) return pickingScreen(game) ?? layingScreen(game);
  if (game.options.interrupt.length) return guessingScreen(game);
  if (game.options.expose.length) return choosingScreen(game);
  return pencillingScreen(game) ?? tableScreen(game);
}
