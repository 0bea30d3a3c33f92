"""A person's attempt at a puzzle, saved before each answer is shown."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from msgspec import structs

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.game.cards import BLANK
from probe_desktop.game.events import Event
from probe_desktop.phrases import Phrase
from probe_desktop.puzzle import codes, daily
from probe_desktop.puzzle.attempt import SHOW, Attempt, Puzzle, PuzzleView
from probe_desktop.storage.puzzles import VERSION, Damaged, Progress, PuzzleFiles, Result
from probe_desktop.words.language import Language


class PuzzleInPlay:
    """It resumes whatever rack is stored at `path`, and otherwise begins `puzzle`.

    A screen holds one as it would a seat, and reads only its `view`.
    """

    def __init__(self, puzzle: Puzzle, files: PuzzleFiles, path: Path) -> None:
        self._puzzle, self._attempt = puzzle, Attempt(puzzle)
        self._files, self._path = files, path
        self._progress = Progress(cards=puzzle.cards)
        self._damage: Phrase | None = None
        self.unsaved: Phrase | str | None = None  # why the last move was not saved
        files.retry_unsaved()
        self._catch_up()
        if files.is_unsaved(path):
            self._save(self._progress)  # to learn why

    @property
    def view(self) -> PuzzleView:
        return self._attempt.view

    def play(self, move: str) -> list[Event] | None:
        """None if another window had moved on: the move is not made, and `view` has caught up."""
        if self._catch_up():
            return None
        events, view, result = self._attempt.play(move), self.view, self._progress.result
        if view.over and not result:
            result = Result(view.score, view.misses, view.solved, daily.today())
        moves = (*self._progress.moves, move)
        self._save(structs.replace(self._progress, version=VERSION, moves=moves, result=result))
        return events

    def take_damage(self) -> Phrase | None:
        """What was wrong with the stored progress. It is told once."""
        damage, self._damage = self._damage, None
        return damage

    def clue(self) -> str:
        """To be shown only once `CLUE` is played. It is slow, and empty if the word has none."""
        return self.view.header.clue(self._puzzle.cards.strip(BLANK)) or ""

    def par(self) -> PuzzleView:
        """How the computer does with the same rack. It is slow, and gives the word away."""
        with suppress(ProbeError):
            if (kept := Attempt(self._puzzle, self._progress.par).view).over:
                return kept
        par = self._work_out_par()
        if self.view.answer:
            self._save(structs.replace(self._progress, par=tuple(made.cards for made in par.tries)))
        return par

    def _work_out_par(self) -> PuzzleView:
        from probe_desktop.puzzle.par import play_for_par  # NumPy is slow to load

        return play_for_par(self._puzzle)

    def _save(self, progress: Progress) -> None:
        self._progress, self.unsaved = progress, None
        try:
            self._files.write(self._path, progress)
        except ProbeError as error:
            self.unsaved = reason_of(error)

    def _catch_up(self) -> bool:
        """Whether what is stored had moved on."""
        try:
            stored = self._files.read(self._path)
            if stored is None or stored == self._progress:
                return False
            self._take_up(stored)
            return True
        except Damaged as error:
            self._damage = Phrase(
                "{reason} The file is kept as {path}.",
                reason=reason_of(error),
                path=self._files.set_aside(self._path),
            )
        except ProbeError as error:
            self.unsaved = reason_of(error)
        return False

    def _take_up(self, progress: Progress) -> None:
        puzzle = replace(self._puzzle, cards=progress.cards)
        try:
            attempt = Attempt(puzzle, progress.moves)
        except ProbeError as error:
            raise Damaged(reason_of(error)) from None
        if progress.version == 1 and attempt.view.over and not attempt.view.answer:
            attempt.play(SHOW)  # as the last miss then did
        self._puzzle, self._attempt, self._progress = puzzle, attempt, progress


def open_daily(day: date, language: Language, files: PuzzleFiles) -> PuzzleInPlay:
    puzzle = daily.puzzle_of(daily.rack_of(day, language), language)
    return PuzzleInPlay(puzzle, files, files.path_of_day(language.code, day))


def open_friends(code: str, files: PuzzleFiles) -> PuzzleInPlay:
    """Raises `ProbeError` for a mistyped code."""
    cards, language = codes.read_code(code)
    path = files.path_of(language.code, f"code-{codes.code_for(cards, language)}")
    return PuzzleInPlay(Puzzle(language.code, cards, codes.RULES), files, path)
