// Seated, and waiting for the game to start.

/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { button } from "../parts/controls.js";
import { actions, frame } from "../parts/frame.js";
import { seatList, whyWatching } from "../parts/seats.js";
import { openRules } from "../sheets/rules.js";
import { listed, tr } from "../text.js";

/** @param {Messages["room"]} room */
export function lobbyScreen(room) {
  const free = room.seats.filter((seat) => seat.kind === "open").length;
  return frame("lobby", {
    title: room.name || "Probe",
    note: room.your_seat === null ? whyWatching(room) : tr("The host will start the game."),
    body: [seatList(room), free > 0 && h("p.panel.vacant", {}, tr("Room for {count} more", { count: free }))],
    dock: [h("p.note", {}, summary(room)), actions(button(tr("How to play"), openRules))],
  });
}

/** The language of play, and whatever is unusual. @param {Messages["room"]} room */
function summary({ language, rules, turn_seconds }) {
  const languages = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  return listed(
    languages.of(language.split("_")[0]),
    turn_seconds > 0 && tr("{seconds} s a move", { seconds: turn_seconds }),
    !rules.activity_deck && tr("No activity cards"),
    !rules.interrupts && tr("No interrupts"),
    !rules.show_misses && tr("No notes"),
    tr("{fewest} letters or more, up to {blanks} blanks", {
      fewest: rules.min_letters,
      blanks: rules.max_blanks,
    }),
  );
}
