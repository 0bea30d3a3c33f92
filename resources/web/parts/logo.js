// The name, as a fan of cards.

import { AS_IS, h } from "../dom.js";

export function logo() {
  const cards = Array.from("PROBE", (letter) => h("span", {}, letter));
  return h("div.logo", { ...AS_IS, role: "img", "aria-label": "Probe" }, cards);
}
