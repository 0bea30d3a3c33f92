"""Tab moves in reading order. Qt's own order is that of creation, which puts a late arrival last."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget
from shiboken6 import isValid

from probe_desktop.ui.kit.controls.layout import Box


def tab_stops(root: QWidget) -> list[QWidget]:
    return list(_stops_in(root))


def move_focus(root: QWidget, *, forward: bool) -> None:
    """To the next or previous control inside `root`, going round at the ends."""
    stops, current = tab_stops(root), root.window().focusWidget()
    if not stops:
        return
    if not forward:
        stops.reverse()
    target = stops[(stops.index(current) + 1) % len(stops)] if current in stops else stops[0]
    target.setFocus(Qt.FocusReason.TabFocusReason)
    holder = target.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        holder.ensureWidgetVisible(target)


def _stops_in(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    if isinstance(widget, QAbstractButton) and (group := widget.group()):
        if widget is (group.checkedButton() or group.buttons()[0]):  # arrows move within a group
            yield widget
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    elif isinstance(layout := widget.layout(), Box):
        yield from _stops_along(layout)
    else:
        children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        for child in sorted(children, key=lambda child: (child.y(), child.x())):
            yield from _stops_in(child)


def _stops_along(layout: Box) -> Iterator[QWidget]:
    for item in layout.contents:
        if isinstance(item, Box):
            yield from _stops_along(item)
        elif isinstance(item, QWidget) and isValid(item):
            yield from _stops_in(item)
