"""How a game came out, and how its match stands."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct, UnsetType

from probe_desktop.game.cards import HIDDEN
from probe_desktop.game.events import Event, Scored, Source
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import Phrase, Text, all_of
from probe_desktop.storage.header import Feat, Header, Match, Total, identity
from probe_desktop.story.sentences import who_won
from probe_desktop.table.match import champions

_SOURCES = {
    Source.CARD: Phrase("Cards found"),
    Source.MULTIPLIER: Phrase("Multipliers"),
    Source.LAST_CARD: Phrase("Last cards"),
    Source.INTERRUPT: Phrase("Right buzzes"),
    Source.SURVIVAL: Phrase("Kept hidden"),
    Source.ACTIVITY: Phrase("Activity cards"),
    Source.BLANK_PENALTY: Phrase("Wrong blanks"),
    Source.WRONG_INTERRUPT: Phrase("Wrong buzzes"),
}
INSISTED = Phrase("Insisted on: not in the dictionary")


class Results(Struct, frozen=True):
    verdict: Phrase
    unfound: Text
    sources: tuple[tuple[tuple[Phrase, int], ...], ...]  # by player: where their points came from
    insisted: Phrase = INSISTED


class TotalLine(Struct, frozen=True):
    name: str
    badge: int | None  # None for someone who has left
    points: int
    wins: Text
    leads: bool
    face: str


class Highlight(Struct, frozen=True):
    title: Phrase
    word: str
    badge: int | None
    note: Phrase


class MatchStory(Struct, frozen=True):
    totals: tuple[TotalLine, ...]
    champion: Text  # once the match is over
    highlights: tuple[Highlight, ...]


def results_of(header: Header, public: PublicView, history: Sequence[Event], mine: Sequence[int]) -> Results:
    points = Counter[tuple[int, Source]]()
    for event in history:
        if isinstance(event, Scored):
            points[event.player, event.source] += event.points
    unfound = any(HIDDEN in face for faces in public.racks for face in faces)
    return Results(
        Phrase("You win!")
        if len(mine) == 1 and tuple(mine) == public.winners
        else who_won([header.names[p] for p in public.winners]),
        Phrase("The yellow cards were never found.") if unfound else "",
        tuple(
            tuple(
                (name, points[player, source])
                for source, name in _SOURCES.items()
                if (player, source) in points
            )
            for player in public.players
        ),
    )


def match_story(match: Match, seated: Mapping[str, tuple[str, int]]) -> MatchStory:
    """`seated` gives the name and badge of each who is still here, by their identity."""

    def known(someone: Total | Feat) -> tuple[str, int | None]:
        return seated.get(identity(someone), (someone.name, None))

    totals = tuple(
        TotalLine(
            *known(total),
            total.points,
            Phrase("{count} {count:win|wins}", count=total.wins) if total.wins else "",
            total.points == match.totals[0].points,
            total.face,
        )
        for total in match.totals
    )
    highlights = []
    if feat := match.toughest:
        name, badge = known(feat)
        note = Phrase("{name} hid it, and it drew {count} {count:miss|misses}.", name=name, count=feat.amount)
        highlights.append(Highlight(Phrase("Toughest word"), feat.word, badge, note))
    if feat := match.best_interrupt:
        name, badge = known(feat)
        note = Phrase("{name} guessed it, for {points} points.", name=name, points=feat.amount)
        highlights.append(Highlight(Phrase("Best buzz"), feat.word, badge, note))
    return MatchStory(totals, crowning([known(total)[0] for total in champions(match)]), tuple(highlights))


def round_name(match: Match | UnsetType) -> Text:
    """Nothing outside a match."""
    return (
        Phrase("Round {number} of {count}", number=match.round, count=match.rounds)
        if match and match.rounds
        else ""
    )


def crowning(names: list[str]) -> Text:
    if names[1:]:
        return Phrase("{names} are the champions!", names=all_of(names))
    return Phrase("{name} is the champion!", name=names[0]) if names else ""
