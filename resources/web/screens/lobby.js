// Seated, and waiting for the game to start.

/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { frame, ownFace } from "../parts/frame.js";
import { standings } from "../parts/match.js";
import { seatList, waysOn } from "../parts/seats.js";
import { trouble } from "../parts/trouble.js";
import { openFaces } from "../sheets/faces.js";
import { openHowToPlay } from "../sheets/rules.js";
import { listed, tr } from "../text.js";

/** @param {Messages["room"]} room @param {Messages["eveningstory"]} evening */
export function lobbyScreen(room, evening) {
  const { match, vacancy } = evening;
  return frame("lobby", {
    title: room.name || "Probe",
    note: listed(evening.rules, evening.summary),
    body: [
      evening.seats.some((seat) => seat.own) &&
        button([ownFace(), tr("Change my animal")], openFaces, { class: "portrait quiet" }),
      match && !match.champion && standings(match),
      seatList(evening),
      !trouble() && vacancy && h("p.panel.vacant", {}, vacancy),
    ],
    dock: waysOn(evening, !room.race && button(tr("How to play"), openHowToPlay)),
  });
}
