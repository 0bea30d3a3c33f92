"""What a junior is told: a few words at a time, and a little more in their first turn."""

from collections.abc import Iterable

from msgspec import Struct

from probe_desktop.game import events as ev
from probe_desktop.phrases import Phrase, Text

HELPED = Phrase("Junior, with help")
PICK_A_WORD = Phrase("Pick a secret word")


class Coaching(Struct, frozen=True):
    to_pick: Text
    to_confirm: Text


def coaching(player: int, history: Iterable[ev.Event]) -> Coaching:
    asked = [event for event in history if isinstance(event, ev.Asked) and event.player == player]
    if not all(question.yes for question in asked):
        return Coaching(Phrase("Pick a glowing letter."), Phrase("Now ask!"))
    first = Phrase("Which letters are in their word? Pick a glowing one.")
    again = Phrase("Yes! You get points, and another go. Pick a glowing letter.")
    return Coaching(again if asked else first, Phrase("Now press “Ask”."))
