"""Chooses one short, clean sense for each word, and writes a language's meanings."""

import lzma
import re
from collections import defaultdict
from functools import cache

from lexicon import Lexicon
from shortening import shortened
from sources import own_pattern, own_senses

from probe_desktop.words.language import Language
from probe_desktop.words.meanings import Meaning
from probe_desktop.words.plain import plain_meanings


class Censor:
    """Tells which senses may be shown."""

    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        unfit, mentionable, offensive, harmless = (
            own_pattern(language, name).fullmatch
            for name in ("unfit", "mentionable", "offensive", "harmless")
        )

        @cache
        def objects_to(word: str) -> bool:
            cards = language.to_cards(word).lower()
            # A word that is too long for a rack is not in the lexicon.
            is_offensive = cards in lexicon.offensive or (offensive(cards) and not harmless(cards))
            return bool(is_offensive or unfit(cards)) and not mentionable(cards)

        self._objects_to = objects_to

    def passes(self, sense: str) -> bool:
        return not any(map(self._objects_to, words_in(sense)))


def choose(lexicon: Lexicon, language: Language) -> dict[str, Meaning]:
    """The meaning of each word that has one. An offensive word has none."""
    censor, own = Censor(lexicon, language), own_senses(language)
    is_a_people = own_pattern(language, "peoples").fullmatch

    def best(base: str, glosses: list[str]) -> Meaning | None:
        """If the first fit sense cannot be made short there is none, since the next would mislead."""
        sense = shortened(next(filter(censor.passes, glosses), ""))
        return Meaning(base, sense) if sense and not is_a_people(language.to_cards(base).lower()) else None

    @cache
    def meaning(base: str) -> Meaning | None:
        if language.to_cards(base).lower() in lexicon.offensive:
            return None
        return Meaning(base, own[base]) if base in own else best(base, lexicon.glosses.get(base, []))

    def of_form(word: str) -> Meaning | None:
        found = next(filter(None, map(meaning, lexicon.bases.get(word, []))), None)
        if (
            found
            and (glosses := lexicon.verb_glosses.get(word))
            and not _is_of_a_verb(own.get(found.base, ""))
        ):
            return best(found.base, glosses)
        return found

    ours = {language.to_cards(base).lower(): base for base in own}
    words = lexicon.grades.keys() - lexicon.offensive
    found = ((word, meaning(ours[word]) if word in ours else of_form(word)) for word in words)
    return {word: chosen for word, chosen in found if chosen}


def write(meanings: dict[str, Meaning], language: Language) -> None:
    """A plain meaning is left empty: the game reads it from its own file, where it may be corrected."""
    forms = defaultdict(list)
    plain = {Meaning(entry.word, entry.meaning) for entry in plain_meanings(language).values()}
    for word, meaning in sorted(meanings.items()):
        forms[meaning.base, "" if meaning in plain else meaning.sense].append(word)
    lines = (f"{base}\t{sense}\t|{'|'.join(words)}|\n" for (base, sense), words in sorted(forms.items()))
    language.meanings_file.write_bytes(lzma.compress("".join(lines).encode()))


def _is_of_a_verb(english: str) -> bool:
    return bool(re.search(r"(^|[;,] (also |or )?)to ", english))


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)
