// Choosing one's animal. This browser then asks for it at every table.

import { h } from "../dom.js";
import { extras } from "../extras.js";
import { table } from "../game.js";
import { remember } from "../memory.js";
import { send } from "../net/session.js";
import { button } from "../parts/controls.js";
import { picture } from "../parts/pictures.js";
import { tr } from "../text.js";
import { closeSheet, openSheet, scroller } from "./sheet.js";

export function openFaces() {
  openSheet(tr("Your animal"), () => [
    scroller(tr("Your animal"), h("div.faces", {}, Object.entries(extras.faces).map(faceButton))),
  ]);
}

/** @param {[string, string]} animal its emoji and its name */
function faceButton([face, name]) {
  const holder = table.evening?.seats.find((seat) => seat.face === face);
  const choose = () => {
    remember("face", face);
    send({ type: "setface", face });
    closeSheet();
  };
  return button(picture(face), (!holder || holder.own) && choose, {
    "aria-label": name,
    "aria-pressed": !!holder?.own,
  });
}
