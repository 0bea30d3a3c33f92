"""Writes the words that nobody may take as a name, from our dictionaries and two public lists."""

import argparse
import json
import re
import string
import tempfile
from pathlib import Path

from first_names import first_names
from sources import npm_package, own_list, own_pattern, profane_english

from probe_desktop.phrases import name_key
from probe_desktop.words.language import Language, language_codes, load_language
from probe_desktop.words.rude_names import LIST_FILE, is_rude_name, plain_key


def write(work: Path) -> None:
    spellings = {name_key(name) for name in first_names(work, anywhere=True)}
    spellings |= {name for code in language_codes() for name in own_list(code, "also-names")}
    names = set(map(plain_key, spellings))
    words = {word for code in language_codes() for word in _rude_words(load_language(code), work)}
    # Möse is rude, and Mose is a name.
    rude = {name_key(word) if plain_key(word) in names else plain_key(word) for word in words}
    rude -= names | spellings
    parts = names | set(string.ascii_lowercase)
    splits = ((word[:at], word[at:]) for word in rude for at in range(1, len(word)))
    pairs = {" ".join(split) for split in splits if parts.issuperset(split)}
    marked = {mark for code in language_codes() for mark in own_list(code, "run-together")}
    lines = "".join(f"{line}\n" for line in [*sorted(rude), *sorted(pairs), *sorted(marked)])
    LIST_FILE.write_text(lines, encoding="utf-8", newline="\n")
    if caught := sorted(filter(is_rude_name, names - rude)):
        raise SystemExit(f"run-together.txt makes these names rude: {' '.join(caught)}")
    print(f"Names: {len(rude):,} words are refused, and {len(pairs):,} pairs that spell one are not")


def _rude_words(language: Language, work: Path) -> set[str]:
    """The words that are never offered include MURDER and BITTE, so rude.txt picks among them."""
    if not (chosen := own_list(language.code, "rude")):
        return set()
    lines = language.words_file.read_text(encoding="utf-8").splitlines()
    offensive = {line.removesuffix("/!") for line in lines if line.endswith("/!")}
    public = npm_package("naughty-words", "1.2.0", work) / f"{language.code.partition('_')[0]}.json"
    offensive |= set(json.loads(public.read_bytes()) if public.exists() else ())
    offensive |= profane_english(work) if language.code == "en_US" else set()
    cards = {language.to_cards(re.sub(r"[ -]", "", word)).lower() for word in offensive}
    is_rude, is_harmless = (own_pattern(language, name).fullmatch for name in ("rude", "harmless"))
    picked = {word for word in cards if word.isalpha() and is_rude(word) and not is_harmless(word)}
    return picked | {word for word in chosen if "*" not in word}


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        write(Path(temporary))
