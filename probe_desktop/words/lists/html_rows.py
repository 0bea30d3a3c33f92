"""The rows of a web page's tables."""

from collections.abc import Iterator
from html.parser import HTMLParser

from probe_desktop.words.lists.rows import TITLE, Row

_LETTERS_AT_ONCE = 1 << 16


class _TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._in_row = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "tr":
            self.rows.append(Row(self.getpos()[0], [], is_heading=True))
            self._in_row = True
        elif tag in ("td", "th") and self._in_row:
            row = self.rows[-1]
            row.cells.append("")
            self.rows[-1] = row._replace(is_heading=row.is_heading and tag == "th")
        elif tag in ("br", "p", "div", "li"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self._in_row = False

    def handle_data(self, data: str) -> None:
        if self._in_row and self.rows[-1].cells:
            self.rows[-1].cells[-1] += data
        elif not self._in_row:
            lines = enumerate(data.split("\n"), self.getpos()[0])
            self.rows += [Row(number, [line], TITLE) for number, line in lines]


def html_rows(text: str) -> Iterator[Row]:
    parser = _TableParser()
    for start in range(0, len(text), _LETTERS_AT_ONCE):  # a piece at a time, so that the work can be stopped
        parser.feed(text[start : start + _LETTERS_AT_ONCE])
        yield from map(_tidied, parser.rows[:-1])
        del parser.rows[:-1]
    parser.close()
    yield from map(_tidied, parser.rows)


def _tidied(row: Row) -> Row:
    return row._replace(cells=[" ".join(cell.split()) for cell in row.cells])
