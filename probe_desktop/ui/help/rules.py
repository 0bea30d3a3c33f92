"""The rules, one key away."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from probe_desktop.paths import RESOURCES
from probe_desktop.ui.kit.commands import with_local_key_names
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look
from probe_desktop.ui.kit.translation import current_language


class RulesSheet(Sheet):
    def __init__(self, look: Look, lesson: Callable[[], None] | None = None) -> None:
        super().__init__(look, tr("How to play"))
        self._page = self.first_focus = QTextBrowser()
        self._page.setAccessibleName(self.windowTitle())
        self._page.setOpenLinks(False)
        self._page.setTabChangesFocus(True)
        self._typeset()
        look.changed.connect(self._typeset)
        offers = [self.closing_button(tr("Take the first lesson"), lesson, "primary")] if lesson else []
        self.lay_out(
            (self._page, 1),
            centred(look, self.closing_button(tr("Close"), role="" if lesson else "primary"), *offers),
            width=860,
            tall=True,
        )

    def _typeset(self) -> None:
        """Qt's Markdown takes no style sheet, so headings and spacing are set block by block."""
        look, document = self.look, self._page.document()
        document.setIndentWidth(look.px(22))
        document.setMarkdown(with_local_key_names(_rules_file().read_text(encoding="utf-8")))
        block = document.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), block.blockFormat()
            spacing.setLineHeight(118, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
            spacing.setTopMargin(look.px(20 if spacing.headingLevel() else 3))
            spacing.setBottomMargin(look.px(3))
            spacing.setRightMargin(look.px(14))
            cursor.setBlockFormat(spacing)
            if spacing.headingLevel():
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                heading = QTextCharFormat()
                heading.setFont(look.font(20, HEAVY))
                heading.setForeground(QColor(look.palette.accent))
                cursor.setCharFormat(heading)
            block = block.next()
        self._page.moveCursor(QTextCursor.MoveOperation.Start)


def _rules_file() -> Path:
    translated = RESOURCES / "help" / f"rules.{current_language()}.md"
    return translated if translated.exists() else RESOURCES / "help" / "rules.md"
