"""A language of play: its cards, and how typed text becomes them. Each is a folder of data."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import Alphabet
from probe_desktop.paths import RESOURCES
from probe_desktop.phrases import Phrase

DEFAULT_LANGUAGE = "en_US"
_FOLDER = RESOURCES / "languages"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    alphabet: Alphabet
    fold: dict[str, str]
    adverbs: dict[str, str]  # each ending, with that of the word that it is made from
    small_words: frozenset[str]  # as cards: a clue may hold THE, though THEATRE begins with it
    dictionary: str
    known_word: str
    unknown_word: str

    @property
    def folder(self) -> Path:
        return _FOLDER / self.code

    @property
    def words_file(self) -> Path:
        """Hunspell's .dic: a count, then lower-case cards by grade, then the offensive ones, marked `/!`."""
        return RESOURCES / "dictionaries" / "hunspell" / f"{self.dictionary}.dic"

    @property
    def grades_file(self) -> Path:
        """A line `35 2000` gives grade 35 to the next 2,000 words of the .dic."""
        return self.words_file.with_suffix(".grades")

    @property
    def meanings_file(self) -> Path:
        """Compressed lines of a base word, its sense and `|each|form|` as lower-case cards, between tabs."""
        return self.folder / "meanings.xz"

    @property
    def plain_meanings_file(self) -> Path:
        return self.folder / "plain-meanings.txt"

    @property
    def pictures_file(self) -> Path:
        """Lines of an emoji and its word."""
        return self.folder / "pictures.txt"

    @property
    def good_words_file(self) -> Path:
        """The words that the program may lay, as lower-case cards under headings such as `#35` for grades."""
        return self.folder / "good-words.txt"

    @property
    def daily_words_file(self) -> Path:
        """The words of the daily racks in their order, as lower-case cards. It never changes."""
        return self.folder / "daily-words.txt"

    def to_cards(self, text: str) -> str:
        """`" café "` becomes `CAFE`. What has no card, such as a hyphen, stays for the rules to refuse."""
        if text.isascii() and not text.upper().lstrip(self.alphabet.letters):  # most words need no folding
            return text.upper()
        visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
        letters = unicodedata.normalize("NFKC", visible).strip().upper()
        return "".join(self._card_for(letter) for letter in letters)

    def _card_for(self, letter: str) -> str:
        if letter in self.alphabet.letters:
            return letter
        if letter in self.fold:
            return self.fold[letter]
        return "".join(c for c in unicodedata.normalize("NFD", letter) if not unicodedata.combining(c))


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in _FOLDER.glob("*/language.toml"))


def load_language(code: str = DEFAULT_LANGUAGE) -> Language:
    """Always the same object, since languages are compared, and their words cached, by identity."""
    return _read_language(code)


@cache
def _read_language(code: str) -> Language:
    import tomllib  # not needed on the way to the first window

    if code not in language_codes():
        raise ProbeError(
            Phrase(
                "There is no language “{code}”. This release has: {codes}.",
                code=code,
                codes=", ".join(language_codes()),
            )
        )
    data = tomllib.loads((_FOLDER / code / "language.toml").read_text(encoding="utf-8"))
    deck = {letter: copies for letters, copies in data.get("deck", {}).items() for letter in letters}
    return Language(
        code=code,
        name=data["name"],
        alphabet=Alphabet(data["letters"], deck or None),
        fold=data.get("fold", {}),
        adverbs=data.get("adverbs", {}),
        small_words=frozenset(data.get("small_words", "").upper().split()),
        dictionary=data["dictionary"],
        known_word=data["known_word"],
        unknown_word=data["unknown_word"],
    )
