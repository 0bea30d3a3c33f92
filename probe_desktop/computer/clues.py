"""What the public history says about each opponent's rack."""

from dataclasses import dataclass

from probe_desktop.game.cards import BLANK
from probe_desktop.game.events import Asked, Interrupted, NothingTurnedUp
from probe_desktop.game.view import SeatView


@dataclass(frozen=True)
class Clues:
    face: str
    absent: frozenset[str]  # cards that no hidden slot holds
    wrong_guesses: frozenset[str]


def clues_about(view: SeatView, owner: int, rack: int) -> Clues:
    absent, wrong = set(), set()
    for event in view.history:
        match event:
            case Asked(yes=False) if event.target == owner:
                absent.add(event.card)
            case NothingTurnedUp(blank_only=True) if event.owner == owner:
                absent.add(BLANK)
            case Interrupted(right=False) if (event.target, event.rack) == (owner, rack):
                wrong.add(event.cards)
    return Clues(view.public.racks[owner][rack], frozenset(absent), frozenset(wrong))
