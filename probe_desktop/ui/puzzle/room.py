"""Leads from rack to rack: today's, earlier ones, practice, and friends'."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date, timedelta
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QDate, QLocale

from probe_desktop.errors import ProbeError
from probe_desktop.game.moves import Lay
from probe_desktop.puzzle import codes, daily
from probe_desktop.puzzle.attempt import PuzzleView
from probe_desktop.puzzle.in_play import PuzzleInPlay, open_daily, open_friends
from probe_desktop.puzzle.practice import Practice, practise_dictionary, practise_list
from probe_desktop.puzzle.streaks import Form, form_of
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.puzzles import Progress
from probe_desktop.storage.word_lists import StoredList, WordLists
from probe_desktop.story.figures import number
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import ButtonSpec
from probe_desktop.ui.kit.pages import PageHost
from probe_desktop.ui.kit.text import explain, listed, tr
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.puzzle.code_sheets import ShowCodeSheet, TypeCodeSheet
from probe_desktop.ui.puzzle.more_sheet import MoreSheet
from probe_desktop.ui.puzzle.occasion import Occasion, Onward
from probe_desktop.ui.puzzle.pick_sheet import Pick, PickSheet
from probe_desktop.ui.puzzle.screen import PuzzleScreen
from probe_desktop.words.language import Language, load_language

T = TypeVar("T")


def _written(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def _numbered(day: date) -> str:
    """Nothing for a day before the first."""
    return tr("Rack {number}", number=count) if (count := daily.number_of(day)) > 0 else ""


def _how_it_went(progress: Progress | None) -> str:
    if progress is None:
        return tr("Cannot be read")
    if (result := progress.result) is None:
        return tr("Not finished")
    ending = tr("Misses: {count}", count=result.misses) if result.solved else tr("Not solved")
    return listed(tr("Points: {points}", points=number(result.score)), ending)


def _by_its_code(view: PuzzleView) -> str:
    """So that whoever reads the result can play the same rack."""
    return codes.code_for(view.answer or "", load_language(view.header.language))


class PuzzleRoom(PageHost):
    def __init__(self, context: AppContext, leave: ButtonSpec) -> None:
        super().__init__(context.look, context.sheets)
        self._context, self._files, self._leave = context, context.puzzles, leave
        self._language = load_language(context.puzzle_language)
        self._lists = WordLists(context.data_folder)
        self._occasion = partial(Occasion, leave=leave, more=(tr("More racks"), self._offer_more))

    def go_back(self) -> None:
        if isinstance(self.page, LayScreen):
            self.open_day()
        else:
            self._leave[1]()

    def shut(self) -> None:
        super().shut()
        self._files.retry_unsaved()

    # The daily racks

    def open_day(self, day: date | None = None) -> None:
        day, language, files = day or daily.today(), self._language, self._files
        try:
            in_play = open_daily(day, language, files)
        except ProbeError as error:
            self._leave[1]()
            self._context.tell(tr("This rack cannot be opened"), explain(error))
            return
        its_number, opened = _numbered(day), daily.today()

        def onward(form: Form | None) -> Onward:
            today = daily.today()
            yesterday = today - timedelta(1)
            if form and form.at_stake:
                rescue = tr("Yesterday’s rack"), partial(self.open_day, yesterday)
                return Onward(rescue, tr("Finish yesterday’s rack today to save your streak."))
            if day == today:
                return Onward((tr("Keep practising"), self._practise), tr("There is a new rack tomorrow."))
            if (day == yesterday or opened != today) and not self._is_finished(today):
                return Onward((tr("Today’s rack"), self.open_day), tr("A new rack is waiting."))
            return Onward((tr("Another day"), self._offer_days))

        occasion = self._occasion(
            title=lambda: tr("Today’s rack") if day == daily.today() else its_number or tr("An earlier rack"),
            caption=lambda: listed(its_number * (day == daily.today()), _written(day), language.name),
            onward=onward,
            promise=_one_or_two_blanks(),
            shared_as=lambda _: f"{its_number or day} · {language.name}",
            form=lambda: form_of(
                files.days(language.code), daily.today(), files.days_set_aside(language.code)
            ),
        )
        self._show(in_play, occasion)

    def _is_finished(self, day: date) -> bool:
        try:
            progress = self._files.read(self._files.path_of_day(self._language.code, day))
        except ProbeError:
            return False
        return bool(progress and progress.result)

    def _offer_days(self) -> None:
        def picks() -> list[Pick]:
            files, code = self._files, self._language.code
            begun = files.days(code)
            notes = {
                day: tr("Not saved")
                if files.is_unsaved(files.path_of_day(code, day))
                else _how_it_went(progress)
                for day, progress in begun.items()
            }
            if form_of(begun, daily.today(), files.days_set_aside(code)).at_stake:
                notes[daily.today() - timedelta(1)] = tr("Play it today to save your streak")
            # A day that was begun stays on the list when the clock is put back.
            days = {*daily.days_up_to(daily.today()), *begun}
            return [
                Pick(
                    listed(_written(day), _numbered(day)),
                    notes.get(day, tr("Play")),
                    partial(self.open_day, day),
                    lit=not ((progress := begun.get(day)) and progress.result),
                )
                for day in sorted(days, reverse=True)
            ]

        self._load(picks, partial(self._offer, tr("Pick a day")))

    # Practice

    def open_list(self, stored: StoredList, language_code: str) -> None:
        self._language = load_language(language_code)
        self._practise(stored)

    def _offer_practice(self) -> None:
        def picks() -> list[Pick]:
            code = self._language.code
            lists = (self._lists.household_list(code), *self._lists.playable(code))
            return [Pick(tr("Everyday words"), "", self._practise)] + [
                Pick(_title_of(each), tr("Words: {count}", count=each.count), partial(self._practise, each))
                for each in lists
                if each.count
            ]

        self._load(picks, partial(self._offer, tr("Which words?")))

    def _practise(self, stored: StoredList | None = None) -> None:
        language, random = self._language, self._context.random

        def deal() -> Practice:
            if stored is None:
                return practise_dictionary(language, self._files, random)
            contents = self._lists.read(stored, language.code)
            return practise_list(stored.name, contents, language, self._files, random)

        def show(practice: Practice) -> None:
            def caption() -> str:
                if stored is None:
                    return listed(tr("Everyday words"), language.name)
                got = tr("Words done: {count} of {total}", count=practice.learnt, total=practice.words)
                return listed(_title_of(stored), got)

            occasion = self._occasion(
                title=lambda: tr("Practice"),
                caption=caption,
                promise="" if stored else _one_or_two_blanks(),
                onward=lambda _: Onward(
                    (tr("Next rack"), partial(self._practise, stored)), _remark_on(practice)
                ),
                shared_as=_by_its_code,
            )
            self._show(practice, occasion)

        self._load(deal, show)

    # Friends

    def _play_code(self, code: str) -> None:
        in_play = open_friends(code, self._files)
        occasion = self._occasion(
            title=lambda: tr("A friend’s rack"),
            caption=lambda: load_language(in_play.view.header.language).name,
            onward=lambda _: Onward((tr("Set a rack for a friend"), self._set_rack)),
            shared_as=_by_its_code,
        )
        self._show(in_play, occasion)

    def _set_rack(self) -> None:
        language, context = self._language, self._context

        def laid(move: Lay) -> None:
            self.open_day()
            context.sheets.open(ShowCodeSheet(context.look, codes.code_for(move.cards, language)))

        header = Header(
            language=language.code, players=(Player(""),), rules=codes.RULES, table=TableOptions(insist=True)
        )
        title = tr("Set a rack for a friend")
        self.show_page(LayScreen(context, header, 0, title, laid, self.open_day, coached=False))

    # What they share

    def _offer_more(self) -> None:
        look, sheets = self._context.look, self._context.sheets
        ways = (
            (tr("Earlier days"), tr("Catch up on a rack that you missed"), self._offer_days),
            (tr("Practice"), tr("Everyday words, or one of your lists"), self._offer_practice),
            (
                tr("Play a friend’s rack"),
                tr("Type their code"),
                lambda: sheets.open(TypeCodeSheet(look, self._play_code)),
            ),
            (tr("Set a rack for a friend"), tr("Hide a word, and get a code to send"), self._set_rack),
        )
        sheets.open(MoreSheet(look, ways, self._language, self._change_language))

    def _change_language(self, language: Language) -> None:
        """The sheet stays open over that language's rack of today."""
        self._language = language
        self._context.settings.values.puzzle_language = language.code
        self._context.settings.save()
        self.open_day()

    def _offer(self, title: str, picks: list[Pick]) -> None:
        self._context.sheets.open(PickSheet(self._context.look, title, picks))

    def _show(self, in_play: PuzzleInPlay, occasion: Occasion) -> None:
        self.show_page(PuzzleScreen(self._context, in_play, occasion))

    def _load(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def done(loaded: "Future[T]") -> None:
            if loaded.exception() and not isinstance(self.page, PuzzleScreen):
                self._leave[1]()  # there is no rack to stay with
            with self._context.telling_of_failure(tr("This rack cannot be opened")):
                then(loaded.result())

        self._context.runtime.in_background(work, done, self.page)


def _one_or_two_blanks() -> str:
    return tr("An everyday word, with one or two blanks beside it.")


def _title_of(stored: StoredList) -> str:
    return stored.name or tr("Household dictionary")


def _remark_on(practice: Practice) -> str:
    if practice.comes_again:
        return tr("This word will come again.")
    return tr("That was the last word. Well done!") * (practice.learnt == practice.words)
