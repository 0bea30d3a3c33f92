"""PySide finds a keyword's setter by the locale's upper case, and in Turkish that of "i" is not "I"."""

import ast
from pathlib import Path

from PySide6 import QtCore, QtGui, QtWidgets

ROOT = Path(__file__).parents[2]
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
