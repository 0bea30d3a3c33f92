"""PySide finds a keyword's setter by the locale's upper case, and in Turkish that of "i" is not "I"."""

import ast
import os
import subprocess
import sys

import pytest
from PySide6 import QtCore, QtGui, QtWidgets

from tests.desktops.desktop import require
from tests.support import ROOT, probe

QT_PROPERTIES = {
    kind.staticMetaObject.property(index).name()
    for module in (QtCore, QtGui, QtWidgets)
    for kind in (getattr(module, name) for name in dir(module))
    if isinstance(kind, type) and issubclass(kind, QtCore.QObject)
    for index in range(kind.staticMetaObject.propertyCount())
}


def properties_set_by_keyword(source):
    """Lines that give any keyword to a Qt class, or a property's name to a Qt base class."""
    tree = ast.parse(source)

    def is_qt(node):
        name = getattr(node, "id", None) or getattr(node, "attr", "")
        return name[:1] == "Q" and name[1:2].isupper()

    def calls(node):
        return [call for call in ast.walk(node) if isinstance(call, ast.Call) and call.keywords]

    direct = [call for call in calls(tree) if is_qt(call.func)]
    inherited = [
        call
        for kind in ast.walk(tree)
        if isinstance(kind, ast.ClassDef) and any(map(is_qt, kind.bases))
        for call in calls(kind)
        if ast.unparse(call.func) == "super().__init__" and {k.arg for k in call.keywords} & QT_PROPERTIES
    ]
    return [call.lineno for call in direct + inherited]


def test_the_check_sees_both_ways_of_doing_it():
    source = "QTimer(interval=1)\nclass Bar(QProgressBar):\n def __init__(self): super().__init__(maximum=1)"
    assert properties_set_by_keyword(source) == [1, 3]


def test_no_qt_property_is_set_by_a_keyword():
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for folder in ("probe_desktop", "benchmarks", "packaging")
        for path in (ROOT / folder).rglob("*.py")
        for line in properties_set_by_keyword(path.read_text(encoding="utf-8"))
    ]
    assert not found, "Call the property's setter instead"


@pytest.fixture(scope="module")
def turkish(tmp_path_factory):
    """An environment with that locale, built for the test alone."""
    require("localedef", "/usr/share/i18n/locales/tr_TR")
    folder, name = tmp_path_factory.mktemp("locales"), "tr_TR.UTF-8"
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "UTF-8", folder / name], check=True)
    environment = {"LOCPATH": str(folder), "LC_ALL": name, "LANGUAGE": name, "PROBE_TEST_LOCALE": name}
    upper_case = "import ctypes; print(chr(ctypes.CDLL(None).toupper(ord('i'))))"
    assert subprocess.check_output([sys.executable, "-c", upper_case], env=os.environ | environment) == b"i\n"
    return environment


def test_whole_games_are_played_under_a_turkish_locale(turkish):
    games = [
        f"tests/ui/test_whole_games.py::{name}"
        for name in ("test_alone_against_the_computer_and_a_rematch", "test_three_at_one_screen")
    ]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *games]
    result = subprocess.run(command, cwd=ROOT, env=os.environ | turkish, capture_output=True, text=True)
    assert "2 passed" in result.stdout, result.stdout


def test_the_doctor_plays_a_game_under_a_turkish_locale(turkish, data_folder):
    result = probe("doctor", "--window", env=os.environ | turkish)
    assert (result.returncode, "played to its end" in result.stdout) == (0, True), result.stdout
    assert list(data_folder.iterdir()) == []


@pytest.mark.parametrize(
    "broken",
    [
        "probe_desktop.ui.laying.word_checker.WordChecker.__init__",
        "probe_desktop.ui.play.asking.Asking.press",
        "probe_desktop.ui.results.screen.ResultsScreen.__init__",
    ],
)
def test_the_doctor_finds_a_fault_that_only_shows_in_play(broken):
    script = f"""
import runpy, sys, unittest.mock
def fail(*arguments, **options): raise AttributeError("not a Qt property")
unittest.mock.patch({broken!r}, fail).start()
sys.argv[1:] = ["doctor", "--window"]
runpy.run_module("probe_desktop", run_name="__main__")
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1
    assert "BROKEN Window: a trial game failed (AttributeError: " in result.stdout
