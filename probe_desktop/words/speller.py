"""Spell checking against the dictionaries that ship with the game."""

import contextlib
import os
import re
import sys
import threading
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, product
from typing import Protocol

from probe_desktop.paths import RESOURCES
from probe_desktop.words.language import Language

_DICTIONARIES = RESOURCES / "dictionaries"
_CONFIG_VARIABLE = "ENCHANT_CONFIG_DIR"
_MOST_RESPELLINGS = 4096

# Enchant is not thread-safe, and neither is opening a dictionary twice at once.
_lock = threading.RLock()

# Set on import, before any worker runs: changing the environment beside other threads is unsafe.
# Windows' Hunspell cannot read a path with non-ASCII letters, so there we open from inside the folder.
os.environ[_CONFIG_VARIABLE] = "." if sys.platform == "win32" else str(_DICTIONARIES)


class Speller(Protocol):
    """Words are in lower case, spelled as their cards. No suggestion is offensive."""

    name: str

    def knows(self, word: str) -> bool: ...

    def suggest(self, word: str) -> list[str]: ...


class EnchantUnavailable(Exception):
    pass


class EnchantSpeller:
    def __init__(self, language: Language) -> None:
        try:
            import enchant
        except (ImportError, OSError) as error:
            raise EnchantUnavailable("Enchant's C library was not found") from error
        try:
            with _inside_dictionary_folder():
                self._dictionary = enchant.Broker().request_dict(language.dictionary)
        except enchant.errors.Error as error:
            raise EnchantUnavailable("Enchant has no Hunspell provider to read our dictionary") from error
        if not self.knows(language.known_word):
            raise EnchantUnavailable("Enchant opened our dictionary but could not read it")
        self.name = f"Enchant {enchant.get_enchant_version()} with {self._dictionary.provider.name}"

    def knows(self, word: str) -> bool:
        with _lock:
            return bool(self._dictionary.check(word))

    def suggest(self, word: str) -> list[str]:
        with _lock:
            return list(self._dictionary.suggest(word))


class ListSpeller:
    """Stands in where Enchant does not load. It reads the same file, so its verdicts are the same."""

    name = "the built-in word list"

    def __init__(self, language: Language, why: str) -> None:
        self.why = why
        self._letters = language.alphabet.letters.lower()
        self._alike = [[spelling.lower() for spelling in group] for group in language.alike]
        with language.words_file.open(encoding="utf-8") as lines:
            next(lines)  # the count of entries
            self._entries = {line.rstrip() for line in lines}

    def knows(self, word: str) -> bool:
        return word in self._entries or f"{word}/!" in self._entries

    def suggest(self, word: str) -> list[str]:
        candidates = chain(self._respelled(word), self._one_slip_from(word))
        return [near for near in dict.fromkeys(candidates) if near in self._entries]

    def _respelled(self, word: str) -> Iterator[str]:
        """`ueber` may be `über`."""
        spellings = sorted(chain(*self._alike), key=len, reverse=True)
        readings = [
            dict.fromkeys(chain([piece], *(group for group in self._alike if piece in group)))
            for piece in re.findall("|".join([*spellings, "."]), word)
        ]
        return map("".join, islice(product(*readings), _MOST_RESPELLINGS))

    def _one_slip_from(self, word: str) -> Iterator[str]:
        cuts = [(word[:index], word[index:]) for index in range(len(word) + 1)]
        yield from (head + tail[1::-1] + tail[2:] for head, tail in cuts)
        yield from (head + tail[1:] for head, tail in cuts)
        yield from (head + letter + tail for head, tail in cuts for letter in self._letters)
        yield from (head + letter + tail[1:] for head, tail in cuts for letter in self._letters)


def open_speller(language: Language) -> Speller:
    """Enchant if it loads, else the word list. The first call is slow: keep it off the interface thread."""
    with _lock:
        return _open_once(language)


@cache
def _open_once(language: Language) -> Speller:
    try:
        return EnchantSpeller(language)
    except EnchantUnavailable as error:
        return ListSpeller(language, str(error))


def _inside_dictionary_folder() -> contextlib.AbstractContextManager[None]:
    return contextlib.chdir(_DICTIONARIES) if sys.platform == "win32" else contextlib.nullcontext()
