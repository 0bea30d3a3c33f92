// What went wrong, in the player's language.

import { redraw } from "../dom.js";
import { on } from "../net/inbox.js";
import { session } from "../net/session.js";
import { tr } from "../text.js";

const REFUSAL_MS = 3500;

/** Why we are not at the table, if we are not. */
export function trouble() {
  const outOfReach = tr("The host is out of reach. You will be reconnected as soon as it is back.");
  /** @type {Record<string, string>} */
  const farewells = {
    closed: tr("The host has closed the table."),
    code: tr("That is not this table’s code."),
    code_needed: tr("What is the table’s code?"),
    full: tr("The table is full."),
    left: tr("You have left the table"),
    name: tr("What is your name?"),
    race_full: tr("This race is full. It takes 60 racers."),
    removed: tr("The host has removed you from the table."),
    rude_name: tr("Please choose another name."),
    shut: tr("This table is closed to newcomers."),
    slow_down: tr("Too many wrong codes. Wait a little, and try again."),
    version: tr("This table needs another release of Probe Desktop. Update both to the latest."),
  };
  return farewells[session.farewell] ?? (session.farewell || session.lost ? outOfReach : "");
}

let refused = "";
let timer = 0;

/** Why our last request had no effect, for a few seconds. */
export function refusal() {
  return session.unsent ? tr("That may not have reached the host. Please try again.") : refused;
}

on("whynot", ({ text }) => {
  refused = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    refused = "";
    redraw();
  }, REFUSAL_MS);
});
