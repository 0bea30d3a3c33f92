// What must be seen whatever else is open: trouble with the host, and a question for the table.

import { h } from "../dom.js";
import { table } from "../game.js";
import { bulletin } from "./actions.js";
import { refusal, trouble } from "./trouble.js";

export function notices() {
  const { game, evening, room } = table;
  return [
    banner(),
    bulletin(room?.held || evening?.bulletin?.actions.length ? evening?.bulletin : game?.story.bulletin),
    bulletin(evening?.bulletin?.actions.length && game?.update.proposal ? game.story.bulletin : null),
  ];
}

/** Once the results are here, a host that has gone is no cause for alarm. */
function banner() {
  const over = table.game?.view.phase === "over" || table.room?.race?.stretch === "over";
  const alarm = [!over && trouble(), refusal()].filter(Boolean).join(" ");
  return h(
    "div.banner",
    { role: "alert" },
    over && trouble() && h("div.note", {}, trouble()),
    alarm && h("p", {}, alarm),
  );
}
