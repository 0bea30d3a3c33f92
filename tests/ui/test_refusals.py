"""No refusal that a player can meet stays in English."""

import ast
import errno
import os
import re
from pathlib import Path

import pytest

import probe_desktop
from probe_desktop.errors import ProbeError
from probe_desktop.files import file_error
from probe_desktop.lan.host import host
from probe_desktop.lan.protocol import features
from probe_desktop.storage.records import parse_record
from probe_desktop.story.refusals import why_refused
from probe_desktop.table.seat import Refused
from probe_desktop.ui.join.reasons import reason_for
from probe_desktop.ui.kit.text import explain, say
from probe_desktop.ui.kit.translation import use_language
from tests.support import EXAMPLES, ROOT

PACKAGE = Path(probe_desktop.__file__).parent
WORKED = (EXAMPLES / "worked.probe").read_bytes()


@pytest.fixture
def german(qapp):
    use_language("de")
    yield
    use_language("en")


@pytest.fixture(scope="module")
def calls():
    """Each (place, name, call) outside the commands."""
    return [
        (f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}", ast.unparse(node.func).split(".")[-1], node)
        for path in PACKAGE.rglob("*.py")
        if path.parent.name != "cli"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
    ]


def is_plain_text(node):
    if isinstance(node, ast.Call):
        return re.search(r"^str$|\.(format|join)$", ast.unparse(node.func))
    if isinstance(node, ast.IfExp):
        return is_plain_text(node.body) or is_plain_text(node.orelse)
    return isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp)


def codes_given_to(calls, *functions):
    """The codes, which are the only literals without a capital or a space."""
    arguments = (argument for _, name, call in calls if name in functions for argument in call.args)
    literals = (argument.value for argument in arguments if isinstance(argument, ast.Constant))
    return {text for text in literals if re.fullmatch("[a-z_]+", str(text))}


def test_no_error_outside_the_commands_is_given_plain_text(calls):
    source = "\n".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    errors = {"ProbeError", "SaveFailed", "DamagedSave", *re.findall(r"class (\w+)\(ProbeError", source)}
    given = [(place, call.args[-1]) for place, name, call in calls if name in errors and call.args]
    assert len(given) > 20
    assert [place for place, text in given if is_plain_text(text)] == [], "Give these a Phrase"


def test_the_window_never_quotes_the_system():
    quoting = (
        path for path in (PACKAGE / "ui").rglob("*.py") if "strerror" in path.read_text(encoding="utf-8")
    )
    assert list(quoting) == [], "Use files.cause_of"


def test_every_refused_request_has_a_sentence_in_the_window(calls):
    codes = codes_given_to(calls, "Refused", "Refusal")
    assert {"stale", "barred", "too_fast"} <= codes
    assert {
        code for code in codes if "UNTRANSLATED" in str(why_refused(Refused(code, "UNTRANSLATED")))
    } == set()


def test_the_protocols_page_explains_every_refusal_and_feature(calls):
    page = (ROOT / "docs" / "development" / "protocol.md").read_text(encoding="utf-8")
    names = {*codes_given_to(calls, "Refused", "Refusal"), *features.OFFERED}
    assert {name for name in names if f"| `{name}` |" not in page} == set()


def test_every_farewell_has_a_sentence_in_the_window(calls):
    codes = codes_given_to(
        [call for call in calls if call[0].startswith("lan/")], "dismiss", "_drop", "_end", "close"
    ).union(host._KEPT_OUT)
    assert {"removed", "garbled", "no_hello"} <= codes
    assert {code for code in codes if "UNTRANSLATED" in reason_for(code, "UNTRANSLATED")} == set()


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        (b'"slot": 2', b'"slot": 1', "f, Zeile 6: Feld 1 von Leiste 0 verbirgt keine Karte"),
        (b'"slot": 2', b'"slot": "two"', "f, Zeile 6: „slot“ muss eine ganze Zahl sein."),
        (b'"slot": 2', b'"place": 2', "f, Zeile 6: „slot“ fehlt."),
        (
            b'"rules": {}',
            b'"rules": {"max_blanks": 7}',
            "f, Zeile 1: „rules.max_blanks“ darf höchstens 6 sein.",
        ),
        (b'"ask"', b'"ASK"', "f, Zeile 5: Unbekannter Zug „ASK“. Richtig geschrieben heißt es „ask“."),
        (b"ZEBRA", b"ZE.RA", "f, Zeile 2: Blankos"),
        (b'"ask"', b'"{path}"', "f, Zeile 5: Unbekannter Zug „{path}“."),
    ],
)
def test_a_damaged_record_is_explained_with_its_line_and_cause(german, old, new, shown):
    with pytest.raises(ProbeError, match=r"^f, line \d: ") as refusal:
        parse_record(WORKED.replace(old, new, 1), "f")
    assert explain(refusal.value).startswith(shown)


def test_a_warning_is_translated(german):
    assert "Diese letzte Zeile ist unvollständig" in say(parse_record(WORKED[:-9], "f").warning)


def test_a_system_error_is_translated_by_its_number_and_commands_keep_the_systems_words(german):
    error = file_error(Path("f"), OSError(errno.ENOSPC, "No space left on device"))
    assert (explain(error), str(error)) == ("f: Der Datenträger ist voll.", "f: No space left on device.")


def test_a_full_disk_is_called_one(app, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    app.navigator.open_record(EXAMPLES / "unfinished.probe")
    app.until(lambda: any(text.startswith("The disk is full. You can play on") for text in app.texts()))
