"""Collects the window's and the page's sentences into resources/translations/, and lists the untranslated."""

import argparse
import ast
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "probe_desktop"
PAGE = ROOT / "resources" / "web"
FOLDER = ROOT / "resources" / "translations"

Catalogue = dict[str, str]  # each English sentence's translation, which is empty until someone gives one


class TranslationError(Exception):
    pass


def marked_arguments(package: Path) -> Iterator[tuple[Path, str, ast.expr]]:
    """Each `tr` or `Phrase` with its first argument. Qt's lupdate would file them under no context."""
    for path in sorted(package.rglob("*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = ast.unparse(call.func).rpartition(".")[2]
            if name in ("tr", "Phrase") and call.args:
                yield path, name, call.args[0]


def page_sentences(page: Path) -> Iterator[tuple[Path, str]]:
    """The first argument of each `tr` in the page's scripts."""
    for path in sorted(page.rglob("*.js")):
        calls = r'(?<!function )\btr\(\s*("(?:[^"\\]|\\.)*")?'
        for literal in re.findall(calls, path.read_text(encoding="utf-8")):
            if not literal:
                raise TranslationError(f"{path}: `tr` must be given a sentence in double quotes.")
            yield path, json.loads(literal)


def collect(package: Path) -> dict[str, Path]:
    """Each sentence, with the first file that uses it."""
    sentences: dict[str, Path] = {}
    for path, _, argument in marked_arguments(package):
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
            sentences.setdefault(argument.value, path)
    for path, sentence in page_sentences(PAGE):
        sentences.setdefault(sentence, path)
    return sentences


def placeholders(text: str) -> set[str]:
    try:
        return {field for _, field, _, _ in Formatter().parse(text) if field is not None}
    except ValueError as error:
        raise TranslationError(f"“{text}”: {error}.") from None


def languages(folder: Path) -> list[str]:
    return sorted(path.stem.removeprefix("probe_") for path in folder.glob("probe_*.ts"))


def read(path: Path) -> Catalogue:
    if not path.exists():
        return {}
    try:
        messages = ElementTree.parse(path).iter("message")
    except ElementTree.ParseError as error:
        raise TranslationError(f"{path}: {error}.") from None
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(path: Path, code: str, sentences: dict[str, Path], catalogue: Catalogue) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "probe"
    for sentence, used_in in sentences.items():
        message = ElementTree.SubElement(context, "message")
        # No line numbers, which would change with every edit to the code.
        ElementTree.SubElement(message, "location", filename=f"../../{used_in.relative_to(ROOT).as_posix()}")
        ElementTree.SubElement(message, "source").text = sentence
        text = catalogue.get(sentence)
        ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


def release(path: Path) -> None:
    lrelease = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts")) or "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", path, "-qm", path.with_suffix(".qm")], check=True)


def update(folder: Path, new_codes: list[str], additions: dict[str, dict[str, str]]) -> dict[str, list[str]]:
    """Returns each untranslated sentence with the languages that lack it. A mistake changes no file."""
    sentences = collect(PACKAGE)
    for code in new_codes:
        if code == "en" or not re.fullmatch("[a-z]{2,3}", code):
            raise TranslationError(f"“{code}” is not the code of a language to translate into, such as “it”.")
    catalogues = {code: read(folder / f"probe_{code}.ts") for code in [*languages(folder), *new_codes]}
    _add(additions, sentences, catalogues)
    for code, catalogue in catalogues.items():
        for sentence in sentences:
            if (text := catalogue.get(sentence)) and placeholders(text) != placeholders(sentence):
                raise TranslationError(f"{code}: “{text}” must have the placeholders of “{sentence}”.")
    folder.mkdir(exist_ok=True)
    for code, catalogue in catalogues.items():
        path = folder / f"probe_{code}.ts"
        write(path, code, sentences, catalogue)
        release(path)
    return {
        sentence: lacking
        for sentence in sentences
        if (lacking := [code for code, catalogue in catalogues.items() if not catalogue.get(sentence)])
    }


def _add(
    additions: dict[str, dict[str, str]], sentences: dict[str, Path], catalogues: dict[str, Catalogue]
) -> None:
    for sentence, translations in additions.items():
        if sentence not in sentences:
            raise TranslationError(f"The window has no sentence “{sentence}”.")
        if not isinstance(translations, dict) or not all(isinstance(t, str) for t in translations.values()):
            raise TranslationError(f'“{sentence}” must be a [heading] over lines such as fr = "…".')
        for code, text in translations.items():
            if code not in catalogues:
                raise TranslationError(f"There is no language “{code}”. Start it with --new {code}.")
            if text:
                catalogues[code][sentence] = text


def as_form(untranslated: dict[str, list[str]]) -> str:
    """TOML to fill in and give to --add."""
    lines = []
    for sentence, codes in untranslated.items():
        quoted = sentence.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
        lines += [f'["{quoted}"]', *(f'{code} = ""' for code in codes), ""]
    return "\n".join(lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", action="append", default=[], metavar="CODE", help="start a language")
    parser.add_argument("--add", type=Path, metavar="FILE", help="take a filled-in copy of the printed list")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        nargs=3,
        metavar=("CODE", "ENGLISH", "TEXT"),
        help="add or mend one translation; may be repeated",
    )
    options = parser.parse_args()
    try:
        additions = tomllib.loads(options.add.read_text(encoding="utf-8-sig")) if options.add else {}
        for code, sentence, text in options.set:
            additions.setdefault(sentence, {})[code] = text
        untranslated = update(FOLDER, options.new, additions)
    except (UnicodeError, tomllib.TOMLDecodeError) as error:
        raise SystemExit(f"{options.add}: {error}") from None
    except (TranslationError, OSError, subprocess.CalledProcessError) as error:
        raise SystemExit(str(error)) from None
    sys.stdout.buffer.write(as_form(untranslated).encode())
    print(f"Sentences still to translate: {len(untranslated)}", file=sys.stderr)
    return 1 if untranslated else 0


if __name__ == "__main__":
    sys.exit(main())
