"""The list of finished games."""

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter

from probe_desktop.storage.header import Emblem
from probe_desktop.storage.history import FinishedGame, Result
from probe_desktop.storage.matches import FinishedMatch
from probe_desktop.storage.rating import is_rated, lone_person
from probe_desktop.storage.saves import DamagedSave
from probe_desktop.story.figures import number
from probe_desktop.story.levels import level_name
from probe_desktop.ui.kit.art.paint import LEFT, write
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.lists.row_list import RowList, band, span
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, Look

Entry = FinishedGame | FinishedMatch | DamagedSave
_MOST_LINED_UP = 3  # so that one large game does not squeeze every row
_LINES = (0.08, 0.4), (0.38, 0.66), (0.66, 0.92)  # as shares of a row's height


def _when(game: FinishedGame | FinishedMatch) -> tuple[str, str]:
    """Two lines. A round is listed under its match, which has the date."""
    moment, locale = QDateTime.fromMSecsSinceEpoch(game.began or game.changed_ns // 1_000_000), QLocale()
    date = locale.toString(moment.date(), QLocale.FormatType.ShortFormat)
    time = locale.toString(moment.time(), QLocale.FormatType.ShortFormat)
    if isinstance(game, FinishedMatch):
        return date, tr("Match, rounds: {count}", count=len(game.rounds))
    return tr("Round {number}", number=game.round) if game.match else date, time


def _ranked(game: FinishedGame | FinishedMatch) -> list[Result]:
    return sorted(game.results, key=lambda result: -result.score)


def _words(result: Result) -> str:
    return ", ".join(laid.word for laid in result.words)


def _remark(game: FinishedGame | FinishedMatch, result: Result) -> str:
    """A computer player's level, or what kept a person's game from being rated."""
    if result.computer:
        return "" if (level := say(level_name(result.computer))) == result.name else level
    unrated = isinstance(game, FinishedGame) and lone_person(game) and not is_rated(game)
    if result.hints:
        return tr("With hints, not rated") if unrated else tr("With hints")
    return tr("Not rated") if unrated else ""


def _spoken(game: FinishedGame | FinishedMatch, result: Result) -> str:
    score = f"{result.name} {number(result.score)}" + (f" ({_words(result)})" if result.words else "")
    return ", ".join(filter(None, [score, _remark(game, result)]))


def describe(entry: Entry) -> str:
    if isinstance(entry, DamagedSave):
        return f"{tr('A record cannot be read')}: {entry.path.name}"
    players = (_spoken(entry, result) for result in _ranked(entry))
    return f"{', '.join(_when(entry))}: {' · '.join(players)}"


class GamesView(RowList[Entry]):
    """The winner comes first in each row."""

    row_height = 72

    def __init__(self, look: Look) -> None:
        super().__init__(look, DescribedRows(describe), tr("Finished games"))
        self._most_seats = 0  # so that the names of most games line up

    def show_rows(self, rows: list[Entry], when_empty: str = "", current: int | None = None) -> None:
        self._most_seats = max(
            (len(game.results) for game in rows if not isinstance(game, DamagedSave)), default=0
        )
        super().show_rows(rows, when_empty, current)

    def paint_row(self, painter: QPainter, area: QRectF, item: Entry) -> None:
        look, palette, small = self.look, self.look.palette, self.look.font(13, REGULAR)
        upper, lower, _ = (band(area, *shares) for shares in _LINES)
        if isinstance(item, DamagedSave):
            write(painter, upper, tr("A record cannot be read"), look.font(16), palette.bad, LEFT)
            kept = tr("{file} has been kept as it is.", file=item.path.name)
            write(painter, lower, kept, small, palette.muted, LEFT)
            return
        date, time = _when(item)
        if isinstance(item, FinishedGame) and item.match:
            upper, lower = (line.translated(look.px(14), 0) for line in (upper, lower))
        write(painter, span(upper, 0, 0.15), date, look.font(14), palette.text, LEFT)
        write(painter, span(lower, 0, 0.15), time, small, palette.muted, LEFT)
        seats, count = span(area, 0.17, 1), max(len(item.results), min(self._most_seats, _MOST_LINED_UP))
        for place, result in enumerate(_ranked(item)):
            self._paint_result(
                painter, span(seats, place / count, (place + 1) / count), result, _remark(item, result)
            )

    def _paint_result(self, painter: QPainter, area: QRectF, result: Result, remark: str) -> None:
        look, palette = self.look, self.look.palette
        upper, lower, last = (
            band(area, *shares).adjusted(look.px(28), 0, -look.px(6), 0) for shares in _LINES
        )
        centre = QPointF(area.left() + look.px(12), upper.center().y())
        draw_face(painter, Emblem(result.badge, result.face), centre, 12 * look.scale, palette)
        write(painter, upper, result.name, look.font(15), palette.text, LEFT)
        colour = palette.accent if result.won else palette.text
        taken = write(painter, lower, number(result.score), look.font(14, HEAVY), colour, LEFT)
        lower.setLeft(lower.left() + taken + look.px(6))
        write(painter, lower, _words(result), look.font(13, REGULAR), palette.muted, LEFT)
        write(painter, last, remark, look.font(13, REGULAR), palette.muted, LEFT)
