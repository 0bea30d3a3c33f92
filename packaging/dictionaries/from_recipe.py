"""Builds a language from its recipe.toml: a Hunspell dictionary spelled out, and graded by frequency."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from affixes import Dictionary
from lexicon import EVERYDAY, RECOGNISABLE, Lexicon, as_cards, corrected
from recipe import Recipe, WordList, read_recipe
from sources import own_file, own_pattern, ship_common_licence, word_frequencies

from probe_desktop.words.language import Language

# Frequencies are on the Zipf scale: 3 is once in a million words, and 4 is ten times that.
_LEAST_FOR_GRADE = {10: 4.7, 20: 3.9, 35: 3.1, 50: 2.3, 60: 1.7, 70: 1.0, 80: 0.0}
_FAMILIAR_FORM = 4.4  # a conjugated or declined form is an everyday word from here up
_TOO_COMMON_FOR_A_NAME = 5.8  # `oder` is hardly ever the river
_ENGLISH_LEAD = 0.4  # a spelling this much commoner in English owes its frequency to English


@dataclass
class _Family:
    """A headword and its forms, as the sources spell them."""

    head: str
    forms: set[str]
    plain: set[str] = field(default_factory=set)  # the forms that one would think of laying


def build(language: Language, work: Path) -> Lexicon:
    recipe = read_recipe(own_file(language.code, "recipe.toml"))
    for licence in recipe.licences:
        ship_common_licence(licence)
    frequency = word_frequencies(recipe.wordfreq, work)
    families, names = _gather(recipe, frequency, work)
    names = {name for name in names if frequency.get(name, 0) < _TOO_COMMON_FOR_A_NAME}
    english = word_frequencies("en", work)
    borrowed = {word for word, zipf in frequency.items() if english.get(word, 0) > zipf + _ENGLISH_LEAD}
    cards = as_cards({form for family in families for form in family.forms}, language)

    grades: dict[str, int] = {}
    for family in families:
        for form, grade in _graded(family, frequency, names, borrowed):
            if word := cards.get(form):
                grades[word] = min(grade, grades.get(word, grade))

    # Public lists also hold ordinary words with a rude sense, so our own list decides on common words.
    listed = {word for word in _words_of(recipe.offensive, work) if frequency.get(word, 0) < 3}
    offensive = _offensive(families, cards, listed, language)
    return corrected(Lexicon(grades, offensive), language)


def _gather(recipe: Recipe, frequency: dict[str, float], work: Path) -> tuple[list[_Family], set[str]]:
    """Every family of words, and every name in lower case."""
    source, is_word = recipe.hunspell, re.compile(recipe.word).fullmatch
    families = [
        _Family(forms[0], set(filter(is_word, forms)), {forms[0]})
        for word_list in recipe.words
        for forms in word_list.families(work)
        if is_word(forms[0])
    ]
    vouched_for = {form for family in families for form in family.forms}
    names = _words_of(recipe.names, work)
    is_plain, is_doubtful = (
        re.compile(source.plain_affixes).search,
        re.compile(source.doubtful_affixes).search,
    )
    for entry in Dictionary(source.fetch(work)).entries():
        if re.search(source.name_entries, entry.line) and entry.stem not in vouched_for:
            names.update(form.casefold() for form, _ in entry.forms)
        elif not re.search(source.skipped_entries, entry.line):
            family = _Family(entry.stem, set())
            is_headword = re.search(source.plain_entries, entry.line)
            for form, affixes in entry.forms:
                if is_word(form) and (form.casefold() in frequency or not any(map(is_doubtful, affixes))):
                    family.forms.add(form)
                    if is_headword and all(map(is_plain, affixes)):
                        family.plain.add(form)
            families.append(family)
    return families, names


def _graded(
    family: _Family, frequency: dict[str, float], names: set[str], borrowed: set[str]
) -> Iterator[tuple[str, int]]:
    """wordfreq ignores case and sense, so a form that is also a name or English is rated by its kin."""
    head = family.head.casefold()
    spellings = {form.casefold() for form in family.forms} - borrowed
    plain = sorted(frequency.get(word, 0) for word in spellings & {form.casefold() for form in family.plain})
    # The second plain form also counts, since `Rojo`, `Roja` and `Rojas` are all names.
    kin = max([0, *(frequency.get(word, 0) for word in spellings - names), *plain[-2:-1]])
    for form in family.forms:
        spelling = form.casefold()
        zipf = frequency.get(spelling, 0)
        if spelling in names or spelling in borrowed:
            zipf = min(zipf, max(kin, _LEAST_FOR_GRADE[RECOGNISABLE]))
        grade = next(grade for grade, least in _LEAST_FOR_GRADE.items() if zipf >= least)
        outshines_head = spelling in names and frequency.get(spelling, 0) > frequency.get(head, 0)  # `paris`
        if form not in family.plain or outshines_head:
            is_familiar = zipf >= _FAMILIAR_FORM and spelling not in names
            grade = max(grade, EVERYDAY if is_familiar else RECOGNISABLE)
        yield form, grade


def _offensive(
    families: list[_Family], cards: dict[str, str], listed: set[str], language: Language
) -> set[str]:
    """Every form of every offensive headword."""
    own, harmless = own_pattern(language, "offensive"), own_pattern(language, "harmless")
    found: set[str] = set()
    for family in families:
        head = language.to_cards(family.head).lower()
        if (family.head.casefold() in listed or own.fullmatch(head)) and not harmless.fullmatch(head):
            found.update(cards[form] for form in family.forms if form in cards)
    return found


def _words_of(lists: Iterable[WordList], work: Path) -> set[str]:
    return {word.casefold() for each in lists for family in each.families(work) for word in family}
