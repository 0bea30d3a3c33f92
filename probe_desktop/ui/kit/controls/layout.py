"""Rows and columns whose gaps are in design units, and so grow with the window."""

from collections.abc import Collection
from typing import Final

from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QWidget

from probe_desktop.ui.kit.theme.look import Look

STRETCH: Final = None
Item = QWidget | QLayout | None
Weighted = Item | tuple[Item, int]


class Box(QBoxLayout):
    """An item may come with its share of the spare room, as `(item, share)`."""

    def __init__(self, look: Look, direction: QBoxLayout.Direction, gap: float, margin: float) -> None:
        super().__init__(direction)
        self._look, self._gap, self._margin = look, gap, margin
        self.contents: list[Item] = []
        self._rescale()
        look.changed.connect(self._rescale)

    def add(self, *items: Weighted) -> "Box":
        for weighted in items:
            item, share = weighted if isinstance(weighted, tuple) else (weighted, int(weighted is STRETCH))
            self.contents.append(item)
            if item is STRETCH:
                self.addStretch(share)
            elif isinstance(item, QLayout):
                self.addLayout(item, share)
            else:
                self.addWidget(item, share)
        return self

    def clear(self, keep: Collection[QWidget] = ()) -> None:
        """Its widgets are deleted, except those to `keep`."""
        self.contents.clear()
        while item := self.takeAt(0):
            if (widget := item.widget()) and widget not in keep:
                widget.hide()
                widget.deleteLater()

    def _rescale(self) -> None:
        self.setSpacing(self._look.px(self._gap))
        self.setContentsMargins(*[self._look.px(self._margin)] * 4)


def row(look: Look, *items: Weighted, gap: float = 10, margin: float = 0) -> Box:
    return Box(look, QBoxLayout.Direction.LeftToRight, gap, margin).add(*items)


def column(look: Look, *items: Weighted, gap: float = 10, margin: float = 0) -> Box:
    return Box(look, QBoxLayout.Direction.TopToBottom, gap, margin).add(*items)


def centred(look: Look, *items: Weighted, gap: float = 10) -> Box:
    return row(look, STRETCH, *items, STRETCH, gap=gap)


class Frame(QFrame):
    """Holds a layout, with a width or height in design units if one is given."""

    def __init__(
        self, look: Look, layout: QLayout, *, width: float = 0, height: float = 0, role: str = ""
    ) -> None:
        super().__init__()
        self._look, self._width, self._height = look, width, height
        self.setProperty("role", role)
        self.setLayout(layout)
        self._rescale()
        look.changed.connect(self._rescale)

    def set_height(self, units: float) -> None:
        self._height = units
        self._rescale()

    def _rescale(self) -> None:
        if self._width:
            self.setFixedWidth(self._look.px(self._width))
        if self._height:
            self.setFixedHeight(self._look.px(self._height))


def panel(look: Look, layout: QLayout, *, width: float = 0, height: float = 0) -> Frame:
    return Frame(look, layout, width=width, height=height, role="panel")
