// Keeps this browser in its seat: through sleep, reloads, a change of network and a restarted host.

/** @import { Outgoing } from "./outbox.js" */
/** @import { Messages } from "./protocol.js" */
import { redraw } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Connection } from "./connection.js";
import { deliver, on } from "./inbox.js";
import { Outbox } from "./outbox.js";

/** @typedef {{ name: string, token: string, code: string, watch: boolean }} Ticket */

const FEATURES = ["end", "matches", "sleeps", "advice"];
const RETRY_MS = 400;
const FIRST_PAINT_MS = 300;
const WORTH_RETRYING = ["suspended", "closed", "full", "too_fast", "no_hello"];
const TICKET_REFUSED = [
  "code",
  "code_needed",
  "slow_down",
  "name",
  "rude_name",
  "shut",
  "race_full",
  "removed",
  "left",
];
const RENEWED = ["check", "choosing"]; // the page sends these again by itself on our return
const UNSENT_MS = 6000;

export const session = {
  /** @type {Messages["greeting"] | null} */
  table: null,
  /** Null until a name has been given. @type {Ticket | null} */
  ticket: null,
  /** The last attempt to reach the host failed. */
  lost: false,
  /** The code of the host's last `bye`, until it lets us in again. */
  farewell: "",
  /** The ticket is from an earlier visit, and not from the form. */
  returning: false,
  /** Something that the player did was given up just now. */
  unsent: false,
};

/** @type {Connection | null} */
let connection = null;
// A new connection ends the old one, so that a late copy of what was given up has no effect.
const outbox = new Outbox(newToken(), () => outbox.connection && connect());
let retry = 0;
let unsentTimer = 0;
let leaving = false;
/** For whichever table greets us next: the host may have opened another meanwhile. @type {Omit<Ticket, "token"> | null} */
let joining = null;

/** @type {() => Promise<void>} */
let prepare;

/** @param {() => Promise<void>} loadListeners those for all that follows a hello */
export function start(loadListeners) {
  prepare = loadListeners;
  // A hidden page may be frozen at any moment, and another tab may want the seat.
  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", () => session.farewell !== "replaced" && connect());
  addEventListener("pagehide", () => {
    outbox.giveUp();
    disconnect();
  });
  connect();
}

export function connect() {
  disconnect();
  if (document.hidden) return;
  connection = new Connection(
    (messages) => {
      messages.forEach(deliver);
      redraw();
    },
    () => {
      session.lost = true;
      outbox.connection = null;
      retry = setTimeout(connect, RETRY_MS);
      redraw();
    },
  );
}

/** @param {Omit<Ticket, "token">} details */
export function join(details) {
  joining = details;
  session.farewell = "";
  connect();
}

/** @param {Outgoing} message @param {() => void} [undo] for when it is finally lost */
export function send(message, undo) {
  const renewed = RENEWED.includes(message.type);
  if (!renewed) session.unsent = false;
  outbox.add(message, () => {
    undo?.();
    if (!renewed && session.ticket) sayUnsent();
  });
}

export function leave() {
  leaving = true;
  send({ type: "leave" }, () => {
    leaving = false;
  });
}

/** It stays for as long as the host is out of reach. */
function sayUnsent() {
  session.unsent = true;
  clearTimeout(unsentTimer);
  unsentTimer = setTimeout(() => {
    session.unsent &&= session.lost;
    if (session.unsent) sayUnsent();
    redraw();
  }, UNSENT_MS);
  redraw();
}

/** @param {Ticket} ticket */
function sayHello(ticket) {
  const greeted = connection;
  // Whoever gives this name in this browser is one person, at every table.
  const device = recall("device") ?? newToken();
  remember("device", device);
  const about = {
    person: `${device} ${ticket.name.toLowerCase()}`,
    language: document.documentElement.lang,
    face: recall("face") ?? "",
  };
  prepare().then(
    () => greeted?.introduce({ type: "hello", protocol: 1, features: FEATURES, ...about, ...ticket }),
    () => location.reload(), // a browser never fetches a module again once that has failed
  );
}

function disconnect() {
  clearTimeout(retry);
  connection?.close();
  connection = outbox.connection = null;
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function ticketKey() {
  return `ticket ${session.table?.table}`;
}

on("greeting", (table) => {
  if (table.table !== session.table?.table) {
    session.farewell = "";
    leaving = false;
    outbox.giveUp();
  }
  session.table = table;
  session.lost = false;
  if (joining) remember(ticketKey(), { token: recall(ticketKey())?.token ?? newToken(), ...joining });
  session.returning = !joining;
  joining = null;
  const kept = recall(ticketKey());
  session.ticket = kept && "name" in kept ? kept : null;
  if (session.ticket) sayHello(session.ticket);
  else {
    disconnect(); // the host does not wait while a name is typed
    setTimeout(() => prepare().catch(() => {}), FIRST_PAINT_MS);
  }
});

on("room", () => {
  session.farewell = "";
  if (leaving && !outbox.connection) leave(); // the host's `bye` was lost, and our hello has seated us again
  outbox.connection = connection;
});

on("bye", ({ code }) => {
  disconnect();
  session.farewell = code;
  if (WORTH_RETRYING.includes(code)) retry = setTimeout(connect, RETRY_MS);
  if (TICKET_REFUSED.includes(code)) {
    // By the token alone, the host knows this device again. It takes the form to sit down.
    remember(ticketKey(), { token: session.ticket?.token });
    session.ticket = null;
    leaving = false;
    outbox.giveUp();
  }
});
