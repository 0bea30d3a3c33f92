// Buttons, fields and badges.

/** @import { Child, Props } from "../dom.js" */
import { h } from "../dom.js";

/**
 * A button that cannot be used keeps the focus, so that a screen reader does not lose its place.
 * @param {Child} label
 * @param {(() => void) | false | null | undefined} action none while it cannot be used
 * @param {Props} [props]
 */
export function button(label, action, props = {}) {
  return h("button", { type: "button", "aria-disabled": !action, onclick: action, ...props }, label);
}

/** @param {string} label @param {string} value at first @param {Props} props */
export function field(label, value, props) {
  return h("label.field", {}, h("span", {}, label), h("input", { value, ...props }));
}

/** @param {Event} event of an input */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
