// Chooses the screen that the state calls for.

import "./senses.js";
import { mount } from "./dom.js";
import { table } from "./game.js";
import { session, start } from "./net/session.js";
import { championScreen } from "./screens/champion.js";
import { choosingScreen } from "./screens/choosing.js";
import { guessingScreen } from "./screens/guessing.js";
import { joinScreen } from "./screens/join.js";
import { layingScreen } from "./screens/laying.js";
import { lobbyScreen } from "./screens/lobby.js";
import { resultsScreen } from "./screens/results.js";
import { tableScreen } from "./screens/table.js";
import { connectingScreen, replacedScreen } from "./screens/waiting.js";
import { sheet } from "./sheets/sheet.js";
import { loadSentences } from "./text.js";

function screen() {
  const { room, game } = table;
  if (!session.table) return connectingScreen();
  if (session.farewell === "replaced") return replacedScreen();
  if (!session.ticket || !room) return joinScreen(session.table);
  if (!game) return lobbyScreen(room);
  if (game.view.phase === "over") return championScreen(game, room) ?? resultsScreen(game, room);
  if (game.options.lay) return layingScreen(game);
  if (game.options.interrupt.length) return guessingScreen(game);
  if (game.options.expose.length) return choosingScreen(game);
  return tableScreen(game);
}

start();
await loadSentences().catch(() => {}); // English is better than nothing
mount(/** @type {Element} */ (document.getElementById("page")), () => [screen(), sheet()]);
