// Proposing to end the game now, and answering someone else's proposal.

/** @import { Game } from "../game.js" */
import { h } from "../dom.js";
import { onUpdate } from "../game.js";
import { send } from "../net/session.js";
import { closeSheet, openSheet } from "../sheets/sheet.js";
import { tr } from "../text.js";
import { button } from "./controls.js";

/** The last view that had a proposal. */
let proposedAt = "";

/** @param {Game} game */
export function endButton(game) {
  const underWay = game.view.phase !== "lay" && game.view.phase !== "over";
  return game.me !== null && underWay && button(tr("End now and score"), () => askToEnd(game));
}

/** It stands in the heading, since play goes on meanwhile. @param {Game} game */
export function proposal(game) {
  const text = newsOf(game);
  const answers =
    game.update.proposal?.asked &&
    h(
      "div.actions",
      {},
      button(tr("Agree"), () => vote(true)),
      button(tr("Play on"), () => vote(false)),
    );
  return h("div.proposal", { role: "alert" }, text && h("div.panel", {}, h("p", {}, text), answers));
}

/** @param {Game} game */
function newsOf(game) {
  const { proposal, paused } = game.update;
  if (game.view.phase === "over") return "";
  if (!proposal) {
    const dropped = proposedAt === viewOf(game) && !paused;
    return dropped ? tr("Not everyone agreed to end, so the game goes on.") : "";
  }
  if (proposal.asked) {
    const name = proposal.player === null ? tr("Host") : game.names[proposal.player];
    return tr("{name} would like to end the game now, and score.", { name });
  }
  return isAlone(game)
    ? tr("The game ends once this card is turned up.")
    : tr("The game ends once everyone agrees.");
}

/** @param {Game} game */
function askToEnd(game) {
  const end = () => {
    closeSheet();
    vote(true);
  };
  const condition = isAlone(game)
    ? tr("Against the computer, it counts as a loss.")
    : tr("The others must agree.");
  openSheet(tr("End the game now?"), () => [
    h("p.note", {}, `${tr("The scores stand, and nobody scores for hidden cards.")} ${condition}`),
    button(tr("End now and score"), end, { class: "alarm" }),
  ]);
}

/** @param {boolean} agree */
function vote(agree) {
  send({ type: "vote", agree });
}

/** @param {Game} game */
function isAlone({ header }) {
  return header.players.filter((player) => !player.computer).length === 1;
}

/** @param {Game} game */
function viewOf({ id, view }) {
  return `${id} ${view.number}`;
}

onUpdate((game) => {
  if (game.update.proposal) proposedAt = viewOf(game);
});
