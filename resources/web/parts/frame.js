// What every screen has: a heading, a body that scrolls, and a dock under the thumb.

/** @import { Child } from "../dom.js" */
import { AS_IS, h } from "../dom.js";
import { table } from "../game.js";
import { session } from "../net/session.js";
import { menuButton } from "../sheets/menu.js";
import { number, tr } from "../text.js";
import { clock } from "./clock.js";
import { notices } from "./notices.js";
import { face } from "./pictures.js";
import { floatingReaction } from "./reactions.js";
import { readAloud, readAloudButton } from "./read-aloud.js";

/**
 * @param {string} name
 * @param {{ key?: string, title: Child, urgent?: boolean, note?: Child, body: Child[], dock?: Child[] }} parts
 *   screens with the same `key` keep the elements that their bodies share
 */
export function frame(name, { key = name, title, urgent, note, body, dock = [] }) {
  const { game } = table;
  return h(
    "main.screen",
    { key, "data-screen": name, "data-move": game?.view.number },
    bar(),
    h(
      "header",
      { ondrawn: readAloud },
      h(
        "h1",
        { key: name, class: urgent && "accent", tabindex: -1, "aria-live": "polite", ondrawn: focusIfNew },
        title,
      ),
      h("p.note", {}, note),
      notices(),
    ),
    h("div.body", { tabindex: 0, role: "region", "aria-label": tr("The table") }, ...body),
    h("div.dock", { key: name, inert: session.lost && game?.view.phase !== "over" }, ...dock),
    floatingReaction(),
  );
}

function ownSeat() {
  return table.evening?.seats.find((seat) => seat.own);
}

export function ownFace() {
  return face(ownSeat()?.badge, ownSeat()?.face);
}

/** Whose phone this is, in their colour. */
function bar() {
  const [seat, { game }] = [ownSeat(), table];
  const points = game && game.me !== null ? game.view.scores[game.me] : seat?.points;
  return h(
    "div.bar",
    { "data-badge": seat?.badge == null ? null : seat.badge % 6 },
    seat && ownFace(),
    h(
      "div",
      {},
      h("b", AS_IS, seat?.name ?? session.ticket?.name),
      h("p.round", {}, game?.story.round ?? table.evening?.race?.progress),
    ),
    clock(),
    points != null && h("b.points", { key: points }, number(points)),
    readAloudButton(),
    menuButton(),
  );
}

/** Side by side at the foot of the dock. @param {Child[]} buttons */
export function actions(...buttons) {
  return h("div.actions", {}, ...buttons);
}

/** A screen reader then starts at the top of a new screen. @param {HTMLElement} heading @param {boolean} isNew */
function focusIfNew(heading, isNew) {
  if (isNew) heading.focus({ preventScroll: true });
}
