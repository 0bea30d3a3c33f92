"""Things to press, described so that any screen can draw them."""

from msgspec import Struct

from probe_desktop.phrases import Text
from probe_desktop.table.seat import Message


class Action(Struct, frozen=True):
    """It sends its `command`, or first puts a `question` with `answers`. With neither, it is grey."""

    text: Text
    command: Message | None = None
    question: Text = ""
    note: Text = ""
    answers: tuple["Action", ...] = ()


class Bulletin(Struct, frozen=True):
    """What holds the table up or needs an answer, and what can be done about it."""

    text: Text
    actions: tuple[Action, ...] = ()


def confirmed(text: Text, command: Message, question: Text, note: Text) -> Action:
    return Action(text, None, question, note, (Action(text, command),))
