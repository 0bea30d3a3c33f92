// Everything that is one tap away from any screen: the chat, the moves and the seats.

/** @import { Child } from "../dom.js" */
import { AS_IS, h } from "../dom.js";
import { table } from "../game.js";
import { leave } from "../net/session.js";
import { actionButton } from "../parts/actions.js";
import { button } from "../parts/controls.js";
import { seatList } from "../parts/seats.js";
import { chooseByHand } from "../preferences.js";
import { tr } from "../text.js";
import { chatPage, unreadLines } from "./chat.js";
import { openFaces } from "./faces.js";
import { openHowToPlay } from "./rules.js";
import { closeSheet, openSheet, scroller } from "./sheet.js";

const MOST_WORDS_SHOWN = 2000;

/** @type {() => Child[]} */
let page = chatPage;

export function menuButton() {
  const unread = unreadLines();
  const open = () => {
    if (unread) page = chatPage;
    openSheet(table.room?.name || "Probe", menu);
  };
  const label = unread ? tr("Unread in the chat: {count}", { count: unread }) : tr("Chat, moves and seats");
  return button(unread > 0 && h("span.count", {}, String(unread)), open, {
    class: "menu",
    "aria-label": label,
  });
}

function menu() {
  if (table.room?.race) return seatsPage();
  /** @param {string} name @param {() => Child[]} shown */
  function tab(name, shown) {
    const turn = () => {
      page = shown;
    };
    return button(name, turn, { "aria-pressed": shown === page });
  }
  const tabs = [tab(tr("Chat"), chatPage), tab(tr("Moves"), movesPage), tab(tr("Players"), seatsPage)];
  if (table.game?.header.table.only_words) tabs.push(tab(tr("Words"), wordsPage));
  return [h("div.tabs", {}, tabs), ...page()];
}

/** The latest first. */
function movesPage() {
  const { game } = table;
  const lines = game?.lines
    .slice(game.story.remembered_from)
    .map(({ player, text, points }) =>
      h(
        "li",
        { class: points && (points > 0 ? "good" : "bad") },
        player === null ? h("span") : game.faceOf(player),
        h("span", {}, text),
      ),
    );
  return [scroller(tr("Moves"), h("ol.moves", { reversed: true }, lines?.reverse()))];
}

function wordsPage() {
  const words = table.game?.header.table.words.split(" ", MOST_WORDS_SHOWN).sort() ?? [];
  return [scroller(tr("Words"), h("p", AS_IS, words.join(", ")))];
}

function seatsPage() {
  const { evening, game } = table;
  const byHand = game?.update.chooses_by_hand;
  const choosing = { class: "switch", role: "switch", "aria-checked": byHand };
  return [
    scroller(
      tr("Players"),
      game &&
        game.me !== null &&
        button(tr("Choose which card to turn up"), () => chooseByHand(!byHand), choosing),
      game?.story.end && actionButton(game.story.end),
      evening?.in_the_menu.map((action) => actionButton(action)),
      evening && seatList(evening),
      table.room?.over &&
        evening?.seats.some((seat) => seat.own) &&
        button(tr("Change my animal"), openFaces),
      !table.room?.race && button(tr("How to play"), openHowToPlay),
      button(tr("Leave"), askToLeave),
    ),
  ];
}

function askToLeave() {
  const confirm = () => {
    closeSheet();
    leave();
  };
  openSheet(tr("Leave the table?"), () => [
    h("p.note", {}, tr("To keep your seat, just put the phone away.")),
    button(tr("Leave"), confirm, { class: "alarm action" }),
  ]);
}
