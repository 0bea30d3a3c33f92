"""Rebuilds the dictionaries and vocabularies in resources/ from their public sources. Needs Debian."""

import argparse
import tempfile
from pathlib import Path

import english
import lexicon

from probe_desktop.words.language import load_language

BUILDERS = {"en_US": english.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=BUILDERS, help="only this one")
    chosen = parser.parse_args().language
    with tempfile.TemporaryDirectory() as work:
        for code in [chosen] if chosen else BUILDERS:
            language = load_language(code)
            built = BUILDERS[code](language, Path(work))
            lexicon.write(built, language)
            print(f"{code}: {len(built.grades):,} words, of which {len(built.offensive):,} are never offered")


if __name__ == "__main__":
    main()
