"""Gathers a recipe's words from all its sources, as families of forms."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from affixes import Dictionary
from borrowing import listed_newcomers, loan_words
from recipe import Compounds, Recipe
from references import References
from slips import is_slip

_SEEN = 1.5  # on the Zipf scale; below this, wordfreq has mostly slips and names
_SEEN_PLURAL = 1.2
_MOST_ENGLISH_LEAD = 1.3  # a spelling this much commoner in English is only quoted, and not borrowed
_MOST_PLURAL_LAG = 0.5
_COMMON = 3.0
_SHORTEST_PART = 3
_SHORTEST_NEWCOMER = 4  # shorter ones are mostly abbreviations


@dataclass
class Family:
    """A headword and its forms, as the sources spell them."""

    head: str
    forms: set[str]
    plain: set[str] = field(default_factory=set)  # the forms that one would think of laying
    prefixed: set[str] = field(default_factory=set)  # these may mean the opposite of the headword
    ordinary: bool = False  # from a list with few obscure words
    is_new: bool = False  # in no spell checker, so our list of offensive words may never have met it


def gather(
    recipe: Recipe, references: References, refused: Callable[[str], object], work: Path
) -> tuple[list[Family], set[str]]:
    """Every family of words, and the names that Hunspell's dictionary has, in lower case."""
    is_word = re.compile(recipe.word).fullmatch
    families = [
        Family(forms[0], set(forms), {forms[0]}, ordinary=word_list.ordinary)
        for word_list in recipe.words
        for forms in word_list.families(work)
        if is_word(forms[0])
    ]
    vouched_for = {form for family in families for form in family.forms}
    spelled_out, names = _from_hunspell(recipe, references, vouched_for, work)
    families += spelled_out
    known = {form for family in families for form in family.forms}
    any_name = names | references.names | references.first_names
    newcomers = set(_newcomers(recipe, references, any_name))
    doubtful = newcomers & references.dated
    doubtful.update(listed_newcomers(recipe, references, work))
    # Where nouns have capitals, a spell checker's names include most loan words.
    doubtful.update(loan_words(recipe, references, set() if recipe.nouns_have_capitals else names, work))
    if recipe.compounds:
        doubtful.update(_compounds(recipe.compounds, families, references))
    newcomers -= references.dated
    newcomers.update(head for head in doubtful - known if not is_slip(head, references.frequency))
    families += [
        Family(head, {head}, {head}, is_new=True) for head in sorted(newcomers - known) if is_word(head)
    ]
    _add_lost_forms(families, recipe, references, any_name, refused)
    for family in families:
        family.forms = set(filter(is_word, family.forms))
    return families, names


def _from_hunspell(
    recipe: Recipe, references: References, vouched_for: set[str], work: Path
) -> tuple[list[Family], set[str]]:
    source, is_word = recipe.hunspell, re.compile(recipe.word).fullmatch
    is_plain, is_doubtful = (
        re.compile(source.plain_affixes).search,
        re.compile(source.doubtful_affixes).search,
    )
    families, names = [], set[str]()
    for entry in Dictionary(source.fetch(work)).entries():
        if re.search(source.name_entries, entry.line) and entry.stem not in vouched_for:
            names.update(form.casefold() for form, _ in entry.forms)
        elif not re.search(source.skipped_entries, entry.line):
            family = Family(entry.stem, set())
            is_headword = re.search(source.plain_entries, entry.line)
            for form, affixes in entry.forms:
                if is_word(form) and (references.zipf(form) or not any(map(is_doubtful, affixes))):
                    family.forms.add(form)
                    if is_headword and all(map(is_plain, affixes)):
                        family.plain.add(form)
                    if affixes and affixes[0].startswith("PFX"):
                        family.prefixed.add(form)
            families.append(family)
    return families, names


def _newcomers(recipe: Recipe, references: References, names: set[str]) -> Iterator[str]:
    """Loan words and newer words: spell checkers lag behind Wiktionary, and behind translators."""
    for head in references.glosses if recipe.glosses else {*references.ordinary, *references.lemmas.values()}:
        lead = references.english.get(head.casefold(), 0) - references.zipf(head)
        if len(head) >= _SHORTEST_NEWCOMER and references.zipf(head) >= _SEEN and lead < _MOST_ENGLISH_LEAD:
            as_word, as_name = references.uses[head], references.uses[head.title()]
            if head.istitle():
                # A spell checker's capitalised words with no German plural are names, or English loans.
                is_loan = references.english.get(f"{head.lower()}s", 0) >= _COMMON
                is_noun = head.casefold() not in names or head in references.ordinary or is_loan
                is_word = is_noun and head in references.glosses and not references.is_name(head)
            elif head in names:
                is_word = is_in_ordinary_use(head, references) and as_word > as_name
                is_word = is_word or _is_counted(head, references)
            else:  # the source's oddities are often spelled like a surname or a brand
                has_plural = references.zipf(f"{head}s") >= _SEEN_PLURAL
                is_word = head in references.ordinary or as_word > as_name or (has_plural and not as_name)
            if is_word:
                yield head


def is_in_ordinary_use(head: str, references: References) -> bool:
    """Whether dictionaries themselves use a spelling that is also a name's as a word."""
    if head in references.ordinary or _is_counted(head, references):
        return True
    if head.istitle():  # a German noun, whose capital says nothing
        return head in references.glosses and not references.is_name(head)
    as_word, as_name = references.uses[head], references.uses[head.title()]
    if head in references.first_names:  # dictionaries seldom mention people, so go by what people write
        return as_word >= max(2, as_name, 10 ** (references.zipf(head) - 3))
    return as_word >= 2 and as_word * 4 >= as_name


def _is_counted(head: str, references: References) -> bool:
    """People write its plural nearly as often, and so do dictionaries. That of a name is rare."""
    plural = f"{head}s"
    is_written = references.zipf(plural) >= max(_SEEN, references.zipf(head) - _MOST_PLURAL_LAG)
    is_known = references.uses[plural] >= max(2, references.uses[plural.title()])
    return head.islower() and is_written and is_known and not references.is_name(plural)


def _compounds(rule: Compounds, families: list[Family], references: References) -> Iterator[str]:
    nouns = {
        family.head.casefold()
        for family in families
        if family.head.istitle() and family.head in references.glosses
        if references.zipf(family.head) >= _COMMON and len(family.head) >= _SHORTEST_PART
    } - references.first_names
    starts = {noun + link for noun in nouns for link in rule.links}
    ends = {
        form.casefold()
        for family in families
        if family.head.casefold() in nouns
        for form in family.forms
        if form.istitle()
    }
    known = {form.casefold() for family in families for form in family.forms}
    for word in references.frequency.keys() - known - references.borrowed:
        splits = any(word[:at] in starts and word[at:] in ends for at in range(len(word)))
        if splits and not references.is_name(word) and not re.search(f"{rule.name_endings}s?$", word):
            yield word.title()


def _add_lost_forms(
    families: list[Family],
    recipe: Recipe,
    references: References,
    names: set[str],
    refused: Callable[[str], object],
) -> None:
    """Plurals and other forms that people write, and that a headword's own source leaves out."""
    known = {form for family in families for form in family.forms}
    by_head = {
        family.head: family for family in families if family.head in family.forms and not refused(family.head)
    }
    plurals = [(re.compile(ending), replacement) for ending, replacement in recipe.plurals]
    # Simplemma also has slips and slang, so it only helps a headword that has no forms yet.
    inflected = {form for family in families if len(family.forms) > 1 for form in family.forms}
    offers = [
        (form, head)
        for form, head in references.lemmas.items()
        if head not in inflected and form[:3] == head[:3]
    ]
    for head, family in by_head.items():
        is_alone = family.forms - family.prefixed == {head}
        if is_alone and len(head) >= _SHORTEST_PART and references.lemmas.get(head, head) == head:
            offers += [(ending.sub(to, head, 1), head) for ending, to in plurals if ending.search(head)][:1]
    for form, head in offers:
        is_foreign = form.casefold() in references.borrowed and head.casefold() not in references.borrowed
        if head in by_head and form not in known and references.zipf(form) and form.casefold() not in names:
            is_slip = references.lexique and references.lexique.is_invariable(head)  # `selons`
            if len(form) >= _SHORTEST_NEWCOMER and not is_foreign and not is_slip:
                by_head[head].forms.add(form)
