"""The lists on these screens: word lists, their words, and what an import skipped."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from probe_desktop.storage.word_lists import Contents, StoredList
from probe_desktop.ui.kit.art.paint import LEFT, write
from probe_desktop.ui.kit.lists.row_list import RowList, band, span
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import listed, say, tr
from probe_desktop.ui.kit.theme.look import REGULAR, Look
from probe_desktop.words.word_list import Skipped

MOST_WORDS_SHOWN = 2000  # a view lays out every row at once


def count_words(count: int) -> str:
    return tr("1 word") if count == 1 else tr("{count} words", count=QLocale().toString(count))


def count_shown(words: Sequence[str]) -> str:
    if len(words) <= MOST_WORDS_SHOWN:
        return count_words(len(words))
    return tr(
        "{words}, the first {count} shown",
        words=count_words(len(words)),
        count=QLocale().toString(MOST_WORDS_SHOWN),
    )


def title_of(stored: StoredList) -> str:
    return stored.name or tr("Household dictionary")


def note_on(stored: StoredList) -> str:
    if stored.problem:
        return tr("Cannot be read")
    return listed(count_words(stored.count), tr("model-made") * stored.themed)


class ListsModel(RowsModel[StoredList]):
    def describe(self, item: StoredList) -> str:
        return f"{title_of(item)}, {note_on(item)}"


class ListsView(RowList[StoredList]):
    row_height = 58

    def __init__(self, look: Look) -> None:
        super().__init__(look, ListsModel([]), tr("Word lists"))

    def paint_row(self, painter: QPainter, area: QRectF, item: StoredList) -> None:
        look, palette = self.look, self.look.palette
        write(painter, band(area, 0.1, 0.55), title_of(item), look.font(17), palette.text, LEFT)
        colour = palette.bad if item.problem else palette.muted
        write(painter, band(area, 0.52, 0.88), note_on(item), look.font(13, REGULAR), colour, LEFT)


class _WordsModel(RowsModel[str]):
    def __init__(self) -> None:
        super().__init__([])
        self.meanings: dict[str, str] = {}
        self.unknown: Collection[str] = ()

    def describe(self, item: str) -> str:
        word = tr("{word}, not in the dictionary", word=item) if item in self.unknown else item
        return f"{word}: {self.meanings[item]}" if item in self.meanings else word


class WordsView(RowList[str]):
    """Words flow across the page, unless they have meanings, which need a row each."""

    row_height = 34
    row_width = 148

    def __init__(self, look: Look, name: str) -> None:
        self._words = _WordsModel()
        super().__init__(look, self._words, name)

    def show_words(
        self,
        contents: Contents,
        when_empty: str = "",
        most: int = MOST_WORDS_SHOWN,
        current: int | None = None,
        unknown: Collection[str] = (),
    ) -> None:
        """The `unknown` words are marked as missing from the dictionary."""
        notes = _notes(contents)
        self._words.meanings, self._words.unknown = notes, unknown
        self.setFlow(self.Flow.TopToBottom if notes else self.Flow.LeftToRight)
        self.setWrapping(not notes)
        self.show_rows(list(contents.words[:most]), when_empty, current)

    def paint_row(self, painter: QPainter, area: QRectF, item: str) -> None:
        look, beside = self.look, area.adjusted(self.look.px(self.row_width), 0, 0, 0)
        if item in self._words.unknown:
            write(painter, area, f"{item} ?", look.font(15), look.palette.bad, LEFT)
        else:
            write(painter, area, item, look.font(15), look.palette.text, LEFT)
        if meaning := self._words.meanings.get(item):
            font = look.font(14, REGULAR)
            fitted = QFontMetricsF(font).elidedText(meaning, Qt.TextElideMode.ElideRight, beside.width())
            write(painter, beside, fitted, font, look.palette.muted, LEFT)


class _SkippedModel(RowsModel[Skipped]):
    def describe(self, item: Skipped) -> str:
        return f"{tr('Line {number}', number=item.line)}: {item.text}. {say(item.why)}"


class SkippedView(RowList[Skipped]):
    row_height = 48

    def __init__(self, look: Look) -> None:
        super().__init__(look, _SkippedModel([]), tr("Skipped"))

    def paint_row(self, painter: QPainter, area: QRectF, item: Skipped) -> None:
        look, palette, small = self.look, self.look.palette, self.look.font(13, REGULAR)
        upper, lower = band(area, 0.08, 0.52), band(area, 0.5, 0.92)
        write(
            painter, span(upper, 0, 0.19), tr("Line {number}", number=item.line), small, palette.muted, LEFT
        )
        write(painter, span(upper, 0.2, 1), " ".join(item.text.split()), look.font(15), palette.text, LEFT)
        write(painter, span(lower, 0.2, 1), say(item.why), small, palette.muted, LEFT)


def _notes(contents: Contents) -> dict[str, str]:
    """What stands beside each word: its meaning, then its example."""
    if not contents.examples:
        return contents.meanings
    shown = contents.words[:MOST_WORDS_SHOWN]
    parts = ((word, (contents.meanings.get(word), contents.examples.get(word))) for word in shown)
    return {word: " · ".join(filter(None, both)) for word, both in parts if any(both)}
