// The table's chat.

/** @import { Messages } from "../net/protocol.js" */
import { AS_IS, h } from "../dom.js";
import { table } from "../game.js";
import { Draft } from "../memory.js";
import { on } from "../net/inbox.js";
import { send, session } from "../net/session.js";
import { typed } from "../parts/controls.js";
import { announce, retract } from "../senses.js";
import { tr } from "../text.js";
import { scroller } from "./sheet.js";

const LINES_KEPT = 200;
const LONGEST_LINE = 500;

const draft = new Draft("chat", () => [session.table?.table]);
const readIds = new Draft("chat read", () => [session.table?.table]);
/** @type {Messages["chat"][]} */
let lines = [];

export function unreadLines() {
  return document.querySelector(".chat") ? 0 : unread().length;
}

function unread() {
  const read = new Set(readIds.text.split(" "));
  return lines.filter(({ id }) => !read.has(id));
}

export function chatPage() {
  const grew = unread().length > 0;
  if (grew) readIds.text = lines.map(({ id }) => id).join(" ");
  /** @param {Element} list @param {boolean} isNew */
  const follow = (list, isNew) =>
    (isNew || grew) && list.lastElementChild?.scrollIntoView({ block: "nearest" });
  const rows = lines.map((line) =>
    h("p", {}, h("b", AS_IS, h("bdi", {}, speaker(line))), " ", h("bdi", {}, line.text)),
  );
  return [
    scroller(tr("Chat"), h("div.chat", { role: "log", ondrawn: follow }, rows)),
    table.room?.chat !== false &&
      h(
        "form.say",
        { onsubmit: say },
        h("input", {
          "aria-label": tr("Say something"),
          placeholder: tr("Say something"),
          maxlength: LONGEST_LINE,
          enterkeyhint: "send",
          autocomplete: "off",
          value: draft.text,
          oninput: (/** @type {Event} */ event) => {
            draft.text = typed(event);
          },
        }),
        h("button.primary", { "aria-disabled": session.lost }, tr("Send")),
      ),
  ];
}

/** @param {Messages["chat"]} line */
function speaker({ name, watching }) {
  return watching ? tr("{name} (watching)", { name }) : name;
}

/** @param {Event} event */
function say(event) {
  event.preventDefault();
  if (session.lost || !draft.text) return;
  const { text } = draft;
  send({ type: "say", text }, () => write(`${text} ${draft.text}`.trim().slice(0, LONGEST_LINE)));
  write("");
}

/** @param {string} text */
function write(text) {
  draft.text = text;
  const input = document.querySelector(".say input");
  if (input instanceof HTMLInputElement) input.value = text;
}

// The host sends the latest lines again on each return, for those that we slept through.
on("chat", (line) => {
  if (lines.some(({ id }) => id === line.id)) return;
  lines = [...lines, line].slice(-LINES_KEPT);
  if (unread().includes(line)) announce(`${speaker(line)}: ${line.text}`, line.id);
});

on("unsay", ({ ids }) => {
  lines = lines.filter(({ id }) => !ids.includes(id));
  ids.forEach(retract);
});

on("greeting", () => {
  if (!session.ticket) lines = [];
});
