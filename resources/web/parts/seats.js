// Who sits where, and the way on to the next game.

/** @import { Child } from "../dom.js" */
/** @import { Messages, SeatLine } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { send, session } from "../net/session.js";
import { closeSheet, openSheet } from "../sheets/sheet.js";
import { tr } from "../text.js";
import { actionButton, actionRow } from "./actions.js";
import { button } from "./controls.js";
import { face } from "./pictures.js";

/** @param {Messages["eveningstory"]} evening */
export function seatList({ seats }) {
  const rows = seats.map((seat) =>
    h(
      "li.panel.seat",
      { key: seat.name },
      face(seat.badge, seat.face),
      h("b", AS_IS, seat.name),
      h("span.aside", {}, seat.note),
      changeButton(seat),
    ),
  );
  return h("ul.stack.seats", { "aria-label": tr("Players") }, rows);
}

/** The foot of a lobby or of the results. @param {Messages["eveningstory"]} evening @param {Child} [beside] */
export function waysOn({ status, watching, onward, others }, beside) {
  if (session.farewell) return [h("div.actions", {}, beside)];
  return [
    h("p.note", { role: "status" }, watching || status),
    actionRow(others),
    h("div.actions", {}, beside, onward && actionButton(onward, { class: "primary next" })),
  ];
}

/** All that this phone may do about a seat is behind one button. @param {SeatLine} line */
function changeButton({ badge: seat, name, junior, actions }) {
  if (junior === null && !actions.length) return null;
  const toggle = () => {
    closeSheet();
    send({ type: "setjunior", seat, junior: !junior });
  };
  const open = () =>
    openSheet(name, () => [
      junior !== null &&
        button(tr("Junior"), toggle, { class: "switch", role: "switch", "aria-checked": junior }),
      actions.map((action) => actionButton(action)),
    ]);
  return button("…", open, { "aria-label": tr("Change the seat of {name}", { name }) });
}
