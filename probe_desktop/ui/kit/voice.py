"""The system's voice, for a whole room. What it is given must hold no secret."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject

from probe_desktop.catalogue import in_language, known_language
from probe_desktop.phrases import Text, joined

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

SILENT_ENGINES = {"mock"}  # Qt's own, for tests
_MOST_WAITING = 2  # sentences; the game does not wait, so a voice that falls behind starts afresh


class Voice(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._engines: dict[str, QTextToSpeech | None] = {}
        self._waiting = 0

    def speaks(self, language: str) -> bool:
        """`language` is one of play, such as `de_DE`."""
        if language not in self._engines:
            self._engines[language] = self._engine_for(QLocale(language))
        return self._engines[language] is not None

    def say(self, text: Text, language: str) -> None:
        if not (text and self.speaks(language) and (engine := self._engines[language])):
            return
        sentence = in_language(known_language(language.partition("_")[0]), joined(text))
        self._waiting = 0 if engine.state() is engine.State.Ready else self._waiting + 1
        if self._waiting > _MOST_WAITING:
            self._waiting = 0
            engine.stop()
        engine.enqueue(sentence)

    def _engine_for(self, wanted: QLocale) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech  # too slow for before the first window
        except ImportError:  # a Linux without Qt's sound libraries
            return None
        for name in QTextToSpeech.availableEngines():
            if name not in SILENT_ENGINES:
                engine = QTextToSpeech(name, self)
                locales = [
                    locale for locale in engine.availableLocales() if locale.language() == wanted.language()
                ]
                if locales and engine.state() is not engine.State.Error:
                    engine.setLocale(wanted if wanted in locales else locales[0])
                    return engine
                engine.deleteLater()
        return None
