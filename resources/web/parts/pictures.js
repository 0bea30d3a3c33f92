// Pictures, which are known by their emoji. A phone's own emoji would differ from the stage's.
/** @import { Props } from "../dom.js" */

import { h } from "../dom.js";

/** @param {string} emoji @param {Props} [props] */
export function picture(emoji, props = {}) {
  const codes = Array.from(emoji.replaceAll("\ufe0f", ""), (part) => part.codePointAt(0)?.toString(16));
  return h("img.picture", { src: `/pictures/${codes.join("-")}.svg`, alt: "", draggable: "false", ...props });
}

/** Someone's animal, on their colour. @param {number | null | undefined} badge @param {string | undefined} emoji */
export function face(badge, emoji) {
  return h("span.face", { "data-badge": badge == null ? null : badge % 6 }, emoji && picture(emoji));
}

/** A meaning, beside its picture if it has one. @param {string} text @param {string | null | undefined} emoji */
export function meaning(text, emoji) {
  return !!text && h("p.note.meaning", {}, emoji && picture(emoji), h("span", {}, text));
}
