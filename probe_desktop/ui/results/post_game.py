"""After a game: its results, and from there its review and a match's champion."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from probe_desktop.storage.records import Record
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec
from probe_desktop.ui.kit.controls.layout import STRETCH, row
from probe_desktop.ui.kit.pages import PageHost
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.results.champion import ChampionScreen
from probe_desktop.ui.results.save_record import ask_where_to_save
from probe_desktop.ui.results.screen import ResultsScreen


@dataclass(frozen=True)
class NextGame:
    """The main button, which is grey with no `action` and hidden with no `text`, and the other ways on."""

    text: str
    action: Callable[[], object] | None
    others: Sequence[ButtonSpec] = ()


@dataclass(frozen=True, kw_only=True)
class PostGameActions:
    leave: ButtonSpec
    next_game: Callable[[], NextGame]
    record: Callable[[], Record | None] | None = None  # None where the game keeps none


class PostGameScreen(PageHost):
    """Call `refresh` whenever the next game's offer may have changed."""

    def __init__(self, context: AppContext, results: ResultsScreen, actions: PostGameActions) -> None:
        super().__init__(context.look, context.sheets)
        self._context, self._results, self._actions = context, results, actions
        self._review = Button(tr("Review"), self._open_review, large=True)
        self._next = Button("", self._go_on, "primary", large=True)
        self._others = row(context.look, gap=0)
        self._others_shown: list[str] = []
        results.buttons.add(Button(*actions.leave, large=True))
        if actions.record:
            results.buttons.add(Button(tr("Save…"), self._save_record, "quiet"))
        results.buttons.add(self._others, STRETCH)
        results.buttons.add(*([self._review] if actions.record else []))
        self._champion: ChampionScreen | None = None
        if results.match.champion:
            self._champion = champion = ChampionScreen(context, results.match)
            results.buttons.add(
                Button(tr("And the champion is…"), lambda: self.show_page(champion), "primary", large=True)
            )
            last_round = Button(tr("Last round"), lambda: self.show_page(results), "quiet")
            champion.buttons.add(Button(*actions.leave, large=True), last_round, STRETCH, self._next)
            self.keep(champion)
        else:
            results.buttons.add(self._next)
        self.keep_unshown(self._review)
        self.keep(results)
        self.show_page(results)
        self.refresh()

    def refresh(self) -> None:
        offer = self._actions.next_game()
        self._next.retitle(offer.text)
        self._next.setVisible(bool(offer.text))
        self._next.setEnabled(offer.action is not None)
        if (texts := [text for text, _ in offer.others]) != self._others_shown:
            self._others_shown = texts
            self._others.clear()
            self._others.add(*(Button(*other, "quiet") for other in offer.others))

    def go_back(self) -> None:
        if self.page is self._results:
            self._actions.leave[1]()
        elif self.page is self._champion:
            self.show_page(self._results)
        else:
            self.page.go_back()

    def _go_on(self) -> None:
        if action := self._actions.next_game().action:
            action()

    def _record(self) -> Record | None:
        """A guest's arrives just after the last move."""
        return self._actions.record() if self._actions.record else None

    def _save_record(self) -> None:
        if record := self._record():
            ask_where_to_save(self._context, self, record)

    def _open_review(self) -> None:
        from probe_desktop.ui.review.screen import ReviewScreen

        if record := self._record():
            review = ReviewScreen(self._context, record)
            review.closed.connect(self._close_review)
            self.show_page(review)

    def _close_review(self) -> None:
        self.show_page(self._results)
        self._review.setFocus()
