// The host's actions, as buttons.

/** @import { Props, View } from "../dom.js" */
/** @import { Action, Bulletin } from "../net/protocol.js" */
import { classNames, h } from "../dom.js";
import { send, session } from "../net/session.js";
import { closeSheet, openSheet, scroller } from "../sheets/sheet.js";
import { button } from "./controls.js";

/** @param {Action} action @param {Props} [props] @returns {View} */
export function actionButton({ text, command, question, note, answers }, props = {}) {
  const ask = () =>
    openSheet(question, () => [
      scroller(
        question,
        note && h("p.note", {}, note),
        answers.flatMap((answer) => [
          actionButton(answer, { class: answers.length === 1 && "alarm" }),
          !answer.question && answer.note && h("p.aside", {}, answer.note),
        ]),
      ),
    ]);
  const obey = () => {
    closeSheet();
    if (command) send(command);
  };
  const usable = !session.lost && !session.farewell;
  return button(text, usable && (answers.length ? ask : command && obey), {
    key: text,
    ...props,
    class: classNames("action", props.class),
  });
}

/** Side by side. @param {Action[]} actions */
export function actionRow(actions) {
  return h(
    "div.actions.even",
    {},
    actions.map((action) => actionButton(action)),
  );
}

/** It stands in the heading, since play goes on meanwhile. @param {Bulletin | null | undefined} news */
export function bulletin(news) {
  return h(
    "div.bulletin",
    { role: "alert" },
    news && h("div.panel", {}, h("p", {}, news.text), actionRow(news.actions)),
  );
}
