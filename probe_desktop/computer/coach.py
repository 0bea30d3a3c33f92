"""Advice for people, as data. Every function is slow, and loads NumPy: call it on a worker thread."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from probe_desktop.computer.clues import clues_about, racks_in_play
from probe_desktop.computer.habits import Habits
from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import BLANK
from probe_desktop.game.laying import rack_problem
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.words.language import Language
from probe_desktop.words.referee import Referee

if TYPE_CHECKING:
    from probe_desktop.computer.appraisal import Option
    from probe_desktop.computer.layouts import Sifter

Words = Referee | Language  # what the players know may be laid: a table's words, or just a dictionary's

_WORDS_SHOWN = 5
_MISSES_FOR_ANOTHER_STAR = (1.5, 3, 4.5, 6.5)
_CLEARLY_MORE_MISSES = 1
_FAR_SURER = 0.15
_TOO_CLOSE_TO_CALL = 0.5  # points


@dataclass(frozen=True)
class Hint:
    move: Ask | Interrupt
    chance: float  # that the move succeeds
    words: tuple[str, ...]  # the likeliest on the move's target, without blanks
    surer: str | None = None  # a card far likelier to get a "yes", which is better left for later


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


def hint(
    view: SeatView, open_racks: Sequence[tuple[int, int]], words: Words, habits: Sequence[Habits] = ()
) -> Hint | None:
    """The best move now. None when this seat is not to ask, and no interrupt is worth its risk."""
    from probe_desktop.computer.appraisal import Appraisal

    if view.public.phase not in (Phase.DRAW, Phase.ASK):
        return None
    sifters = _sifters(view, words, habits)
    best = Appraisal(view, open_racks, sifters).best()
    return _explain(best, view, sifters) if best else None


def rate_word(cards: str, rules: Rules, words: Words) -> WordRating:
    """How hard a rack is to crack. It may hold any word, but must be one that the rules allow."""
    from probe_desktop.computer.hiding import average_trial, best_other_blanks

    sifter = plain_sifter(rules, words)
    if problem := rack_problem(cards, rules, sifter.vocabulary.alphabet):
        raise ProbeError(problem)
    trial, better = average_trial(cards, sifter), None
    # A word outside the vocabulary may be offensive, so it is never offered back.
    if cards.strip(BLANK) in sifter.vocabulary and (other := best_other_blanks(cards, sifter)):
        rival = average_trial(other, sifter)
        if rival.misses >= trial.misses + _CLEARLY_MORE_MISSES and rival.strength > trial.strength:
            better = other
    return WordRating(1 + bisect(_MISSES_FOR_ANOTHER_STAR, trial.misses), trial.misses, better)


def judge_move(
    view: SeatView,
    open_racks: Sequence[tuple[int, int]],
    move: Ask | Interrupt,
    words: Words,
    habits: Sequence[Habits] = (),
) -> Judgement:
    """How a legal move compares with the best. One with a cost but no `better` was a moment to wait."""
    from probe_desktop.computer.appraisal import Appraisal

    sifters = _sifters(view, words, habits)
    appraisal = Appraisal(view, open_racks, sifters)
    made, best = appraisal.weigh(move), appraisal.best()
    cost = (best.gain if best else appraisal.gain_by_waiting(move.target)) - made.gain
    fitting, _ = _words_that_fit(move, view, sifters[move.target])
    if cost < _TOO_CLOSE_TO_CALL or not fitting:  # the player may well know a word that we do not
        return Judgement(0.0, made.chance, None, fitting)
    return Judgement(cost, made.chance, _explain(best, view, sifters) if best else None, fitting)


def _explain(option: "Option", view: SeatView, sifters: Sequence["Sifter"]) -> Hint:
    sifter = sifters[option.move.target]
    _, likeliest = _words_that_fit(option.move, view, sifter)
    return Hint(option.move, option.chance, likeliest, _surer_card(option, view, sifter))


def _surer_card(option: "Option", view: SeatView, sifter: "Sifter") -> str | None:
    from probe_desktop.computer.belief import believe

    if not isinstance(option.move, Ask):
        return None
    target = option.move.target
    racks = [believe(sifter, clues_about(view, target, rack)).chances for rack in racks_in_play(view, target)]
    chance, card = max(
        pair for chances in racks for pair in zip(chances, sifter.vocabulary.alphabet.cards, strict=True)
    )
    return card if chance >= option.chance + _FAR_SURER else None


def _words_that_fit(move: Ask | Interrupt, view: SeatView, sifter: "Sifter") -> tuple[int, tuple[str, ...]]:
    """How many there are, and the likeliest."""
    racks = [move.rack] if isinstance(move, Interrupt) else racks_in_play(view, move.target)
    clues = [clues_about(view, move.target, rack) for rack in racks]
    return sifter.survey(clues, _WORDS_SHOWN)


def _sifters(view: SeatView, words: Words, habits: Sequence[Habits]) -> list["Sifter"]:
    """By seat. Expert's words are far from ordinary, and anyone who plays it soon knows that."""
    from probe_desktop.computer.prior import sifter_facing

    plain = plain_sifter(view.public.rules, words)
    facing = [
        sifter_facing(plain.vocabulary, plain.rules, known) if known.expert else plain for known in habits
    ]
    return facing or [plain for _ in view.public.players]


def plain_sifter(rules: Rules, words: Words) -> "Sifter":
    from probe_desktop.computer.layouts import sifter_for
    from probe_desktop.words.table_vocabulary import table_vocabulary

    return sifter_for(table_vocabulary(words if isinstance(words, Referee) else Referee(words, rules)), rules)
