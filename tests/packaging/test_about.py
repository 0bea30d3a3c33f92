import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from probe_desktop.paths import RESOURCES
from probe_desktop.ui.help.about import AboutSheet
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.version import __version__


# On Windows, Qt's offscreen platform has no system fonts, and says so.
@pytest.mark.qt_log_ignore("QFontDatabase: Cannot find font directory", extend=True)
def test_the_about_box_shows_the_version_and_every_licence(qtbot):
    sheet = AboutSheet(Look())
    qtbot.addWidget(sheet)
    assert f"Version {__version__}" in [label.text() for label in sheet.findChildren(QLabel)]
    shown = {}
    for _ in range(sheet.parts.model().rowCount()):
        shown[sheet.parts.currentIndex().data()] = sheet.licence.toPlainText().split()
        qtbot.keyClick(sheet.parts, Qt.Key.Key_Down)
    files = (RESOURCES / "licences").iterdir()
    assert shown == {file.stem: file.read_text(encoding="utf-8").split() for file in files}
