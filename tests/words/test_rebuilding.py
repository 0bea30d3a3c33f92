"""A language is added with data alone: these tests do so in a copy of the program."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HUNSPELL = "resources/dictionaries/hunspell"
ITALIAN = """
name = "Italiano"
letters = "ABCDEFGHILMNOPQRSTUVZ"
dictionary = "probe_IT"
known_word = "citta"
unknown_word = "roma"
"""


@pytest.fixture
def project(tmp_path):
    for folder in ("probe_desktop", "packaging/dictionaries", "resources"):
        skipped = shutil.ignore_patterns("__pycache__", "*.dic", "*.grades")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=skipped)
    write(tmp_path / "resources/languages/it_IT/language.toml", ITALIAN)
    return tmp_path


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def lines(project, name):
    return (project / HUNSPELL / name).read_text(encoding="utf-8").splitlines()


def run(project, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(project), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, encoding="utf-8")


def rebuild(project, words):
    write(project / "packaging/dictionaries/it_IT/words.txt", words)
    return run(project, "packaging/dictionaries/rebuild.py", "--language", "it_IT")


def test_a_graded_list_makes_a_language(project):
    write(project / "packaging/dictionaries/it_IT/offensive.txt", "cazz*")
    assert rebuild(project, "#10\ncittà\ncasa\n\n#50\ncasa\ncazzata\nliuto\nwhisky\n").returncode == 0
    assert lines(project, "probe_IT.dic") == ["4", "casa", "citta", "liuto", "cazzata/!"]
    assert lines(project, "probe_IT.grades") == ["10 2", "50 1"]
    assert (project / "resources/languages/it_IT/good-words.txt").read_text().split() == [
        *["#10", "casa", "citta"],
        *["#50", "liuto"],
    ]
    check = ["-m", "probe_desktop", "check", "--language", "it_IT"]
    assert [run(project, *check, word).returncode for word in ("Città", "cazzata", "house")] == [0, 0, 1]


def test_words_are_written_by_grade_and_then_by_their_cards(project):
    # ÿ comes before ā, but Ÿ after Ā.
    write(project / "resources/languages/it_IT/language.toml", ITALIAN.replace("VZ", "VZĀŸ"))
    assert rebuild(project, "#50\nÿa\nāa\nago\n#10\nzio\ncittà\n").returncode == 0
    assert lines(project, "probe_IT.dic") == ["5", "citta", "zio", "ago", "āa", "ÿa"]


@pytest.mark.parametrize(
    ("words", "reason"), [("città\n#42\n", "line 2: a heading"), ("casa\n", "known_word")]
)
def test_a_faulty_list_is_refused_with_the_reason(project, words, reason):
    finished = rebuild(project, words)
    assert finished.returncode == 1
    assert reason in finished.stderr
    assert not list((project / HUNSPELL).glob("probe_IT.*"))


def test_a_hunspell_dictionary_is_spelled_out(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging/dictionaries")
    from affixes import Dictionary

    rules = (
        "SET UTF-8|FLAG long|NEEDAFFIX na|ONLYINCOMPOUND oc|PFX un Y 1|PFX un 0 un .|SFX pl Y 1|SFX pl 0 s ."
    )
    rules += "|SFX er Y 2|SFX er y ier/pl [^aeiou]y|SFX er 0 er/pl [aeiou]y"
    write(tmp_path / "test.aff", rules.replace("|", "\n"))
    write(tmp_path / "test.dic", "3\ntidy/uner\nscissor/napl\nfoot/ocpl\n")
    forms = {form for entry in Dictionary(tmp_path / "test").entries() for form, _ in entry.forms}
    assert forms == {"tidy", "tidier", "tidiers", "untidy", "untidier", "untidiers", "scissors"}
