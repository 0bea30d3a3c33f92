"""Each player's record over the finished games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from msgspec.structs import replace

from probe_desktop.phrases import name_key
from probe_desktop.pictures import free_face
from probe_desktop.storage.header import Player, computers_face, identity
from probe_desktop.storage.history import FinishedGame, LaidWord, Result
from probe_desktop.storage.household import Household
from probe_desktop.storage.rating import Form, Forms
from probe_desktop.storage.settings import Settings

_TOUGHEST_KEPT = 3


@dataclass(frozen=True)
class Career:
    id: str
    name: str  # as last written
    computer: str | None
    won: int
    shared: int
    lost: int
    best_score: int
    toughest: tuple[LaidWord, ...]
    face: str
    form: Form  # empty for a computer player


def as_known_today(games: Sequence[FinishedGame], settings: Settings) -> list[FinishedGame]:
    """Every person gets an id, and those of this computer today's name. The newest game comes first."""
    household = Household(settings)
    # A guest from before there were ids is whoever first came under that name since.
    heirs = {name_key(r.name): r.id for game in games for r in game.results if r.id and r.elsewhere}
    at_home = {r.id for game in games for r in game.results if not r.elsewhere}
    at_home |= {household.id_of(name) for name in (settings.name, *settings.people.values())}

    @cache
    def recognised(name: str, known_by: str, elsewhere: bool, began: int) -> Player:
        here = household.recognise(Player(name, id=known_by), began)
        if not known_by and here.id not in at_home:
            return replace(here, id=heirs.get(name_key(here.name), here.id))
        return Player(name, id=known_by) if known_by and elsewhere and here.id != known_by else here

    faces = dict(settings.faces)

    def face_of(result: Result) -> str:
        """A person's latest."""
        if result.computer:
            return computers_face(result.computer)
        return faces.setdefault(identity(result), free_face(result.face, identity(result)))

    def brought_up_to_date(game: FinishedGame) -> FinishedGame:
        results = list(game.results)
        for seat, result in enumerate(results):
            if not result.computer:
                person = recognised(result.name, result.id, result.elsewhere, 0 if result.id else game.began)
                taken = name_key(person.name) in {name_key(r.name) for r in results if r is not result}
                results[seat] = (
                    result
                    if taken and not result.id
                    else replace(result, name=person.name, id=settings.same_people.get(person.id, person.id))
                )
        return replace(game, results=tuple(replace(result, face=face_of(result)) for result in results))

    return list(map(brought_up_to_date, games))


def join_namesakes(namesakes: Sequence[Career], settings: Settings) -> None:
    """A phone's id is new whenever its browser forgets it, or the host's address changes."""
    ids, at_home = [career.id for career in namesakes], Household(settings).id_of(namesakes[0].name)
    heir = at_home if at_home in ids else ids[0]
    earlier = {old: heir if new in ids else new for old, new in settings.same_people.items()}
    settings.same_people = earlier | {old: heir for old in ids if old != heir}


def careers(games: Sequence[FinishedGame]) -> list[Career]:
    """People, then computer players by level; the most games first."""
    played: dict[tuple[bool, str], list[tuple[Result, bool]]] = {}
    for game in games:
        shared = sum(result.won for result in game.results) > 1
        for result in game.results:
            who = result.computer is not None, result.computer or identity(result)
            played.setdefault(who, []).append((result, shared))
    forms = Forms(games)
    return [
        _career(played[who], forms) for who in sorted(played, key=lambda who: (who[0], -len(played[who])))
    ]


def _career(played: list[tuple[Result, bool]], forms: Forms) -> Career:
    results = [result for result, _ in played]
    wins = [shared for result, shared in played if result.won]
    words = (word for result in results for word in result.words if word.misses)
    toughest: dict[str, LaidWord] = {}
    for word in sorted(words, key=lambda word: (word.misses, word.hidden), reverse=True):
        toughest.setdefault(word.word, word)
    return Career(
        results[0].id,
        results[0].name,
        results[0].computer,
        won=wins.count(False),
        shared=wins.count(True),
        lost=len(results) - len(wins),
        best_score=max(result.score for result in results),
        toughest=tuple(toughest.values())[:_TOUGHEST_KEPT],
        face=results[0].face,
        form=Form() if results[0].computer else forms.of(identity(results[0])),
    )
