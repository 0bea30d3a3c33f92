"""Whether a sentence gives a word away, and how to blank the word out of one."""

import re
import unicodedata

from probe_desktop.words.language import Language

GAP = "___"
_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST_STEM = 4
_LONGEST_ENDING = 3
_SHORTEST_PART = 3


def gives_away(sentence: str, cards: str, language: Language) -> bool:
    """Whether it holds the word, its stem, or a part of it as a compound. It goes by spelling alone."""
    words = set(map(language.to_cards, _WORD.findall(sentence)))
    return any(
        _is_akin(word, cards) or (word not in language.small_words and _is_part(word, cards))
        for word in words
    )


def blanked(sentence: str, cards: str, language: Language) -> str:
    """With a gap for the word and for each of its forms. Empty if nothing else is left."""
    gapped = _WORD.sub(
        lambda word: GAP if _is_akin(language.to_cards(word[0]), cards) else word[0],
        unicodedata.normalize("NFC", sentence),
    )
    return gapped if any(map(str.isalnum, gapped)) else ""


def _is_akin(word: str, cards: str) -> bool:
    if len(cards) < _SHORTEST_PART:
        return word == cards
    if len(cards) < _SHORTEST_STEM:  # so few letters are inside many words by chance
        return word.startswith(cards) or (word.endswith(cards) and len(word) >= 2 * _SHORTEST_PART + 1)
    return cards in word or word.startswith(cards[: max(_SHORTEST_STEM, len(cards) - _LONGEST_ENDING)])


def _is_part(word: str, cards: str) -> bool:
    """As it is, or less the last letter of a plural."""
    parts = [word, word[:-1]] if len(word) > _SHORTEST_STEM or word.endswith("S") else [word]
    return any(
        cards.startswith(part) or cards.endswith(part)
        for part in parts
        if len(part) >= _SHORTEST_STEM or _SHORTEST_PART == len(part) <= len(cards) - _SHORTEST_PART
    )
