"""For `probe doctor --window`: a game against the computer, typed into the real window."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from probe_desktop.game.cards import BLANK
from probe_desktop.storage.settings import Speed
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.play.screen import PlayScreen
from probe_desktop.ui.results.post_game import PostGameScreen
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language

_PATIENCE_SECONDS = 60


def play_trial_game(window: Window, navigator: Navigator, errors: list[BaseException]) -> bool:
    """Whether it reached the results. It stops as soon as anything is added to `errors`."""
    settings, language = navigator.context.settings.values, load_language(DEFAULT_LANGUAGE)
    settings.name, settings.game_language = "Doctor", DEFAULT_LANGUAGE
    settings.animations, settings.volume = Speed.OFF, 0
    navigator.play_computer()
    laid, deadline = False, time.monotonic() + _PATIENCE_SECONDS
    while not errors and time.monotonic() < deadline:
        QCoreApplication.processEvents()
        time.sleep(0.002)
        if not (play := window.findChild(PlayScreen)) or not play.shown:
            continue
        if isinstance(play.page, PostGameScreen):
            return True
        if isinstance(play.page, LayScreen) and not laid:
            _enter(window, language.known_word)
            laid = True
        elif play.controls.choosing.hand:
            _enter(window, "")
        elif (target := play.controls.asking.target) is not None:
            refused = play.shown.public.misses[target]
            _type(window, next(card for card in (*language.alphabet.letters, BLANK) if card not in refused))
            if play.controls.asking.selected:
                _enter(window, "")
    return False


def _enter(window: Window, text: str) -> None:
    _type(window, text)
    _press(window, Qt.Key.Key_Return, "")


def _type(window: Window, text: str) -> None:
    for character in text:
        _press(window, Qt.Key.Key_unknown, character)


def _press(window: Window, key: Qt.Key, text: str) -> None:
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
    QCoreApplication.sendEvent(window.windowHandle(), event)
