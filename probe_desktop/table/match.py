"""Adds one game after another into a match. A total follows its person, whatever their seat or name."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK
from probe_desktop.game.feats import misses_by_rack
from probe_desktop.game.view import PublicView
from probe_desktop.storage.header import Feat, Header, Match, Player, Total, identity

_Someone = TypeVar("_Someone", Player, Total, Feat)


def earlier_points(header: Header) -> tuple[int, ...]:
    """By player: their total from the rounds before this one."""
    return tuple(header.match.points_of(player) if header.match else 0 for player in header.players)


def after_round(header: Header, public: PublicView, events: Sequence[ev.Event]) -> Match:
    """The match with this finished game added, and the highest total first."""
    before = header.match or Match(round=1, rounds=0)
    totals = {identity(total): total for total in before.totals}
    for player, seated in enumerate(header.players):
        key = identity(seated)
        old = totals.get(key, Total(seated.name, 0, 0))
        totals[key] = Total(
            seated.name,
            old.points + public.scores[player],
            old.wins + (player in public.winners),
            header.emblems[player].face,
            id=seated.id,
        )
    return replace(
        before,
        totals=tuple(sorted(totals.values(), key=lambda total: -total.points)),
        toughest=_greatest(before.toughest, *_tough_words(header, public, events)),
        best_interrupt=_greatest(before.best_interrupt, *_interrupts(header, public, events)),
    )


def with_people(header: Header, people: Mapping[str, Player]) -> Header:
    """Each of these identities is now that person's, with their total and their feats."""

    def today(old: _Someone) -> _Someone:
        person = people.get(identity(old))
        return replace(old, id=person.id, name=person.name) if person else old

    if match := header.match:
        toughest, best = (feat and today(feat) for feat in (match.toughest, match.best_interrupt))
        header = replace(
            header,
            match=replace(
                match, totals=tuple(map(today, match.totals)), toughest=toughest, best_interrupt=best
            ),
        )
    return replace(header, players=tuple(map(today, header.players)))


def champions(match: Match) -> list[Total]:
    """Nobody, until the last round of a match has been added."""
    if match.goes_on or not match.rounds:
        return []
    return [total for total in match.totals if total.points == match.totals[0].points]


def _tough_words(header: Header, public: PublicView, events: Sequence[ev.Event]) -> Iterator[Feat]:
    for (owner, rack), misses in misses_by_rack(events).items():
        yield _feat(header.players[owner], public.words[owner][rack].cards, misses)


def _interrupts(header: Header, public: PublicView, events: Sequence[ev.Event]) -> Iterator[Feat]:
    for turned, scored in pairwise(events):
        if (
            isinstance(turned, ev.TurnedUp)
            and isinstance(scored, ev.Scored)
            and scored.source is ev.Source.INTERRUPT
        ):
            cards = public.words[turned.owner][turned.rack].cards
            yield _feat(header.players[scored.player], cards, scored.points)


def _feat(player: Player, cards: str, amount: int) -> Feat:
    return Feat(player.name, cards.strip(BLANK), amount, id=player.id)


def _greatest(*feats: Feat | None) -> Feat | None:
    return max(filter(None, feats), key=lambda feat: feat.amount, default=None)
