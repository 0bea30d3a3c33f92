"""What words mean: one short sense of the base word, in the language of play."""

import lzma
import threading
from dataclasses import dataclass
from functools import lru_cache

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase
from probe_desktop.words.language import Language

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
    if not cards or not set(cards) <= set(language.alphabet.letters):
        return None
    with _lock:
        lines = _read(language)
    found = lines.find(f"|{cards.lower()}|".encode())
    if found < 0:
        return None
    base, sense, _forms = lines[lines.rfind(b"\n", 0, found) + 1 : found].decode().split("\t")
    return Meaning(base, sense)


@lru_cache(maxsize=2)
def _read(language: Language) -> bytes:
    """Searched as it is: a dict takes far more memory, and building one makes the window stutter."""
    try:
        return lzma.decompress(language.meanings_file.read_bytes())
    except (OSError, lzma.LZMAError) as error:
        damage = Phrase("{path} is damaged. Install the game again.", path=language.meanings_file)
        raise ProbeError(damage) from error
