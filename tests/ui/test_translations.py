import ast
import re
import shutil
import tomllib

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QTextBrowser

from probe_desktop.paths import RESOURCES
from probe_desktop.ui.kit.translation import interface_languages, native_name
from tests.catalogues import catalogue, script
from tests.ui.driver import Key

each_language = pytest.mark.parametrize("code", script.languages(script.FOLDER))


def compiled(code, sentences, folder=script.FOLDER):
    translator = QTranslator()
    assert translator.load(str(folder / f"probe_{code}.qm"))
    return {sentence: translator.translate("probe", sentence) for sentence in sentences}


def rules(name):
    return (RESOURCES / "help" / name).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def sentences():
    return script.collect(script.PACKAGE)


def test_every_language_in_settings_has_its_source():
    assert interface_languages() == ["en", *script.languages(script.FOLDER)]
    assert {"de", "es", "fr"} <= set(interface_languages())


def test_tr_is_given_only_literals():
    computed = [
        f"{path}:{argument.lineno}"
        for path, function, argument in script.marked_arguments(script.PACKAGE)
        if function == "tr"
        and not isinstance(argument, ast.Constant)
        and path != script.PACKAGE / "ui" / "kit" / "text.py"
    ]
    assert computed == []


@each_language
def test_every_sentence_is_translated_and_none_is_obsolete(code, sentences):
    translated = {sentence for sentence, text in catalogue(code).items() if text.strip()}
    assert translated == set(sentences), "Run packaging/translate.py"


@each_language
def test_placeholders_and_function_keys_are_kept(code):
    for sentence, text in catalogue(code).items():
        assert script.placeholders(text) == script.placeholders(sentence), sentence
        assert re.findall(r"F\d+", text) == re.findall(r"F\d+", sentence), sentence


@each_language
def test_the_compiled_file_is_up_to_date(code, qapp):
    assert compiled(code, catalogue(code)) == catalogue(code), "Run packaging/translate.py"


@each_language
def test_the_lessons_word_is_long_has_no_s_and_repeats_its_first_letter(code):
    word = catalogue(code)["elephant"]
    assert word.isalpha() and 7 <= len(word) <= 11 and "S" not in word.upper()
    assert word.upper().count(word[0].upper()) > 1


@each_language
def test_the_rules_keep_every_section_ruling_number_and_key(code):
    marks = re.compile(r"^## |†|F?\d+", re.MULTILINE)
    assert marks.findall(rules(f"rules.{code}.md")) == marks.findall(rules("rules.md"))


@each_language
def test_settings_switch_the_window_and_back(code, english_afterwards, app):
    words = catalogue(code)
    app.click("Settings")
    app.click(native_name(code))
    app.click(words["Done"])
    app.until(lambda: app.sheet is None)
    assert app.button(words["Alone"]).isVisible()

    app.press(Key.Key_F1)
    [page] = app.visible(QTextBrowser)
    assert rules(f"rules.{code}.md").splitlines()[0] in page.toPlainText()
    app.click(words["Close"])

    app.click(words["Settings"])
    app.click("English")
    app.click("Done")
    assert app.button("Alone").isVisible()


def test_a_new_language_starts_empty_and_keeps_what_is_added(tmp_path, sentences, qapp):
    form = tomllib.loads(script.as_form(script.update(tmp_path, ["it"], {})))
    assert form == {sentence: {"it": ""} for sentence in sentences}
    form["Close"]["it"] = "Chiudi"
    script.update(tmp_path, [], form)
    assert set(script.update(tmp_path, [], {})) == set(sentences) - {"Close"}
    assert compiled("it", ["Close"], tmp_path) == {"Close": "Chiudi"}


@pytest.mark.parametrize(
    ("additions", "reason"),
    [
        ({"Clothes": {"fr": "Habits"}}, "no sentence"),
        ({"Close": {"it": "Chiudi"}}, "no language"),
        ({"Close": "Fermer"}, "heading"),
        ({"Close": {"de": "Zu"}, "{name} wins!": {"fr": "{nom} gagne"}}, "placeholders"),
    ],
)
def test_a_mistaken_addition_changes_nothing(tmp_path, additions, reason):
    folder = shutil.copytree(script.FOLDER, tmp_path / "translations")
    with pytest.raises(script.TranslationError, match=reason):
        script.update(folder, [], additions)
    assert all(path.read_bytes() == (script.FOLDER / path.name).read_bytes() for path in folder.iterdir())
