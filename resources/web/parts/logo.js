// The name, as a fan of cards.

import { h } from "../dom.js";

export function logo() {
  const cards = Array.from("PROBE", (letter) => h("span", {}, letter));
  return h("div.logo", { role: "img", "aria-label": "Probe" }, cards);
}
