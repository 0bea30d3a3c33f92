// The page's own labels pass through `tr`, and are translated in the same files as the window's.

export const BLANK = ".";
export const HIDDEN = "?";

/** @type {Record<string, string>} */
let translations = {};

/** The host chooses the language from those that the browser asks for. */
export async function loadSentences() {
  translations = await (await fetch("/sentences.json")).json();
}

/** @param {string} template a literal @param {Record<string, string | number>} [values] */
export function tr(template, values = {}) {
  return (translations[template] || template).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} value */
export function number(value) {
  return String(value).replace("-", "−");
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? number(points) : `+${points}`;
}

/** @param {string} cards */
export function dotted(cards) {
  return cards.replaceAll(BLANK, "•");
}

/** For a screen reader. @param {string} cards */
export function spelled(cards) {
  /** @type {Record<string, string>} */
  const names = { [BLANK]: tr("blank"), [HIDDEN]: tr("hidden") };
  return Array.from(cards, (card) => names[card] ?? card).join(", ");
}

/** Short notes on one line. @param {unknown[]} notes */
export function listed(...notes) {
  return notes.filter(Boolean).join(" · ");
}
