"""The game's sounds. Where they cannot be played, there is silence and no complaint."""

import contextlib
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from probe_desktop.paths import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_QUIET_MULTIMEDIA = "qt.multimedia*=false"


class Sound(Enum):
    FLIP = "flip"
    NO = "no"
    CARD = "card"
    BUZZER = "buzzer"
    YOUR_TURN = "your_turn"
    POP = "pop"
    GOT_IT = "got_it"
    LAST_CARD = "last_card"
    LEAD = "lead"
    LAST_TURNS = "last_turns"
    WIN = "win"

    @property
    def path(self) -> Path:
        return RESOURCES / "sounds" / f"{self.value}.wav"


class Speaker(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._loaded = False
        self._effects: dict[Sound, QSoundEffect] = {}

    def load(self) -> None:
        """Nothing plays until this is called, and further calls do nothing."""
        if self._loaded:
            return
        self._loaded = True
        with _warnings_hushed():
            try:
                from PySide6.QtMultimedia import QMediaDevices  # too slow for before the first window
            except ImportError:
                return
            QMediaDevices(self).audioOutputsChanged.connect(self._use_default_device)
            self._use_default_device()

    def play(self, sound: Sound, volume: float) -> None:
        """`volume` runs from 0, which is mute, to 1, in steps that sound even."""
        if volume > 0 and (effect := self._effects.get(sound)):
            effect.setVolume(min(volume, 1) ** 2)  # Qt wants an amplitude, and ears are not linear
            effect.play()

    def _use_default_device(self) -> None:
        """Also when headphones are plugged in or pulled out."""
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        for effect in self._effects.values():
            effect.deleteLater()
        self._effects.clear()
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            return
        for sound in Sound:
            self._effects[sound] = QSoundEffect(device, self)
            self._effects[sound].setSource(QUrl.fromLocalFile(sound.path))


@contextlib.contextmanager
def _warnings_hushed() -> Iterator[None]:
    """Qt reports a missing sound server outside its multimedia categories."""
    QLoggingCategory.setFilterRules(f"{_QUIET_MULTIMEDIA}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(_QUIET_MULTIMEDIA)
