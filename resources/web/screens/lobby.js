// Seated, and waiting for the game to start.

/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { seatList } from "../parts/seats.js";
import { openRules } from "../sheets/rules.js";
import { tr } from "../text.js";

/** @param {Messages["room"]} room */
export function lobbyScreen(room) {
  const free = room.seats.filter((seat) => seat.kind === "open").length;
  return frame("lobby", {
    title: room.name || "Probe",
    note: room.your_seat === null ? tr("You are watching") : tr("The host will start the game."),
    body: [seatList(room), free > 0 && h("p.panel.vacant", {}, tr("Room for {count} more", { count: free }))],
    dock: [actions(button(tr("How to play"), openRules))],
  });
}
