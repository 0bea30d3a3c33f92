"""English: SCOWL's words up to size 80 and newer ones, less names, trademarks and abbreviations."""

import re
from collections.abc import Iterable
from pathlib import Path

from affixes import Dictionary
from first_names import first_names
from lemmas import lemma_table
from lexicon import EVERYDAY, RECOGNISABLE, Lexicon
from sources import debian_package, own_list, profane_english, ship_common_licence, word_frequencies
from wordnet import OFFENSIVE_USAGE, TRADE_USAGE, WordNet

from probe_desktop.words.language import Language

_SPELLINGS = ("english", "american", "british", "british_z")
_VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
_LARGEST_SIZE = 80
_VARIANT_GRADE = 60  # a minority spelling is never an everyday word
_RARE = 70
_COMMON_NAME = 50
_COMMON_WORD = 35
_ENDINGS = ("s", "es", "d", "ed", "ing", "r", "er", "ers", "est", "y", "ish", "ly", "ness")
_IN_USE = 2.0  # on the Zipf scale, where 3 is once in a million words
_FAMILIAR = 2.8
_FAMILIAR_THOUGH_RARE = 3.1


def build(language: Language, work: Path) -> Lexicon:
    scowl = debian_package("scowl", work) / "usr/share/dict/scowl"
    wordnet = WordNet(
        debian_package("wordnet-base", work) / "usr/share/wordnet",
        debian_package("wordnet-sense-index", work) / "usr/share/wordnet/index.sense",
    )
    frequency, glosses, british = word_frequencies("en", work), wordnet.glosses(), _british_words(work)

    grades: dict[str, int] = {}
    for spellings, floor in ((_SPELLINGS, 0), (_VARIANTS, _VARIANT_GRADE)):
        for word, size in _sizes(scowl, spellings, ["words"]).items():
            cards = language.to_cards(word).lower()
            if word.islower() and re.fullmatch("[a-z]{2,12}", cards):
                grades[cards] = min(max(size, floor), grades.get(cards, _LARGEST_SIZE))

    # SCOWL lacks newer words, and files some British ones as rare variants or abbreviations.
    abbreviations = _sizes(scowl, _SPELLINGS, ["abbreviations"]).keys()
    names = _sizes(scowl, _SPELLINGS, ["upper", "proper-names"], largest=95)
    lemmas = lemma_table("en", work)
    for word in british - grades.keys():
        inflects = word in lemmas or f"{word}s" in british or (word.endswith("s") and word[:-1] in british)
        is_word = inflects and (word not in abbreviations or word in glosses)  # unlike `facto` and `blvd`
        if is_word and frequency.get(word, 0) >= _IN_USE and _looks_like_a_word(word):
            grades[word] = _VARIANT_GRADE if names.get(word.title(), 99) > _RARE else _RARE

    common_names = {name.lower() for name, size in names.items() if size <= _COMMON_NAME}
    any_names = {name.lower() for name in names if name.istitle()} - set(lemmas.values()) | first_names(work)
    chiefly_names = {
        name
        for name in any_names - british
        if frequency.get(name, 0) >= (_FAMILIAR_THOUGH_RARE if wordnet.bases(name) else _IN_USE)
    }
    trademarks = _inflected(wordnet.used_as(TRADE_USAGE))
    strays = {word for word in common_names | chiefly_names | trademarks if grades.get(word, 0) >= _RARE}
    for word in strays | own_list("en_US", "not-words"):
        grades.pop(word, None)
    for word in own_list("en_US", "also-words"):
        grades.setdefault(word, _VARIANT_GRADE)

    listed = wordnet.used_as(OFFENSIVE_USAGE) | profane_english(work)
    familiar = {
        word
        for word, grade in grades.items()
        if frequency.get(word, 0) >= (_FAMILIAR if grade <= EVERYDAY else _FAMILIAR_THOUGH_RARE)
        and not wordnet.is_form(word)
        if grade < RECOGNISABLE or word not in any_names
    }
    bases = {word: wordnet.bases(word) for word in grades}
    return Lexicon(grades, _offensive(grades, listed), familiar, bases, glosses)


def _sizes(
    scowl: Path, spellings: Iterable[str], kinds: list[str], largest: int = _LARGEST_SIZE
) -> dict[str, int]:
    """The smallest SCOWL size that holds each entry."""
    sizes: dict[str, int] = {}
    for path in (path for s in spellings for kind in kinds for path in scowl.glob(f"{s}-{kind}.*")):
        if (size := int(path.suffix[1:])) <= largest:
            for entry in path.read_text(encoding="utf-8").split():
                sizes[entry] = min(size, sizes.get(entry, size))
    return sizes


def _british_words(work: Path) -> set[str]:
    """The lower-case words of LibreOffice's British dictionary, which is kept up to date."""
    ship_common_licence("LGPL-2.1")
    dictionary = Dictionary(debian_package("hunspell-en-gb", work) / "usr/share/hunspell/en_GB")
    return {form for entry in dictionary.entries() for form, _ in entry.forms if form.islower()}


def _looks_like_a_word(spelling: str) -> bool:
    """Shorter ones, those with no vowel and Roman numerals are not told from abbreviations in the source."""
    return bool(re.fullmatch("(?![ivxlcdm]+$)(?=.*[aeiouy])[a-z]{5,12}", spelling))


def _offensive(grades: dict[str, int], listed: set[str]) -> set[str]:
    harmless = own_list("en_US", "harmless")
    own = own_list("en_US", "offensive")
    patterns = re.compile("|".join(word.replace("*", ".*") for word in own if "*" in word))
    stems = ((listed | own) & grades.keys()) - harmless
    # Blind endings overreach ("butt", "butter"), so a common word takes only the surest.
    forms = {word for word in _inflected(stems) if grades.get(word, 0) > _COMMON_WORD}
    forms |= {stem + ending for stem in stems for ending in ("s", "es")}
    forms |= {stem[:-1] + ending for stem in stems if stem[-1] == "y" for ending in ("ies", "ier", "iest")}
    return ((stems | forms | set(filter(patterns.fullmatch, grades))) & grades.keys()) - harmless


def _inflected(words: set[str]) -> set[str]:
    stems = {stem for word in words for stem in (word, word + word[-1], re.sub("e$", "", word))}
    stems |= {re.sub("y$", "i", word) for word in words}
    return words | {stem + ending for stem in stems for ending in _ENDINGS}
