"""Spell checking against the dictionaries that ship with the game."""

import contextlib
import os
import sys
import threading
from functools import cache

from probe_desktop.paths import RESOURCES
from probe_desktop.words.language import Language

_DICTIONARIES = RESOURCES / "dictionaries"
_CONFIG_VARIABLE = "ENCHANT_CONFIG_DIR"

# Enchant is not thread-safe, and neither is opening a dictionary twice at once.
_lock = threading.RLock()

# Set on import, before any worker runs: changing the environment beside other threads is unsafe.
# Windows' Hunspell cannot read a path with non-ASCII letters, so there we open from inside the folder.
os.environ[_CONFIG_VARIABLE] = "." if sys.platform == "win32" else str(_DICTIONARIES)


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


class ListSpeller:
    """Stands in where Enchant does not load. It reads the same file, so its verdicts are the same."""

    name = "the built-in word list"

    def __init__(self, language: Language, why: str) -> None:
        self.why = why
        with language.words_file.open(encoding="utf-8") as lines:
            next(lines)  # the count of entries
            self._entries = {line.rstrip() for line in lines}

    def knows(self, word: str) -> bool:
        return word in self._entries or f"{word}/!" in self._entries


Speller = EnchantSpeller | ListSpeller  # both take words in lower case, spelled as their cards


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
