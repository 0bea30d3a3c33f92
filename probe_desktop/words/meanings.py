"""What words mean, in the language of play: one short sense, a clue and perhaps a picture."""

import lzma
import threading
from dataclasses import dataclass
from functools import cache, lru_cache

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase
from probe_desktop.words.clues import gives_away
from probe_desktop.words.language import Language
from probe_desktop.words.plain import Plain, lines_of, plain_meanings

_lock = threading.Lock()


@dataclass(frozen=True)
class Meaning:
    base: str  # as a dictionary spells it: `goose` for GEESE, and `élève` for ELEVE
    sense: str

    def explaining(self, cards: str) -> str:
        """The text to show beside these cards. It names the base word only where that adds something."""
        return self.sense if self.base.upper() == cards else f"{self.base}, {self.sense}"


def meaning_of(cards: str, language: Language) -> Meaning | None:
    """The meaning of a word without its blanks. The first call is slow: keep it off the interface thread."""
    entry = _entry(cards, language)
    return Meaning(entry.word, _punctuated(entry.meaning, language)) if entry else None


def clue_of(cards: str, language: Language) -> str | None:
    """A sentence that points to the word without giving it away. It is slow when `meaning_of` is."""
    entry = _entry(cards, language)
    if not entry or any(gives_away(entry.clue, w, language) for w in (cards, language.to_cards(entry.word))):
        return None
    return _punctuated(entry.clue, language)


def picture_of(cards: str, language: Language) -> str | None:
    """An emoji whose picture ships."""
    return pictured_words(language).get(cards)


@cache
def pictured_words(language: Language) -> dict[str, str]:
    """Each word's emoji, by cards."""
    pairs = (line.split() for line in lines_of(language.pictures_file))
    return {language.to_cards(word): emoji for emoji, *words in pairs for word in words}


def _punctuated(text: str, language: Language) -> str:
    """Every language's file parts two senses as French does."""
    return text if language.code.startswith("fr") else text.replace(" ; ", "; ")


def _entry(cards: str, language: Language) -> Plain | None:
    """The word's own plain meaning, or else its base word's, or else a dictionary's sense."""
    if not cards or not set(cards) <= set(language.alphabet.letters):
        return None
    with _lock:
        plain = plain_meanings(language)
        if cards in plain:
            return plain[cards]
        lines = _read(language)
    found = lines.find(f"|{cards.lower()}|".encode())
    if found < 0:
        return None
    base, sense, _forms = lines[lines.rfind(b"\n", 0, found) + 1 : found].decode().split("\t")
    return Plain(base, sense, sense, choosable=False) if sense else plain.get(language.to_cards(base))


@lru_cache(maxsize=2)
def _read(language: Language) -> bytes:
    """Searched as it is: a dict takes far more memory, and building one makes the window stutter."""
    try:
        return lzma.decompress(language.meanings_file.read_bytes())
    except (OSError, lzma.LZMAError) as error:
        damage = Phrase("{path} is damaged. Install the game again.", path=language.meanings_file)
        raise ProbeError(damage) from error
