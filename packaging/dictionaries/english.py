"""English: SCOWL's words up to size 80 and newer ones, less names, trademarks and abbreviations."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from affixes import Dictionary
from first_names import first_names
from lemmas import lemma_table
from lexicon import EVERYDAY, RECOGNISABLE, Lexicon
from recipe import WordList
from references import words_of
from slips import is_slip
from sources import debian_package, own_list, profane_english, ship_common_licence, word_frequencies
from wordnet import OFFENSIVE_USAGE, TRADE_USAGE, WordNet

from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.words.language import Language
from probe_desktop.words.plain import plain_meanings

_SPELLINGS = ("english", "american", "british", "british_z")
_VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
_LARGEST_SIZE = 80
_VARIANT_GRADE = 60  # a minority spelling is never an everyday word
_RARE = 70
_COMMON_NAME = 50
_COMMON_WORD = 35
_ENDINGS = ("s", "es", "d", "ed", "ing", "r", "er", "ers", "est", "y", "ish", "ly", "ness")
_SEEN = 1.3
_FAMOUS = 3.5
_MOST_PLURAL_LAG = 1.0
_MOST_LEAD = 0.4  # a spelling this much commoner in another language is only quoted from it
_IN_USE = 2.0  # on the Zipf scale, where 3 is once in a million words
_FAMILIAR = 2.8
_FAMILIAR_THOUGH_RARE = 3.1
_FOREIGN_NOUNS = {
    "fr": WordList(
        package="hunspell-fr-comprehensive",
        path="usr/share/hunspell/fr.dic",
        only_lines="po:nom",
        find=r"^[a-z]+(?=[/\s])",
    ),
    "de": WordList(
        package="german-nouns==1.2.5", path="german_nouns/nouns.csv", find="^[A-Z][a-z]+(?=,Substantiv,)"
    ),
}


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
        is_sure = f"{word}s" in british and (word in lemmas or f"{word}s" in frequency)
        if is_word and frequency.get(word, 0) >= (_SEEN if is_sure else _IN_USE) and _looks_like_a_word(word):
            grades[word] = _VARIANT_GRADE if names.get(word.title(), 99) > _RARE else _RARE
    no_words = {word.lower() for word in (*names, *abbreviations)} | first_names(work)
    for word in (
        {*_counted_nouns(lemmas, frequency), *_loan_words(frequency, work)} - no_words - grades.keys()
    ):
        if not is_slip(word, frequency):
            grades[word] = _VARIANT_GRADE
    for word, grade in list(grades.items()):  # the plurals of newer words
        plural = f"{word}s"
        is_listed = (plural in british or lemmas.get(plural) == word) and plural not in no_words
        if is_listed and grade >= _VARIANT_GRADE and plural in frequency and len(plural) <= RACK_SIZE:
            grades.setdefault(plural, max(grade, _RARE))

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
    # A wine or a cheese is often named for a place, and then the place is what people mean.
    foods = {
        word
        for word in wordnet.foods() - wordnet.individuals() - first_names(work)
        if 0 < frequency.get(word, 0) < _FAMOUS
    }
    foods = set(filter(_looks_like_a_word, foods | ({f"{word}s" for word in foods} & frequency.keys())))
    for word in foods - own_list("en_US", "not-words") | own_list("en_US", "also-words"):
        grades.setdefault(word, _VARIANT_GRADE)

    listed = wordnet.used_as(OFFENSIVE_USAGE) | profane_english(work)
    familiar = {
        word
        for word, grade in grades.items()
        if frequency.get(word, 0) >= (_FAMILIAR if grade <= EVERYDAY else _FAMILIAR_THOUGH_RARE)
        and not wordnet.is_form(word)
        if grade < RECOGNISABLE or word not in any_names
    }
    plain = {cards.lower() for cards in plain_meanings(language)}
    bases = {word: _singular_first(word, wordnet.bases(word), plain) for word in grades}
    verbs = {word: wordnet.verb_glosses(word, found[0]) for word, found in bases.items() if found}
    return Lexicon(grades, _offensive(grades, listed), familiar, bases, glosses, verbs)


def _singular_first(word: str, bases: list[str], plain: set[str]) -> list[str]:
    """WordNet's COLOURS are a flag. A plural with an everyday sense of its own has its own plain meaning."""
    singular = word.removesuffix("s")
    is_plural = singular in plain and not word.endswith("ss") and (singular in bases or not bases)
    return [singular, *bases] if is_plural else bases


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


def _counted_nouns(lemmas: dict[str, str], frequency: dict[str, float]) -> Iterator[str]:
    """Simplemma has newer words, but names and slips too. Those seldom have a plural in use."""
    for word in set(lemmas.values()):
        zipf, plural = frequency.get(word, 0), f"{word}s"
        is_counted = lemmas.get(plural) == word and frequency.get(plural, 0) >= zipf - _MOST_PLURAL_LAG
        if zipf >= _IN_USE and is_counted and _looks_like_a_word(plural):
            yield word


def _loan_words(frequency: dict[str, float], work: Path) -> Iterator[str]:
    """Nouns that French or German has, and that are about as common in English as in either."""
    abroad = [word_frequencies(code, work) for code in _FOREIGN_NOUNS]
    for word in words_of(_FOREIGN_NOUNS.values(), work):
        zipf = frequency.get(word, 0)
        if (
            zipf >= _IN_USE
            and _looks_like_a_word(word)
            and all(0 < each.get(word, 0) < zipf + _MOST_LEAD for each in abroad)
        ):
            yield word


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
