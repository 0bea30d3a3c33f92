// What outlives a reload. Where a browser refuses to store it, it lasts as long as the page.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key @returns {any} null if there is nothing */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

/** Something half typed. It belongs to one occasion, and is empty on any other. */
export class Draft {
  #key;
  #occasion;

  /** @param {string} name @param {() => unknown[]} occasion */
  constructor(name, occasion) {
    this.#key = `draft ${name}`;
    this.#occasion = occasion;
  }

  /** @returns {string} */
  get text() {
    const kept = recall(this.#key);
    return kept?.occasion === this.#occasion().join() ? kept.text : "";
  }

  set text(text) {
    remember(this.#key, { occasion: this.#occasion().join(), text });
  }

  discard() {
    remember(this.#key, null);
  }
}
