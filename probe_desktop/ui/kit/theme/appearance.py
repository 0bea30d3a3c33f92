"""Keeps the look in step with the settings, and with the system where they say to follow it."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from probe_desktop.storage.settings import SettingsFile, Theme
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.kit.theme.palette import DAYLIGHT, FELT, HIGH_CONTRAST

PALETTES = {Theme.DARK: FELT, Theme.LIGHT: DAYLIGHT, Theme.HIGH_CONTRAST: HIGH_CONTRAST}


class Appearance(QObject):
    def __init__(self, look: Look, settings: SettingsFile) -> None:
        super().__init__(look)
        self._look, self._settings = look, settings
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.apply)
        hints.accessibility().contrastPreferenceChanged.connect(self.apply)
        self.apply()

    def apply(self) -> None:
        values, hints = self._settings.values, QGuiApplication.styleHints()
        theme = values.theme or system_theme(hints.colorScheme(), hints.accessibility().contrastPreference())
        self._look.restyle(PALETTES[theme], values.text_size)


def system_theme(scheme: Qt.ColorScheme, contrast: Qt.ContrastPreference) -> Theme:
    if contrast is Qt.ContrastPreference.HighContrast:
        return Theme.HIGH_CONTRAST
    return Theme.LIGHT if scheme is Qt.ColorScheme.Light else Theme.DARK
