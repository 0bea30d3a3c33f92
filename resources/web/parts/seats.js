// Who sits where, and the way on to the next game.

/** @import { Child } from "../dom.js" */
/** @import { Messages, SeatLine } from "../net/protocol.js" */
import { h } from "../dom.js";
import { send, session } from "../net/session.js";
import { tr } from "../text.js";
import { actionButton, actionRow } from "./actions.js";
import { badge, button } from "./controls.js";

/** @param {Messages["eveningstory"]} evening */
export function seatList({ seats }) {
  const rows = seats.map((seat) =>
    h(
      "li.panel.seat",
      {},
      badge(seat.badge),
      h("b", {}, seat.name),
      h("span.aside", {}, seat.note),
      h(
        "div.offers",
        {},
        juniorSwitch(seat),
        seat.actions.map((action) => actionButton(action, { "aria-description": seat.name })),
      ),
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

/** @param {SeatLine} line */
function juniorSwitch({ badge: seat, name, junior }) {
  if (junior === null) return null;
  const props = { class: "switch", role: "switch", "aria-checked": junior, "aria-description": name };
  return button(tr("Junior"), () => send({ type: "setjunior", seat, junior: !junior }), props);
}
