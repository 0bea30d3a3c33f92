"""The end of a match: its champion, every total, and the evening's best moments."""

from collections.abc import Mapping

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.storage.header import Match, Total
from probe_desktop.storage.settings import Speed
from probe_desktop.table.match import champions
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Badge, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import number, tr
from probe_desktop.ui.results.confetti import Confetti


class _TotalsModel(RowsModel[Total]):
    def describe(self, item: Total) -> str:
        return tr("{name}: {score} points.", name=item.name, score=item.points)


class ChampionScreen(Screen):
    """`badges` are by name. Someone who left in an earlier round has none."""

    def __init__(self, context: AppContext, match: Match, badges: Mapping[str, int]) -> None:
        super().__init__()
        self._context, self._badges, look = context, badges, context.look
        self._winners = winners = champions(match)
        self._confetti = Confetti(look, self)
        self.buttons = row(look, gap=12)
        self._totals = _TotalsModel(list(match.totals), self)
        names = ", ".join(winners)
        verdict = (
            tr("Champions: {names}", names=names)
            if winners[1:]
            else tr("{name} is the champion!", name=names)
        )
        title = Label(role="title", centre=True, elide=True)
        title.tell(verdict, "accent")
        self.setAccessibleName(verdict)
        emblems = centred(look, *(Badge(look, badges[name], 84) for name in winners if name in badges))
        feats = column(look, gap=10)
        if feat := match.toughest:
            note = tr("Hidden by {name}. Misses: {count}", name=feat.name, count=feat.amount)
            feats.add((self._feat_panel(tr("Toughest word"), feat.name, feat.word, note), 1))
        if feat := match.best_interrupt:
            note = tr("Named by {name}, for {points} points", name=feat.name, points=feat.amount)
            feats.add((self._feat_panel(tr("Best interrupt"), feat.name, feat.word, note), 1))
        totals = Scroller(
            column(look, STRETCH, WidgetList(look, self._totals, self._total_row, tr("Scores"), 2), STRETCH)
        )
        body = row(look, (panel(look, row(look, totals, margin=16)), 1), feats, gap=14)
        heading = panel(look, column(look, emblems, title, margin=16, gap=4))
        page = column(look, heading, Frame(look, body, height=350), self.buttons, gap=14)
        self.setLayout(
            column(look, STRETCH, centred(look, Frame(look, page, width=960), gap=0), STRETCH, gap=0)
        )

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            announce(self, " ".join(map(self._totals.describe, self._totals.rows)))
            self._context.play_sound(Sound.WIN)
            if self._context.settings.values.animations is not Speed.OFF:
                self._confetti.raise_()
                self._confetti.throw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._confetti.setGeometry(self.rect())

    def _total_row(self, total: Total) -> QWidget:
        look, won = self._context.look, total.name in self._winners
        name, points = Label(total.name, "prompt", elide=True), Label(role="heading")
        points.tell(number(total.points), "accent" if won else "")
        badge = [Badge(look, self._badges[total.name], 22)] if total.name in self._badges else []
        wins = Label(tr("Rounds won: {count}", count=total.wins) if total.wins else "", "small")
        line = row(
            look,
            Frame(look, row(look, *badge), width=24),
            (name, 1),
            wins,
            Frame(look, row(look, STRETCH, points), width=76),
        )
        return Frame(look, line, height=46)

    def _feat_panel(self, title: str, name: str, word: str, note: str) -> Frame:
        look = self._context.look
        tray = Tray(look, self._badges.get(name, 0), 440)
        tray.rack.show_cards(word)
        tray.view.setAccessibleName(f"{title}: {word}. {note}")
        lines = Label(title, "caption", centre=True), tray, Label(note, "note", centre=True, elide=True)
        return panel(look, column(look, STRETCH, *lines, STRETCH, gap=4, margin=12))
