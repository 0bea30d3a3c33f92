// The stage has the room's attention, so this screen has nothing to show.
/** @import { Messages } from "../net/protocol.js" */

import { h } from "../dom.js";
import { actionButton } from "../parts/actions.js";
import { frame, ownFace } from "../parts/frame.js";
import { reactionButtons } from "../parts/reactions.js";

/** @param {string} title @param {Messages["eveningstory"]["onward"]} [onward] */
export function lookUpScreen(title, onward) {
  return frame("look-up", {
    title,
    body: [h("div.portrait", {}, ownFace())],
    dock: [reactionButtons(), onward && h("div.actions", {}, actionButton(onward))],
  });
}
