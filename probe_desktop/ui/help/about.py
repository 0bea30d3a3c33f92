"""The version, and the licences of everything that ships with the game."""

from PySide6.QtCore import QModelIndex, QStringListModel, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QListView, QTextBrowser

from probe_desktop.paths import RESOURCES
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.layout import centred, row
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.version import __version__


class AboutSheet(Sheet):
    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("About Probe Desktop"))
        # The standard texts, such as GPL-3, come last: at the top, one would pass for the game's own.
        self._files = sorted(
            (RESOURCES / "licences").glob("*.txt"), key=lambda file: (file.stem[0].isupper(), file.stem)
        )
        self.licence = QTextBrowser()
        self.licence.setAccessibleName(tr("Licence"))
        self.licence.setTabChangesFocus(True)
        self.parts = self.first_focus = QListView()
        self.parts.setAccessibleName(tr("Libraries, fonts and word lists"))
        self.parts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.parts.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.parts.setModel(QStringListModel([file.stem for file in self._files], self))
        self.parts.selectionModel().currentChanged.connect(self._show_licence)
        self.parts.setCurrentIndex(self.parts.model().index(0, 0))
        self._restyle()
        look.changed.connect(self._restyle)
        origin = tr(
            "An unofficial version of Probe, the 1964 game by Parker Brothers, and not connected with its "
            "publisher. It is made with these libraries, fonts, pictures and word lists."
        )
        self.lay_out(
            Label(tr("Version {version}", version=__version__), "caption", centre=True),
            Label(origin, "note", centre=True, wrap=True),
            (row(look, (self.parts, 1), (self.licence, 2), gap=14), 1),
            centred(look, self.closing_button(tr("Close"), role="primary")),
            width=1040,
            tall=True,
        )

    def _show_licence(self, index: QModelIndex) -> None:
        self.licence.setPlainText(self._files[index.row()].read_text(encoding="utf-8", errors="replace"))
        self.licence.moveCursor(QTextCursor.MoveOperation.Start)

    def _restyle(self) -> None:
        palette, px = self.look.palette, self.look.px
        self.parts.setStyleSheet(f"""
            QListView::item {{ padding: {px(4)}px; margin-right: {px(6)}px; border-radius: {px(8)}px; }}
            QListView::item:selected {{ background: {palette.raised}; color: {palette.text}; }}
            QListView::item:selected:focus {{ background: {palette.accent}; color: {palette.on_accent}; }}
        """)
        self.licence.setStyleSheet(f"""
            QTextBrowser {{
                background: {palette.tray}; font-size: {px(13)}px; padding: {px(8)}px;
                border: {px(2)}px solid transparent; border-radius: {px(10)}px;
            }}
            QTextBrowser:focus {{ border-color: {palette.accent}; }}
        """)
