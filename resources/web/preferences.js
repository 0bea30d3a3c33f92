// What a player has chosen, which the host forgets with each connection.

import { onUpdate } from "./game.js";
import { recall, remember } from "./memory.js";
import { send } from "./net/session.js";

/** @param {boolean} byHand whether we pick the card to turn up ourselves */
export function chooseByHand(byHand) {
  remember("chooses by hand", byHand);
  send({ type: "choosing", by_hand: byHand });
}

onUpdate(({ update, me }) => {
  const byHand = recall("chooses by hand");
  if (update.catching_up && me !== null && byHand !== null) chooseByHand(byHand);
});
