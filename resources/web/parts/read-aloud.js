// For a junior who cannot read yet: the phone's own voice says each instruction.

import { table } from "../game.js";
import { recall, remember } from "../memory.js";
import { tr } from "../text.js";
import { button } from "./controls.js";

let lastSaid = "";

export function readAloudButton() {
  if (!isOnOffer()) return null;
  const on = !!recall("reads aloud");
  const toggle = () => {
    remember("reads aloud", !on);
    lastSaid = "";
    speechSynthesis.cancel();
  };
  const props = { class: "speaker", "aria-label": tr("Read aloud"), "aria-pressed": on };
  return button("", toggle, props);
}

/** Only a heading's words, and never while a card is chosen, since that may tell the room what we hide. @param {Element} header */
export function readAloud(header) {
  if (!isOnOffer() || !recall("reads aloud")) return;
  const lines = Array.from(header.querySelectorAll(":scope > :is(h1, .note)"), (line) =>
    Array.from(
      line.childNodes,
      (part) => !(part instanceof Element && part.matches(".unspoken")) && part.textContent,
    )
      .filter(Boolean)
      .join(" "),
  );
  const text = (table.game?.options.expose.length ? [tr("Choose which card to turn up")] : lines).join(" ");
  if (text === lastSaid) return;
  const fresh = lastSaid.startsWith(`${lines[0]} `) ? lines[1] : text;
  lastSaid = text;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(fresh ?? ""), { lang: document.documentElement.lang }),
  );
}

function isOnOffer() {
  return !!table.game?.kit.junior && "speechSynthesis" in window;
}

// Safari stays silent until it has once been asked to speak during a tap.
addEventListener(
  "click",
  () => recall("reads aloud") && window.speechSynthesis?.speak(new SpeechSynthesisUtterance("")),
  { once: true },
);
