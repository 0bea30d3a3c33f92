"""The key moments: their list, and the praise or advice for one of them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QResizeEvent

from probe_desktop.computer.coach import Hint
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.review.analysis import Moment
from probe_desktop.storage.header import Header
from probe_desktop.story.figures import dotted, quoted_card, signed
from probe_desktop.story.hints import percent_of, why_not_the_surer_card
from probe_desktop.ui.kit.art.paint import LEFT, RIGHT, write
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, column
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.row_list import RowList, band
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, Look


def _made(move: Ask | Interrupt, names: Sequence[str]) -> str:
    if isinstance(move, Ask):
        return tr("Asked {name} for {card}", name=names[move.target], card=quoted_card(move.card))
    return tr("Guessed {word}", word=dotted(move.cards))


def _advised(move: Ask | Interrupt, names: Sequence[str]) -> str:
    if isinstance(move, Ask):
        return tr("Ask {name} for {card}", name=names[move.target], card=quoted_card(move.card))
    return tr("Buzz {name} with {word}", name=names[move.target], word=dotted(move.cards))


def _odds(chance: float) -> str:
    return tr("Its chance of working was {percent}%.", percent=percent_of(chance))


def _why_less_likely(better: Hint, moment: Moment) -> str:
    """A better move with worse odds would look like a mistake."""
    if percent_of(better.chance) >= percent_of(moment.judgement.chance):
        return ""
    if isinstance(moment.move, Ask) and moment.move.card == better.surer:
        return say(why_not_the_surer_card(better))
    return tr("That is a smaller chance, but it usually leads to more points.")


def _praise(moment: Moment) -> str:
    if not moment.succeeded:
        return tr("A good try, with no luck")
    return tr("It won {points} {points:point|points}!", points=moment.points)


class _MomentsModel(RowsModel[Moment]):
    def __init__(self, header: Header) -> None:
        super().__init__([])
        self.names = [player.name for player in header.players]

    def where(self, item: Moment) -> str:
        name, number = self.names[item.move.player], item.position + 1
        if item.best:
            return tr("Best move: {name}, move {number}", name=name, number=number)
        return tr("To learn: {name}, move {number}", name=name, number=number)

    def advice(self, item: Moment) -> tuple[str, str, str, str, str]:
        """Under a caption, the better move and its odds. Under another, the words that fitted."""
        if item.best:
            agreed = "" if item.judgement.cost else tr("The coach sees nothing better.")
            return "", _praise(item), agreed, "", ""
        if not (better := item.judgement.better):
            return tr("Better"), tr("Wait, and do not buzz yet"), "", "", ""
        odds = "\n".join(filter(None, [_odds(better.chance), _why_less_likely(better, item)]))
        words = ", ".join(better.words)
        caption = tr("Words that {name} could have had", name=self.names[better.move.target])
        return tr("Better"), _advised(better.move, self.names), odds, caption if words else "", words

    def verdict(self, item: Moment) -> str:
        fitting = item.judgement.fitting
        unforeseen = item.best and not percent_of(item.judgement.chance)  # 0% would belittle it
        facts = (
            "" if unforeseen else _odds(item.judgement.chance),
            tr("It worked, but there was a better choice.") * (item.succeeded and not item.best),
            tr("On average it loses about {points} points.", points=round(item.judgement.cost))
            * (not item.best),
            tr("Words that were still possible: {count}", count=fitting) if fitting else "",
        )
        return "\n".join(filter(None, facts))

    def describe(self, item: Moment) -> str:
        parts = self.where(item), _made(item.move, self.names), self.verdict(item), *self.advice(item)
        lines = (line for part in parts for line in part.splitlines())
        return " ".join(line if line[-1] in ".!" else f"{line}." for line in lines)


class MomentsView(RowList[Moment]):
    row_height = 52

    def __init__(self, look: Look, header: Header) -> None:
        model = _MomentsModel(header)
        super().__init__(look, model, tr("Key moments"))
        self.wording, self._emblems = model, header.emblems

    def paint_row(self, painter: QPainter, area: QRectF, item: Moment) -> None:
        look, palette = self.look, self.look.palette
        centre = QPointF(area.left() + look.px(11), area.center().y())
        draw_face(painter, self._emblems[item.move.player], centre, 15 * look.scale, palette)
        points = signed(item.points) if item.best and item.succeeded else ""
        taken = write(painter, area, points, look.font(17, HEAVY), palette.good, RIGHT)
        area = area.adjusted(look.px(34), 0, -taken - look.px(8), 0)
        upper, lower = band(area, 0.1, 0.54), band(area, 0.52, 0.9)
        write(painter, upper, _made(item.move, self.wording.names), look.font(15), palette.text, LEFT)
        colour = palette.good if item.best else palette.muted
        write(painter, lower, self.wording.where(item), look.font(13, REGULAR), colour, LEFT)


class Advice(Frame):
    """Says more about the current row of a `MomentsView`. It scrolls only if there is too little room."""

    def __init__(self, look: Look, moments: MomentsView) -> None:
        self._moments = moments
        made, verdict = Label(elide=True), Label(role="small", wrap=True)
        heading, better, odds = (
            Label(role="caption"),
            Label(role="prompt", wrap=True),
            Label(role="small", wrap=True),
        )
        caption, words = Label(role="caption", elide=True), Label(role="figure", wrap=True)
        groups = (made, verdict), (heading, better, odds), (caption, words)
        self._lines = column(
            look, *(column(look, *group, gap=2) for group in groups), STRETCH, gap=12, margin=8
        )
        scroller = Scroller(self._lines)
        scroller.setAccessibleName(tr("Details"))
        scroller.verticalScrollBar().rangeChanged.connect(
            lambda _, most: scroller.setFocusPolicy(
                Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus
            )
        )
        super().__init__(look, column(look, scroller, margin=8), role="panel")
        self._fitting = QTimer(self)  # new texts have no height until they are laid out
        self._fitting.setSingleShot(True)
        self._fitting.timeout.connect(self._fit)
        self._labels = made, verdict, heading, better, odds, caption, words
        better.tell("", "good")
        moments.moved.connect(self._show_current)
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitting.start()

    def _fit(self) -> None:
        edges = 2 * (self._look.px(8) + self.frameWidth())
        self.setMaximumHeight(self._lines.totalHeightForWidth(self.width() - edges) + edges)

    def _show_current(self) -> None:
        moment, wording = self._moments.current, self._moments.wording
        self.setVisible(moment is not None)
        if moment:
            texts = _made(moment.move, wording.names), wording.verdict(moment), *wording.advice(moment)
            for label, text in zip(self._labels, texts, strict=True):
                label.setText(text)
                label.setVisible(bool(text))
            self._fitting.start()
