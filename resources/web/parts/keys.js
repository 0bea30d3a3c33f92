// Our own letter keys. A phone's keyboard would learn the secret word, and suggest it later.

import { AS_IS, classNames, h } from "../dom.js";
import { BLANK, tr } from "../text.js";
import { button } from "./controls.js";

/**
 * @param {string} cards
 * @param {{ press: ((card: string) => void) | null, erase?: () => void, refused?: string, selected?: string, glowing?: string }} use
 */
export function keys(cards, { press, erase, refused = "", selected, glowing = "" }) {
  /** @param {string} card */
  const key = (card) => {
    const name = card === BLANK ? tr("Blank") : card;
    return button(card === BLANK && erase ? "•" : name, press && (() => press(card)), {
      class: classNames(
        "key",
        refused.includes(card) && "refused",
        glowing.includes(card) && "glowing",
        card === BLANK && !erase && "wide",
      ),
      "data-key": card,
      "aria-label": [
        name,
        refused.includes(card) && tr("already refused"),
        glowing.includes(card) && tr("glowing"),
      ]
        .filter(Boolean)
        .join(", "),
      "aria-pressed": selected === undefined ? null : card === selected,
    });
  };
  const eraser = { class: "key erase", "data-key": "BACKSPACE", "aria-label": tr("Erase") };
  return h(
    "div.keys",
    { ...AS_IS, role: "group", "aria-label": tr("Letters") },
    Array.from(cards, key),
    erase && button("", erase, eraser),
  );
}

/** An accent that has no key of its own is dropped. @param {string} typed */
function keyFor(typed) {
  const find = (/** @type {string} */ name) => document.querySelector(`[data-key="${CSS.escape(name)}"]`);
  return find(typed) ?? find(typed.normalize("NFD").replace(/\p{M}/gu, ""));
}

// A real keyboard presses the same keys, and its Enter presses the screen's main button.
addEventListener("keydown", (event) => {
  const focused = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || focused.closest("input, dialog")) return;
  const entering = event.key === "Enter" && !focused.closest("button, a, summary");
  const key = entering ? document.querySelector(".dock .primary") : keyFor(event.key.toUpperCase());
  if (key instanceof HTMLElement) {
    event.preventDefault();
    if (key.matches(".action") && (event.repeat || key.getAnimations().length)) return; // as for a double tap
    key.click();
    document.querySelector("h1")?.focus();
  }
});
