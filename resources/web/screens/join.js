// Giving a name, and sitting down.

/** @import { Messages } from "../net/protocol.js" */
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { join, session } from "../net/session.js";
import { button, field, typed } from "../parts/controls.js";
import { logo } from "../parts/logo.js";
import { trouble } from "../parts/trouble.js";
import { tr } from "../text.js";

const LONGEST = 24;

// The QR code carries the table's code after the `#`, which a browser never sends.
const scannedCode = () => new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
let typedCode = "";

// A scan into this tab changes only the `#`, and its code must win over one that was refused.
addEventListener("hashchange", () => location.reload());

/** @param {Messages["greeting"]} table */
export function joinScreen(table) {
  const asksCode = table.needs_code && (!scannedCode() || !!typedCode || /code|slow/.test(session.farewell));
  const name = recall("name") ?? "";

  /** @param {boolean} watch */
  function enter(watch) {
    const code = (typedCode || scannedCode()).slice(0, LONGEST);
    if (document.forms[0].reportValidity()) join({ name: name.trim(), code, watch });
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    enter(false);
  }

  return h(
    "main.door",
    { key: "join", "data-screen": "join" },
    logo(),
    h("h1", {}, table.name || "Probe"),
    h(
      "form.stack",
      { onsubmit: submit },
      field(tr("Your name"), name, {
        required: true,
        maxlength: LONGEST,
        autocomplete: "given-name",
        enterkeyhint: "go",
        oninput: (/** @type {Event} */ event) => remember("name", typed(event)),
      }),
      asksCode &&
        field(tr("Code"), typedCode, {
          required: true,
          maxlength: LONGEST,
          autocomplete: "off",
          autocapitalize: "none",
          oninput: (/** @type {Event} */ event) => {
            typedCode = typed(event);
          },
        }),
      h("p.bad", { role: "alert" }, trouble()),
      h("button.primary", {}, tr("Sit down")),
      button(tr("Watch"), () => enter(true), { class: "quiet" }),
    ),
  );
}
