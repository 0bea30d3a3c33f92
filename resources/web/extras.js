// What is the same at every table, and not needed to sit down.
/** @import { Extras } from "./net/protocol.js" */

import { redraw } from "./dom.js";
import { on } from "./net/inbox.js";

/** @type {Extras} */
export const extras = { faces: {}, reactions: {}, how_to_play: [] };

let wanted = true;

on("room", async () => {
  if (!wanted) return;
  wanted = false;
  try {
    Object.assign(extras, await (await fetch("/extras.json")).json());
    redraw();
  } catch {
    wanted = true;
  }
});
