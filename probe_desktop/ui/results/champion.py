"""The end of a match: its champion, every total, and the evening's best moments."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.storage.header import Emblem
from probe_desktop.storage.settings import Speed
from probe_desktop.story.figures import number, score_of
from probe_desktop.story.results import Highlight, MatchStory, TotalLine
from probe_desktop.ui.board.confetti import Confetti
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import say, tr


def _emblem(total: TotalLine) -> Emblem:
    return Emblem(total.badge or 0, total.face)


class ChampionScreen(Screen):
    def __init__(self, context: AppContext, match: MatchStory) -> None:
        super().__init__()
        self._context, look = context, context.look
        self._confetti = Confetti(look, self)
        self.buttons = row(look, gap=12)
        self._totals = DescribedRows[TotalLine](lambda total: say(score_of(total.name, total.points)), self)
        self._totals.replace_all(list(match.totals))
        title = Label(role="title", centre=True, elide=True)
        title.tell(match.champion, "accent")
        self.setAccessibleName(title.text())
        emblems = centred(
            look, *(FaceDisc(look, _emblem(total), 110) for total in match.totals if total.leads)
        )
        feats = column(look, *((self._panel(highlight), 1) for highlight in match.highlights), gap=10)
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

    def _total_row(self, total: TotalLine) -> QWidget:
        look = self._context.look
        name, points = Label(total.name, "prompt", elide=True), Label(role="heading")
        points.tell(number(total.points), "accent" if total.leads else "")
        wins = Label(total.wins, "small")
        line = row(
            look,
            FaceDisc(look, _emblem(total), 36),
            (name, 1),
            wins,
            Frame(look, row(look, STRETCH, points), width=76),
        )
        return Frame(look, line, height=46)

    def _panel(self, highlight: Highlight) -> Frame:
        look, title, word, note = (
            self._context.look,
            say(highlight.title),
            highlight.word,
            say(highlight.note),
        )
        tray = Tray(look, highlight.badge or 0, 440)
        tray.rack.show_cards(word)
        tray.view.setAccessibleName(f"{title}: {word}. {note}")
        lines = Label(title, "caption", centre=True), tray, Label(note, "note", centre=True, elide=True)
        return panel(look, column(look, STRETCH, *lines, STRETCH, gap=4, margin=12))
