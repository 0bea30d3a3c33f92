// Saying that we are ready for the next game, and seeing who else is.

/** @import { Game } from "../game.js" */
/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { ownSeat } from "../game.js";
import { send, session } from "../net/session.js";
import { listed, tr } from "../text.js";
import { button } from "./controls.js";
import { restButton } from "./seats.js";

/** A second tap takes it back. @param {Game} game */
export function nextGameButton(game) {
  const seat = ownSeat();
  if (session.farewell || !seat) return null;
  if (seat.stand_in) return restButton();
  if (seat.ready === undefined) return null;
  const change = !session.lost && (() => send({ type: "ready", ready: !seat.ready }));
  return seat.ready
    ? button(tr("You are ready"), change)
    : button(nextGameName(game), change, { class: "primary next" });
}

/** @param {Messages["room"]} room */
export function readiness({ seats }) {
  if (session.farewell) return null;
  /** @param {boolean} ready */
  const names = (ready) => seats.flatMap((seat) => (seat.ready === ready ? [seat.name] : [])).join(", ");
  const text = names(true)
    ? listed(
        tr("Ready: {names}", { names: names(true) }),
        names(false) && tr("Not yet: {names}", { names: names(false) }),
      )
    : !ownSeat() && tr("Stay here for the next game.");
  return h("p.note", { role: "status" }, text);
}

/** @param {Game} game */
function nextGameName({ header: { match } }) {
  if (!match?.rounds) return tr("Rematch");
  return match.round < match.rounds
    ? tr("Ready for round {number}", { number: match.round + 1 })
    : tr("New match");
}
