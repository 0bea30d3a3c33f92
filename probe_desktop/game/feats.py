"""What a game's events say about its words."""

from collections import Counter
from collections.abc import Iterable

from probe_desktop.game import events as ev


def misses_by_rack(events: Iterable[ev.Event]) -> Counter[tuple[int, int]]:
    """By owner and rack: the "no"s and wrong interrupts that it drew while it hid a card."""
    misses, hidden = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for event in events:
        match event:
            case ev.Laid():
                hidden[event.player, event.rack] = event.size
            case ev.TurnedUp():
                hidden[event.owner, event.rack] -= len(event.slots)
            case ev.Asked(yes=False):
                misses.update(place for place, cards in hidden.items() if cards and place[0] == event.target)
            case ev.Interrupted(right=False):
                misses[event.target, event.rack] += 1
    return misses
