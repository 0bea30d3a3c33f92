// Keeps this browser in its seat: through sleep, reloads, a change of network and a restarted host.

/** @import { Messages } from "./protocol.js" */
import { redraw } from "../dom.js";
import { forget, recall, remember } from "../memory.js";
import { Connection } from "./connection.js";
import { deliver, on } from "./inbox.js";

/** @typedef {{ name: string, token: string, code: string, watch: boolean }} Ticket */

const FEATURES = ["end", "matches", "sleeps", "advice"];
const RETRY_MS = 400;
const FIRST_PAINT_MS = 300;
const WORTH_RETRYING = ["suspended", "closed", "full", "too_fast", "no_hello"];
const TICKET_REFUSED = ["code", "code_needed", "slow_down", "name", "removed", "left"];

export const session = {
  /** @type {Messages["greeting"] | null} */
  table: null,
  /** Null until a name has been given. @type {Ticket | null} */
  ticket: null,
  /** The last attempt to reach the host failed. */
  lost: false,
  /** The code of the host's last `bye`, until it lets us in again. */
  farewell: "",
};

/** @type {Connection | null} */
let connection = null;
let retry = 0;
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
  addEventListener("pagehide", disconnect);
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

/** @param {{ type: string } & Record<string, unknown>} message */
export function send(message) {
  connection?.send(message);
}

/** @param {Ticket} ticket */
function sayHello(ticket) {
  const greeted = connection;
  // Whoever gives this name in this browser is one person, at every table.
  const device = recall("device") ?? newToken();
  remember("device", device);
  const about = { person: `${device} ${ticket.name.toLowerCase()}`, language: document.documentElement.lang };
  prepare().then(
    () => greeted?.send({ type: "hello", protocol: 1, features: FEATURES, ...about, ...ticket }),
    () => location.reload(), // a browser never fetches a module again once that has failed
  );
}

function disconnect() {
  clearTimeout(retry);
  connection?.close();
  connection = null;
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function ticketKey() {
  return `ticket ${session.table?.table}`;
}

on("greeting", (table) => {
  if (table.table !== session.table?.table) session.farewell = "";
  session.table = table;
  session.lost = false;
  if (joining) remember(ticketKey(), { token: newToken(), ...recall(ticketKey()), ...joining });
  joining = null;
  session.ticket = recall(ticketKey());
  if (session.ticket) sayHello(session.ticket);
  else {
    disconnect(); // the host does not wait while a name is typed
    setTimeout(() => prepare().catch(() => {}), FIRST_PAINT_MS);
  }
});

on("room", () => {
  session.farewell = "";
});

on("bye", ({ code }) => {
  disconnect();
  session.farewell = code;
  if (WORTH_RETRYING.includes(code)) retry = setTimeout(connect, RETRY_MS);
  if (TICKET_REFUSED.includes(code)) {
    forget(ticketKey());
    session.ticket = null;
  }
});
