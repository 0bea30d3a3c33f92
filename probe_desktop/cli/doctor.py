"""`probe doctor`: checks the installation, and says how to mend it."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random

from probe_desktop.cli.play import has_display
from probe_desktop.cli.qt_libraries import QT_REMEDY, x11_remedy
from probe_desktop.version import __version__
from probe_desktop.words.language import DEFAULT_LANGUAGE, language_codes, load_language
from probe_desktop.words.speller import ListSpeller, open_speller

_SOUND_PACKAGES = "libpulse0 libva2 libva-drm2"
_ADD_ENCHANT = {
    "linux": "Install it: `sudo apt install libenchant-2-2` (Fedora: enchant2, Arch: enchant and hunspell).",
    "darwin": "Install an Enchant with its Hunspell provider, such as MacPorts' enchant2.",
    "win32": "Reinstall it: `pip install --force-reinstall pyenchant`.",
}
_PATIENCE_SECONDS = 10
_FEWEST_COLOURS = 200  # the home screen's cards and lettering have far more than bare felt


class State(StrEnum):
    OK = "ok"
    NOTE = "note"  # the game plays, with something missing
    BROKEN = "BROKEN"


@dataclass(frozen=True)
class Finding:
    state: State
    text: str
    remedy: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--window", action="store_true", help="also open the game's window, and play a quick game in it"
    )
    parser.epilog = "Exits with 1 if something would stop a game from being played or saved."


def run(arguments: argparse.Namespace) -> int:
    print(f"Probe Desktop {__version__}, on Python {sys.version.split()[0]}")
    window = {"Window": _window} if arguments.window else {}  # before Sound, which would start Qt without one
    others = [code for code in language_codes() if code != DEFAULT_LANGUAGE]
    spelling = {"Spelling": _spelling} | {f"Spelling in {code}": partial(_spelling, code) for code in others}
    checks = {"Qt": _qt, **window, **spelling, "Data folder": _data_folder, "Sound": _sound}
    status = 0
    for subject, check in checks.items():
        finding = check()
        print(f"{finding.state:<7}{subject}: {finding.text}")
        if finding.remedy:
            print(f"{'':<7}{finding.remedy}")
        status |= finding.state is State.BROKEN
    return status


def _qt() -> Finding:
    try:
        from PySide6 import QtCore, QtWidgets  # noqa: F401
    except ImportError as error:
        return Finding(State.BROKEN, f"it does not load ({error}).", QT_REMEDY)
    version = QtCore.qVersion()
    if remedy := x11_remedy():
        return Finding(State.NOTE, f"{version} cannot open a window under X11.", remedy)
    if not has_display():
        return Finding(State.NOTE, f"{version}, with no display.", "Only the window needs one.")
    return Finding(State.OK, version)


def _window() -> Finding:
    if _qt().state is not State.OK:
        return Finding(State.BROKEN, "it cannot be opened.", "See the line about Qt.")
    errors: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: errors.append(error)
    try:
        finding = _try_the_window(errors)
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = usual_hook
    if errors:
        text = f"a trial game failed ({type(errors[0]).__name__}: {errors[0]})."
        return Finding(State.BROKEN, text, "Reinstall Probe Desktop, and report this if it goes on.")
    return finding


def _try_the_window(errors: list[BaseException]) -> Finding:
    from PySide6.QtWidgets import QApplication

    from probe_desktop.cli.trial_game import play_trial_game
    from probe_desktop.table.pace import NO_PAUSES
    from probe_desktop.ui.kit.theme.look import DESIGN_SIZE
    from probe_desktop.ui.shell.app import dress
    from probe_desktop.ui.shell.navigator import Navigator
    from probe_desktop.ui.shell.window import Window

    application = QApplication([])
    dress(application)
    window = Window()
    window.resize(DESIGN_SIZE)
    with tempfile.TemporaryDirectory() as no_games:
        navigator = Navigator(window, Path(no_games), NO_PAUSES, Random(0))
        navigator.go_home()
        window.show()
        shown = _comes_true(window.windowHandle().isExposed)
        picture = window.grab().toImage()
        played = play_trial_game(window, navigator, errors)
        window.close()
        navigator.context.runtime.close()
    width, height = picture.width(), picture.height()
    colours = {picture.pixel(x, y) for x in range(0, width, 4) for y in range(0, height, 4)}
    if not shown or len(colours) < _FEWEST_COLOURS:
        return Finding(State.BROKEN, "it stayed hidden or blank.", "Reinstall Probe Desktop.")
    if not played:
        return Finding(State.BROKEN, "a trial game did not come to an end.", "Reinstall Probe Desktop.")
    painted = f"painted at {width} x {height}, through {application.platformName()}."
    return Finding(State.OK, f"{painted} A trial game was played to its end.")


def _spelling(code: str = DEFAULT_LANGUAGE) -> Finding:
    language = load_language(code)
    speller = open_speller(language)
    known, unknown = language.known_word, language.unknown_word
    if not speller.knows(known) or speller.knows(unknown):
        return Finding(State.BROKEN, f"{speller.name} gives wrong answers.", "Reinstall Probe Desktop.")
    text = f'{speller.name}; "{known}" accepted, "{unknown}" refused.'
    if isinstance(speller, ListSpeller):
        return Finding(State.NOTE, text, f"{speller.why}. {_ADD_ENCHANT.get(sys.platform, 'Install it.')}")
    return Finding(State.OK, text)


def _data_folder() -> Finding:
    try:
        from probe_desktop.storage.folders import data_folder
    except ImportError:
        return Finding(State.BROKEN, "it cannot be found without Qt.", "Mend Qt first.")
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            trial.write(b"probe")
    except OSError as error:
        remedy = "Games are not saved. Mend that folder, or set PROBE_DATA_DIR to another."
        return Finding(State.BROKEN, f"{folder} cannot be written to ({error.strerror}).", remedy)
    return Finding(State.OK, str(folder))


def _sound() -> Finding:
    try:
        from PySide6.QtCore import QCoreApplication, QLoggingCategory
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError as error:
        remedy = f"`sudo apt install {_SOUND_PACKAGES}`" if sys.platform == "linux" else "Reinstall PySide6."
        return Finding(State.NOTE, f"Qt Multimedia does not load ({error}).", remedy)
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    _application = QCoreApplication.instance() or QCoreApplication([])
    device = QMediaDevices.defaultAudioOutput()
    if device.isNull():
        return Finding(State.NOTE, "no audio device.", "The game needs none.")
    if not _sounds_load():
        return Finding(State.NOTE, f"{device.description()} cannot play our sounds.", "The game needs none.")
    return Finding(State.OK, device.description())


def _sounds_load() -> bool:
    from PySide6.QtCore import QUrl
    from PySide6.QtMultimedia import QSoundEffect

    from probe_desktop.ui.kit.sound import Sound

    effects = [QSoundEffect() for _ in Sound]
    for effect, sound in zip(effects, Sound, strict=True):
        effect.setSource(QUrl.fromLocalFile(sound.path))
    return _comes_true(lambda: all(effect.isLoaded() for effect in effects))


def _comes_true(condition: Callable[[], bool]) -> bool:
    from PySide6.QtCore import QCoreApplication

    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition() and time.monotonic() < deadline:
        QCoreApplication.processEvents()
        time.sleep(0.01)
    return condition()
