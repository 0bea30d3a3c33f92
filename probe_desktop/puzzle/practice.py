"""Rack after rack from a set of words. Each comes once in a round, and a missed one until it is got."""

import hashlib
from collections.abc import Sequence
from random import Random

from msgspec import structs

from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import BLANK
from probe_desktop.game.rules import Rules
from probe_desktop.phrases import Phrase
from probe_desktop.puzzle import codes, daily
from probe_desktop.puzzle.attempt import Puzzle, PuzzleView
from probe_desktop.puzzle.in_play import PuzzleInPlay, SavedPuzzle
from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.puzzles import Progress, PuzzleFiles
from probe_desktop.storage.word_lists import Contents
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import Language

_RACKS_BETWEEN = 2  # a miss and the same word again
_LIST_RULES = structs.replace(codes.RULES, max_blanks=0)  # a list is about spelling


class Practice(SavedPuzzle):
    """The rack that was left unfinished, or else the next one."""

    def __init__(
        self, puzzle: Puzzle, words: Sequence[str], files: PuzzleFiles, name: str, random: Random
    ) -> None:
        super().__init__(puzzle, files, files.path_of(puzzle.language, name))
        listed = set(words)
        if self.view.over or self._progress.cards.strip(BLANK) not in listed:
            self._take_up(self._next(words, listed, random))
            self._save(self._progress)
        self.words, self._listed = len(listed), listed

    @property
    def learnt(self) -> int:
        """How many words of this round are done, with the one on show."""
        just_got = self.view.over and not self.comes_again
        return len(self._listed.intersection(self._progress.learnt)) + just_got

    @property
    def comes_again(self) -> bool:
        """Whether the word was missed: left hidden, or given a wrong name on the way."""
        view = self.view
        return view.over and (not view.solved or any(t.is_name and not t.right for t in view.tries))

    def par(self) -> PuzzleView:
        """It is not kept: by the time it is known, the file may hold the next rack."""
        return PuzzleInPlay.par(self)

    def _next(self, words: Sequence[str], listed: set[str], random: Random) -> Progress:
        last, learnt = self._progress.cards.strip(BLANK), set(self._progress.learnt) & listed
        waits = self._progress.missed.items()
        missed = {word: wait - 1 for word, wait in waits if word in listed and word != last}
        if last in listed and self.comes_again:
            missed[last] = _RACKS_BETWEEN
        elif last in listed:
            learnt.add(last)
        if learnt == listed:
            learnt.clear()
        fresh = [word for word in words if word not in learnt and word not in missed and word != last]
        soonest = min(missed, key=missed.__getitem__, default=last)
        word = soonest if not fresh or missed.get(soonest, 1) <= 0 else random.choice(fresh)
        cards = _laid(word, self._puzzle.rules, random)
        return Progress(cards=cards, learnt=tuple(sorted(learnt)), missed=missed)


def practise_dictionary(language: Language, files: PuzzleFiles, random: Random) -> Practice:
    """Racks like the daily ones. It is slow the first time."""
    from probe_desktop.words.vocabulary import EVERYDAY  # NumPy is slow to load

    fit, grades = daily.fit_words(language), good_words(language)
    words = [word for word in fit if grades[word] <= EVERYDAY] or fit
    puzzle = daily.puzzle_of(_laid(random.choice(words), daily.RULES, random), language)
    return Practice(puzzle, words, files, "practice", random)


def practise_list(
    name: str, contents: Contents, language: Language, files: PuzzleFiles, random: Random
) -> Practice:
    """The solver knows the list, and so does par."""
    if not contents.words:
        raise ProbeError(Phrase("{name} has no words for puzzles.", name=name))
    table = TableOptions(
        words=" ".join(contents.words),
        only_words=True,
        meanings=contents.meanings,
        examples=dict(contents.examples),
    )
    puzzle = Puzzle(language.code, random.choice(contents.words), _LIST_RULES, table)
    tag = hashlib.sha256(name.casefold().encode()).hexdigest()[:16]  # a name may hold anything
    return Practice(puzzle, contents.words, files, f"list-{tag}", random)


def _laid(word: str, rules: Rules, random: Random) -> str:
    return daily.with_blanks(word, random.getrandbits(32)) if rules.max_blanks else word
