"""The system's voice, for a whole room. What it is given must hold no secret."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QLocale, QMetaObject, QObject, QThread, Signal

from probe_desktop.catalogue import in_language, language_at_table
from probe_desktop.phrases import Text, joined
from probe_desktop.qt_runtime import QtRuntime

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

SILENT_ENGINES = {"mock"}  # Qt's own, for tests
_SLOW_ENGINE = "speechd"  # Linux's, which takes seconds to list its voices
_MOST_WAITING = 2  # sentences; the game does not wait, so a voice that falls behind starts afresh


class Voice(QObject):
    became_ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ready = False
        self._started = False
        self._engines: list[QTextToSpeech] = []
        self._early: list[tuple[Text, str]] = []
        self._waiting = 0

    def start(self) -> None:
        if self._started:
            return
        self._started = self.ready = True
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech  # too slow for before the first window
        except ImportError:  # a Linux without Qt's sound libraries
            return
        names = [name for name in QTextToSpeech.availableEngines() if name not in SILENT_ENGINES]
        self._engines = [QTextToSpeech(name, self) for name in names if name != _SLOW_ENGINE]
        if _SLOW_ENGINE in names:
            self.ready, home = False, self.thread()
            QtRuntime(self).in_background(lambda: _start_slow_engine(home), self._take)

    def speaks(self, language: str) -> bool:
        """Known once it is `ready`. `language` is one of play, such as `de_DE`."""
        return self._engine_for(language) is not None

    def say(self, text: Text, language: str) -> None:
        self.start()
        if not self.ready:
            self._early.append((text, language))
        elif text and (engine := self._engine_for(language)):
            self._waiting = 0 if engine.state() is engine.State.Ready else self._waiting + 1
            if self._waiting > _MOST_WAITING:
                self._waiting = 0
                engine.stop()
            engine.enqueue(in_language(language_at_table(language), joined(text)))

    def _take(self, started: "Future[QTextToSpeech]") -> None:
        self._engines.append(started.result())
        self.ready = True
        for text, language in self._early[-_MOST_WAITING:]:
            self.say(text, language)
        self.became_ready.emit()

    def _engine_for(self, language: str) -> "QTextToSpeech | None":
        wanted = QLocale(language)
        for engine in self._engines:
            locales = [known for known in engine.availableLocales() if known.language() == wanted.language()]
            if locales and engine.state() is not engine.State.Error:
                if engine.locale() != (best := wanted if wanted in locales else locales[0]):
                    engine.setLocale(best)
                return engine
        return None


def _start_slow_engine(home: QThread) -> "QTextToSpeech":
    from PySide6.QtTextToSpeech import QTextToSpeech

    engine = QTextToSpeech("none")
    QMetaObject.invokeMethod(engine, "setEngine", Q_ARG(str, _SLOW_ENGINE))  # a plain call would hold the GIL
    engine.moveToThread(home)
    return engine
