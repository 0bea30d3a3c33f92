"""Rebuilds the dictionaries, meanings and good words in resources/ from public sources. Needs Debian."""

import argparse
import tempfile
from pathlib import Path

import english
import from_list
import from_recipe
import good
import lexicon
import rude
import senses
from sources import own_file

from probe_desktop.words.language import Language, language_codes, load_language


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=language_codes(), help="only this one")
    parser.add_argument("--downloads", type=Path, metavar="DIR", help="keep the sources here, for next time")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        work = arguments.downloads or Path(temporary)
        work.mkdir(parents=True, exist_ok=True)
        codes = [arguments.language] if arguments.language else language_codes()
        for code in codes:
            try:
                rebuild(load_language(code), work)
            except ValueError as error:
                raise SystemExit(f"{code}: {error}") from error
        if any(own_file(code, "rude.txt").exists() for code in codes):
            rude.write(work)


def rebuild(language: Language, work: Path) -> None:
    built = build(language, work)
    meanings = senses.choose(built, language)
    good_words = good.choose(built, language)
    lexicon.write(built, language)
    senses.write(meanings, language)
    good.write(good_words, language)
    print(
        f"{language.code}: {len(built.grades):,} words, of which {len(built.offensive):,} are never offered, "
        f"{len(meanings):,} have a meaning and {len(good_words):,} are good"
    )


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
