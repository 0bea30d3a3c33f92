// Gets as far as asking for a name. The rest of the page loads while that is typed.

import { mount } from "./dom.js";
import { session, start } from "./net/session.js";
import { joinScreen } from "./screens/join.js";
import { connectingScreen, replacedScreen } from "./screens/waiting.js";
import { loadSentences } from "./text.js";

/** @type {typeof import("./seated.js") | null} */
let seated = null;

async function loadTheRest() {
  seated = await import("./seated.js");
}

function screen() {
  if (!session.table) return connectingScreen();
  if (session.farewell === "replaced") return replacedScreen();
  if (!session.ticket) return joinScreen(session.table);
  return (
    seated?.screen() ??
    (session.returning && !session.farewell ? connectingScreen() : joinScreen(session.table))
  );
}

start(loadTheRest);
await loadSentences().catch(() => {}); // English is better than nothing
mount(/** @type {Element} */ (document.getElementById("page")), () => [screen(), seated?.sheet()]);
