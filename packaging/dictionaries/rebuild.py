"""Rebuilds the dictionaries and their grades in resources/ from their public sources. Needs Debian."""

import argparse
import tempfile
from pathlib import Path

import english
import from_list
import from_recipe
import lexicon
from sources import own_file

from probe_desktop.words.language import Language, language_codes, load_language


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=language_codes(), help="only this one")
    chosen = parser.parse_args().language
    with tempfile.TemporaryDirectory() as work:
        for code in [chosen] if chosen else language_codes():
            language = load_language(code)
            try:
                built = build(language, Path(work))
                lexicon.write(built, language)
            except ValueError as error:
                raise SystemExit(f"{code}: {error}") from error
            print(f"{code}: {len(built.grades):,} words, of which {len(built.offensive):,} are never offered")


def build(language: Language, work: Path) -> lexicon.Lexicon:
    if language.code == "en_US":
        return english.build(language, work)
    if own_file(language.code, "recipe.toml").exists():
        return from_recipe.build(language, work)
    if (words := own_file(language.code, "words.txt")).exists():
        return from_list.build(language, words)
    raise ValueError(f"{words.parent} needs a recipe.toml or a words.txt")


if __name__ == "__main__":
    main()
