"""Builds a language from its recipe.toml: a Hunspell dictionary spelled out, and graded by frequency."""

from collections.abc import Iterator
from pathlib import Path

from bases import bases_of
from families import Family, gather, is_in_ordinary_use
from lexicon import EVERYDAY, RECOGNISABLE, Lexicon, as_cards, corrected
from name_filter import all_names, drop_names
from recipe import read_recipe
from references import References, words_of
from senses import words_in
from sources import own_file, own_pattern, own_senses, ship_common_licence

from probe_desktop.words.language import Language

# Frequencies are on the Zipf scale: 3 is once in a million words, and 4 is ten times that.
_LEAST_FOR_GRADE = {10: 4.7, 20: 3.9, 35: 3.1, 50: 2.3, 60: 1.7, 70: 1.0, 80: 0.0}
_FAMILIAR_FORM = 4.4  # a conjugated or declined form is an everyday word from here up
_FAMILIAR_HEADWORD = 2.9


def build(language: Language, work: Path) -> Lexicon:
    recipe = read_recipe(own_file(language.code, "recipe.toml"))
    for licence in recipe.licences:
        ship_common_licence(licence)
    references = References(recipe, work)
    frequency = references.frequency
    families, names = gather(recipe, references, own_pattern(language, "not-words").fullmatch, work)
    drop_names(families, set() if recipe.nouns_have_capitals else names, references, language)
    cards = as_cards({form for family in families for form in family.forms}, language)

    grades: dict[str, int] = {}
    doubtful = {name for name in all_names(names, references) if not is_in_ordinary_use(name, references)}
    doubtful -= {noun.casefold() for noun in references.ordinary}
    for family in families:
        for form, grade in _graded(family, frequency, doubtful, references.borrowed):
            if word := cards.get(form):
                grades[word] = min(grade, grades.get(word, grade))

    # Public lists also hold ordinary words with a rude sense, so our own list decides on common words.
    listed = {word for word in words_of(recipe.offensive, work) if frequency.get(word, 0) < 3}
    listed |= _rude_newcomers(families, references, language)
    offensive = _offensive(families, cards, listed, language)
    explained = references.explained | own_senses(language).keys()
    familiar = {cards[head] for head in _familiar(families, explained, references) if head in cards}
    bases = bases_of(families, cards, references, recipe)
    return corrected(Lexicon(grades, offensive, familiar, bases, references.glosses), language)


def _familiar(families: list[Family], explained: set[str], references: References) -> Iterator[str]:
    for head in {family.head for family in families if family.head in family.plain} & explained:
        zipf = references.zipf(head)
        if lexique := references.lexique:
            lemma = head.replace("œ", "oe")
            zipf = min(zipf, lexique.frequency[lemma]) if lemma in lexique.content_words else 0
        is_in_use = references.uses[head] >= (10 if head.casefold() in references.borrowed else 2)
        is_headword = references.lemmas.get(head, head).casefold() == head.casefold()
        if zipf >= _FAMILIAR_HEADWORD and is_in_use and is_headword:
            yield head


def _graded(
    family: Family, frequency: dict[str, float], names: set[str], borrowed: set[str]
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


def _rude_newcomers(families: list[Family], references: References, language: Language) -> set[str]:
    rude = [own_pattern(language, name).fullmatch for name in ("offensive", "unfit")]
    return {
        family.head.casefold()
        for family in families
        if family.is_new and (senses := references.glosses.get(family.head))
        if any(matches(language.to_cards(word).lower()) for word in words_in(senses[0]) for matches in rude)
    }


def _offensive(
    families: list[Family], cards: dict[str, str], listed: set[str], language: Language
) -> set[str]:
    """Every form of every offensive headword."""
    own, harmless = own_pattern(language, "offensive"), own_pattern(language, "harmless")
    found: set[str] = set()
    for family in families:
        if cards.keys().isdisjoint(family.forms):
            continue
        head = cards.get(family.head) or language.to_cards(family.head).lower()
        if (family.head.casefold() in listed or own.fullmatch(head)) and not harmless.fullmatch(head):
            found.update(cards[form] for form in family.forms if form in cards)
    return found
