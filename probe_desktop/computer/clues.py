"""What the public history says about a rack."""

from dataclasses import dataclass, replace

from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.events import Asked, Event, Interrupted, NothingTurnedUp, TurnedUp
from probe_desktop.game.view import SeatView


@dataclass(frozen=True)
class Clues:
    face: str
    absent: frozenset[str] = frozenset()  # cards that no hidden slot holds
    wrong_guesses: frozenset[str] = frozenset()
    chosen: frozenset[int] = frozenset()  # slots given up for a question, rather than any other copy
    junior: bool = False  # its owner may have laid a shorter word

    @property
    def hidden(self) -> list[int]:
        """The face-down positions, from 0."""
        return [position for position, card in enumerate(self.face) if card == HIDDEN]

    def after_turning_up(self, slot: int, card: str) -> "Clues":
        face = self.face[: slot - 1] + card + self.face[slot:]
        return replace(self, face=face, chosen=self.chosen | {slot})

    def follow_from(self, earlier: "Clues") -> bool:
        """Whether every layout that fits these clues also fits the earlier ones."""
        return (
            (len(self.face), self.junior) == (len(earlier.face), earlier.junior)
            and self.absent >= earlier.absent
            and self.wrong_guesses >= earlier.wrong_guesses
            and all(
                then == now or (then == HIDDEN and now not in earlier.absent)
                for then, now in zip(earlier.face, self.face, strict=True)
            )
        )


def clues_about(view: SeatView, owner: int, rack: int) -> Clues:
    absent, wrong, chosen = set(), set(), set[int]()
    previous: Event | None = None
    for event in view.history:
        # Several times faster than `match`, and this runs for every player at every move.
        if type(event) is Asked:
            if event.target == owner and not event.yes:
                absent.add(event.card)
        elif type(event) is TurnedUp:
            if type(previous) is Asked and (event.owner, event.rack) == (owner, rack):
                chosen.update(event.slots)
        elif type(event) is NothingTurnedUp:
            if event.owner == owner and event.blank_only:
                absent.add(BLANK)
        elif type(event) is Interrupted and (event.target, event.rack, event.right) == (owner, rack, False):
            wrong.add(event.cards)
        previous = event
    face, junior = view.public.racks[owner][rack], view.public.rules.is_junior(owner)
    return Clues(face, frozenset(absent), frozenset(wrong), frozenset(chosen), junior)


class Evidence:
    """A history that gives the same clues, but does not grow when a question is repeated."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._known: set[Event] = set()
        self._previous: tuple[Event, ...] = ()

    def note(self, event: Event) -> None:
        if isinstance(event, TurnedUp):
            self.events += (*self._previous, event)
        elif isinstance(event, Asked | NothingTurnedUp | Interrupted) and event not in self._known:
            self._known.add(event)
            self.events.append(event)
        self._previous = (event,)


def racks_in_play(view: SeatView, owner: int) -> list[int]:
    return [rack for rack, face in enumerate(view.public.racks[owner]) if HIDDEN in face]
