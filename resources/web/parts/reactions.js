// A few reactions to send. They float across the stage, or across every phone where there is none.

import { h, redraw } from "../dom.js";
import { extras } from "../extras.js";
import { on } from "../net/inbox.js";
import { send } from "../net/session.js";
import { button } from "./controls.js";
import { picture } from "./pictures.js";

const PAUSE_MS = 1100; // a little over the host's limit
const FLIGHT_MS = 2000;

let resting = false;
/** @type {{ emoji: string, face: string } | null} */
let floating = null;
let flight = 0;

export function reactionButtons() {
  /** @param {string} emoji */
  const react = (emoji) => {
    send({ type: "react", emoji });
    float({ emoji, face: "" });
    resting = true;
    setTimeout(() => {
      resting = false;
      redraw();
    }, PAUSE_MS);
  };
  const buttons = Object.entries(extras.reactions).map(([emoji, name]) =>
    button(picture(emoji), !resting && (() => react(emoji)), { "aria-label": name }),
  );
  return h("div.reactions", {}, buttons);
}

export function floatingReaction() {
  return (
    floating &&
    h("div.floating", { key: flight }, picture(floating.emoji), floating.face && picture(floating.face))
  );
}

/** @param {{ emoji: string, face: string }} reaction */
function float(reaction) {
  floating = reaction;
  clearTimeout(flight);
  flight = setTimeout(() => {
    floating = null;
    redraw();
  }, FLIGHT_MS);
}

on("react", float);
