"""Finds the headwords whose senses may explain each word of a recipe."""

import re
from collections import defaultdict

from families import Family
from recipe import Recipe
from references import References

_LEAST_USES = 2


def bases_of(
    families: list[Family], cards: dict[str, str], references: References, recipe: Recipe
) -> dict[str, list[str]]:
    """Cards may spell several forms, such as `essen` and `Essen`, and each may have several headwords."""
    heads = defaultdict(list)
    for family in sorted(families, key=lambda family: -references.zipf(family.head)):
        for form in family.forms - family.prefixed:
            heads[form].append(family.head)
    spellings = defaultdict(list)
    for form in cards:
        spellings[cards[form]].append(form)
    rules = [(re.compile(pattern), replacement) for pattern, replacement in recipe.base_rules]

    def is_headword(form: str) -> bool:
        return form in heads[form] and references.uses[form] >= _LEAST_USES

    bases = {}
    for word, forms in spellings.items():
        # Dictionaries use nouns more than people do.
        uses = {form: references.uses[form] * (1 if form.istitle() else 3) for form in forms}
        forms.sort(key=lambda form: (-uses[form], -references.zipf(form), form))
        found = [form for form in forms if uses[form] * 4 >= uses[forms[0]]]
        found += [base for form in forms for base in (form, references.lemmas.get(form, form), *heads[form])]
        if references.lexique:
            counted = [pair for form in forms for pair in references.lexique.headwords(form).items()]
            found = [base for base, _ in sorted(counted, key=lambda pair: -pair[1])] + found
        if recipe.synonyms and any(map(is_headword, forms)):
            # A thesaurus lacks many nouns, and TRUENO must not be explained as `tronar`.
            found = [base for base in found if base in forms or not re.search(recipe.synonyms.verbs, base)]
        if references.glosses.keys().isdisjoint(found):
            found += [rule.sub(to, forms[0].lower()) for rule, to in rules if rule.search(forms[0].lower())]
        bases[word] = sorted(dict.fromkeys(found), key=references.dated.__contains__)
    return bases
