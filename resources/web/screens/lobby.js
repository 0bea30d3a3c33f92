// Seated, and waiting for the game to start.

/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { frame } from "../parts/frame.js";
import { standings } from "../parts/match.js";
import { seatList, waysOn } from "../parts/seats.js";
import { trouble } from "../parts/trouble.js";
import { openRules } from "../sheets/rules.js";
import { listed, tr } from "../text.js";

/** @param {Messages["room"]} room @param {Messages["eveningstory"]} evening */
export function lobbyScreen(room, evening) {
  const { match, vacancy } = evening;
  return frame("lobby", {
    title: room.name || "Probe",
    note: listed(evening.rules, evening.summary),
    body: [
      match && !match.champion && standings(match),
      seatList(evening),
      !trouble() && vacancy && h("p.panel.vacant", {}, vacancy),
    ],
    dock: waysOn(evening, button(tr("How to play"), openRules)),
  });
}
