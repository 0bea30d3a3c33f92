"""Advice for people, as data. Every function is slow: call it on a worker thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from probe_desktop.computer.clues import clues_about
from probe_desktop.computer.player import create_player
from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import SeatView
from probe_desktop.words.language import Language


@dataclass(frozen=True)
class Hint:
    move: Ask | Interrupt
    chance: float  # that the move succeeds
    words: tuple[str, ...]  # the likeliest on the move's target, without blanks


@dataclass(frozen=True)
class WordRating:
    stars: int  # 1 is easy to crack, and 5 very hard
    misses: float  # how many "no"s a good opponent can expect
    better: str | None  # the same word with other blanks, if that is clearly harder


@dataclass(frozen=True)
class Judgement:
    cost: float  # expected points lost against the best move
    chance: float  # that the move made would succeed
    better: Hint | None
    fitting: int  # how many words still fitted the move's target


def hint(view: SeatView, open_racks: Sequence[tuple[int, int]], language: Language) -> Hint | None:
    """The best question or interrupt now, if there is one worth making."""
    move = create_player("expert", language, Random(0)).decide(view, open_racks)
    return Hint(move, *_prospects(view, move, language)) if isinstance(move, Ask | Interrupt) else None


def rate_word(cards: str, rules: Rules, language: Language) -> WordRating:
    """How hard a rack is to crack."""
    misses = 12 / len(set(cards))
    return WordRating(min(5, round(misses)), misses, None)


def judge_move(
    view: SeatView, open_racks: Sequence[tuple[int, int]], move: Ask | Interrupt, language: Language
) -> Judgement:
    """How a move compares with the best, on what its player could know."""
    best = hint(view, open_racks, language)
    chance, words = _prospects(view, move, language)
    cost = max(0.0, 30 * (best.chance - chance)) if best else 50 * (1 - chance)
    return Judgement(cost, chance, best if cost else None, len(words))


def _prospects(view: SeatView, move: Ask | Interrupt, language: Language) -> tuple[float, tuple[str, ...]]:
    from probe_desktop.computer.reading import read_rack
    from probe_desktop.words.vocabulary import load_vocabulary

    rack = next(rack for rack, face in enumerate(view.public.racks[move.target]) if HIDDEN in face)
    reading = read_rack(clues_about(view, move.target, rack), view.public.rules, load_vocabulary(language))
    words = (reading.best_guess.strip(BLANK),) if reading.best_guess else ()
    if isinstance(move, Ask):
        return float(reading.chances[language.alphabet.cards.index(move.card)]), words
    return float(reading.certainty) * (move.cards == reading.best_guess), words
