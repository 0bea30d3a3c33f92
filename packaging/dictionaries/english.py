"""English: SCOWL's words up to size 80, less names, trademarks and abbreviations."""

import re
from collections.abc import Iterable
from pathlib import Path

from lexicon import Lexicon
from sources import debian_package, own_list, pypi_package

from probe_desktop.words.language import Language

_SPELLINGS = ("english", "american", "british", "british_z")
_VARIANTS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
_LARGEST_SIZE = 80
_VARIANT_GRADE = 60  # a minority spelling is never an everyday word
_RARE = 70
_COMMON_NAME = 50
_COMMON_WORD = 35
_ENDINGS = ("s", "es", "d", "ed", "ing", "r", "er", "ers", "est", "y", "ish", "ly", "ness")

# WordNet 3.0's usage domains
_OFFENSIVE_USAGE = {"06717170", "06718862", "07124340"}  # disparagement, ethnic slur, obscenity
_TRADE_USAGE = {"06845599", "06851742"}  # trade name, trademark


def build(language: Language, work: Path) -> Lexicon:
    scowl = debian_package("scowl", work) / "usr/share/dict/scowl"
    wordnet = debian_package("wordnet-base", work) / "usr/share/wordnet"
    profanity = pypi_package("better-profanity", "0.7.0", work) / "better_profanity/profanity_wordlist.txt"

    grades: dict[str, int] = {}
    for spellings, floor in ((_SPELLINGS, 0), (_VARIANTS, _VARIANT_GRADE)):
        for word, size in _sizes(scowl, spellings, ["words"]).items():
            cards = language.to_cards(word).lower()
            if word.islower() and re.fullmatch("[a-z]{2,12}", cards):
                grades[cards] = min(max(size, floor), grades.get(cards, _LARGEST_SIZE))

    names = {
        name.lower()
        for name, size in _sizes(scowl, _SPELLINGS, ["upper", "proper-names"]).items()
        if size <= _COMMON_NAME
    }
    trademarks = _inflected(_used_as(wordnet, _TRADE_USAGE))
    strays = {word for word in names | trademarks if grades.get(word, 0) >= _RARE}
    for word in strays | own_list("en_US", "not-words"):
        grades.pop(word, None)
    for word in own_list("en_US", "also-words"):
        grades.setdefault(word, _VARIANT_GRADE)

    listed = _used_as(wordnet, _OFFENSIVE_USAGE) | set(profanity.read_text(encoding="utf-8").splitlines())
    return Lexicon(grades, _offensive(grades, listed))


def _sizes(scowl: Path, spellings: Iterable[str], kinds: list[str]) -> dict[str, int]:
    """The smallest SCOWL size that holds each entry."""
    sizes: dict[str, int] = {}
    for path in (path for s in spellings for kind in kinds for path in scowl.glob(f"{s}-{kind}.*")):
        if (size := int(path.suffix[1:])) <= _LARGEST_SIZE:
            for entry in path.read_text(encoding="utf-8").split():
                sizes[entry] = min(size, sizes.get(entry, size))
    return sizes


def _used_as(wordnet: Path, domains: set[str]) -> set[str]:
    """The words that WordNet files under any of these usage domains."""
    words = set()
    for path in wordnet.glob("data.*"):
        for line in path.read_text(encoding="utf-8").splitlines():
            for domain, member in re.findall(r";u (\d{8}) n (\w\w)", line):
                if domain in domains:
                    fields = line.split()
                    synonyms = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
                    # Member 00 means the whole synonym set.
                    words.update([synonyms[int(member, 16) - 1]] if member != "00" else synonyms)
    return {word.lower().partition("(")[0] for word in words}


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
