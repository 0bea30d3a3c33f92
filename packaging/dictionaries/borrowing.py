"""Newer words and loan words that a language's own dictionaries lack. Frequencies are on the Zipf scale."""

import re
from collections.abc import Iterator
from pathlib import Path

from recipe import Recipe
from references import References, words_of
from sources import word_frequencies

_SHORTEST = 5  # shorter ones are mostly abbreviations and names
_IN_USE = 2.0
_COMMON = 2.7
_MOST_LEAD = 0.7  # a spelling that is this much commoner in another language is only quoted from it


def listed_newcomers(recipe: Recipe, references: References, work: Path) -> Iterator[str]:
    """A common spelling may be a surname or a brand, so Simplemma must know it too."""
    for [head] in (family for each in recipe.newer for family in each.families(work)):
        zipf = references.zipf(head)
        if zipf and len(head) >= _SHORTEST and not references.is_name(head):
            is_surname = recipe.compounds and re.search(f"{recipe.compounds.name_endings}$", head)
            is_doubtful = zipf >= _COMMON or head.casefold() in references.borrowed
            if not is_doubtful or (
                head in references.lemmas and not is_surname and _is_at_home(head, references)
            ):
                yield head


def loan_words(recipe: Recipe, references: References, names: set[str], work: Path) -> Iterator[str]:
    """Nouns that other languages share, and that are about as common here: `wasabi`, but not `bonjour`."""
    if not recipe.loans:
        return
    shared = set.intersection(*(words_of([nouns], work) for nouns in recipe.loans.values()))
    abroad = [word_frequencies(code, work) for code in recipe.loans]
    for word in shared - names:
        zipf = references.zipf(word)
        is_in_use = zipf >= _IN_USE and all(0 < each.get(word, 0) < zipf + _MOST_LEAD for each in abroad)
        if is_in_use and len(word) >= _SHORTEST and not references.is_name(word):
            yield word.title() if recipe.nouns_have_capitals else word


def _is_at_home(head: str, references: References) -> bool:
    return references.english.get(head.casefold(), 0) < references.zipf(head) + _MOST_LEAD
