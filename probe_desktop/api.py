"""The public functions. They import what they need when called, so that none pays for another."""

import os
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from probe_desktop.game.view import PublicView


@dataclass(frozen=True)
class Standing:
    """How a game stands. `racks` is by player, then rack, with `?` for a card never turned up in play."""

    scores: list[int]
    racks: list[list[str]]
    phase: str
    waiting_for: int | None
    winners: list[int]


@dataclass(frozen=True)
class WordCheck:
    """Whether `word` may be laid, as `cards`. If not, `reason` says why."""

    word: str
    cards: str
    ok: bool
    reason: str | None
    suggestions: list[str]


@dataclass(frozen=True)
class Definition:
    """What `word` means. `senses` are those of its `base` word, and none if that is None."""

    word: str
    cards: str
    base: str | None
    senses: list[str]
    clue: str | None = None  # a sentence that does not give the word away
    picture: str | None = None  # an emoji


def replay(path: str | os.PathLike[str]) -> Standing:
    """Check a game record, or raise `ProbeError`. A half-written last line is dropped with a warning."""
    from probe_desktop.storage.records import read_record

    record = read_record(Path(path))
    if record.warning:
        warnings.warn(str(record.warning), stacklevel=2)
    return standing_of(record.game.public)


def check_word(word: str, *, language: str = "en_US", extra_words: Iterable[str] = ()) -> WordCheck:
    """Judge a word under the default rules. An unknown language raises `ProbeError`."""
    from probe_desktop.game.rules import Rules
    from probe_desktop.words.language import load_language
    from probe_desktop.words.referee import Referee

    played = load_language(language)
    referee = Referee(played, Rules(), frozenset(map(played.to_cards, extra_words)))
    verdict = referee.judge(word)
    if verdict.ok:
        return WordCheck(word, verdict.cards, True, None, [])
    return WordCheck(word, verdict.cards, False, str(verdict.problem), referee.spellings(word))


def define(word: str, *, language: str = "en_US") -> Definition:
    """Look a word up. An unknown language raises `ProbeError`."""
    from probe_desktop.words.language import load_language
    from probe_desktop.words.meanings import clue_of, meaning_of, picture_of

    played = load_language(language)
    cards = played.to_cards(word)
    if meaning := meaning_of(cards, played):
        return Definition(
            word, cards, meaning.base, [meaning.sense], clue_of(cards, played), picture_of(cards, played)
        )
    return Definition(word, cards, None, [])


def standing_of(public: "PublicView") -> Standing:
    racks = [list(faces) for faces in public.racks]
    return Standing(list(public.scores), racks, public.phase.value, public.waiting_for, list(public.winners))
