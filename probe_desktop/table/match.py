"""Adds one game after another into a match. People are known by name, so seats may change between rounds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK
from probe_desktop.game.feats import misses_by_rack
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import name_key
from probe_desktop.storage.header import Feat, Header, Match, Total

_Entry = TypeVar("_Entry", Total, Feat)


def earlier_points(header: Header) -> tuple[int, ...]:
    """By player: their total from the rounds before this one."""
    return tuple(header.match.points_of(player.name) if header.match else 0 for player in header.players)


def after_round(header: Header, public: PublicView, events: Sequence[ev.Event]) -> Match:
    """The match with this finished game added, and the highest total first."""
    before = header.match or Match(round=1, rounds=0)
    totals = {name_key(total.name): total for total in before.totals}
    for player, seated in enumerate(header.players):
        key = name_key(seated.name)
        old = totals.get(key, Total(seated.name, 0, 0))
        totals[key] = Total(
            seated.name, old.points + public.scores[player], old.wins + (player in public.winners)
        )
    return replace(
        before,
        totals=tuple(sorted(totals.values(), key=lambda total: -total.points)),
        toughest=_greatest(before.toughest, *_tough_words(header, public, events)),
        best_interrupt=_greatest(before.best_interrupt, *_interrupts(header, public, events)),
    )


def with_new_name(match: Match, old: str, new: str) -> Match:
    """The same person keeps their total and their feats, unless the new name has a total of its own."""

    def renamed(entry: _Entry) -> _Entry:
        return replace(entry, name=new) if name_key(entry.name) == name_key(old) else entry

    if any(name_key(total.name) == name_key(new) for total in match.totals):
        return match
    return replace(
        match,
        totals=tuple(map(renamed, match.totals)),
        toughest=match.toughest and renamed(match.toughest),
        best_interrupt=match.best_interrupt and renamed(match.best_interrupt),
    )


def champions(match: Match) -> list[str]:
    """Nobody, until the last round of a match has been added."""
    if match.goes_on or not match.rounds:
        return []
    return [total.name for total in match.totals if total.points == match.totals[0].points]


def _tough_words(header: Header, public: PublicView, events: Sequence[ev.Event]) -> Iterator[Feat]:
    for (owner, rack), misses in misses_by_rack(events).items():
        yield Feat(header.players[owner].name, public.words[owner][rack].cards.strip(BLANK), misses)


def _interrupts(header: Header, public: PublicView, events: Sequence[ev.Event]) -> Iterator[Feat]:
    for turned, scored in pairwise(events):
        if (
            isinstance(turned, ev.TurnedUp)
            and isinstance(scored, ev.Scored)
            and scored.source is ev.Source.INTERRUPT
        ):
            word = public.words[turned.owner][turned.rack].cards.strip(BLANK)
            yield Feat(header.players[scored.player].name, word, scored.points)


def _greatest(*feats: Feat | None) -> Feat | None:
    return max(filter(None, feats), key=lambda feat: feat.amount, default=None)
