"""Takes names out of the words. Frequencies are on the Zipf scale."""

from families import Family, is_in_ordinary_use
from lexicon import as_cards
from references import References
from sources import own_list

from probe_desktop.words.language import Language

_TOO_COMMON_FOR_A_NAME = 5.8  # `oder` is hardly ever the river
_KNOWN_NAME = 2.0
_KNOWN_WORD = 2.5
_FORMS_LEAD = 1.5  # no form is much commoner than its headword
_NAME_LEAD = 1.2  # a name this much commoner than a word's other forms outshines the word
_WORD_IN_ITS_OWN_RIGHT = 3.2  # no name outshines a word with another form as common as this


def all_names(more_names: set[str], references: References) -> set[str]:
    names = references.first_names | references.names | more_names
    return {name for name in names if references.zipf(name) < _TOO_COMMON_FOR_A_NAME}


def drop_names(
    families: list[Family], more_names: set[str], references: References, language: Language
) -> None:
    """A well-known name is no word for also spelling an obscure one, such as the coin `caroline`."""
    # A spell checker's names include many villages that are named for ordinary things.
    famous = {name for name in more_names if references.zipf(name) >= _WORD_IN_ITS_OWN_RIGHT}
    names = all_names(famous, references)
    listed = {family.head for family in families if family.ordinary}
    listed -= {name.title() for name in references.first_names} - references.glosses.keys()
    cards = as_cards(names.union(*(family.forms for family in families)), language)
    fame = {cards[name]: references.zipf(name) for name in sorted(names & cards.keys(), key=references.zipf)}

    def is_ordinary(head: str, least_zipf: float = 0) -> bool:
        is_word = head in listed or is_in_ordinary_use(head, references)
        return is_word and references.zipf(head) >= least_zipf

    def is_suspect(form: str) -> bool:
        if cards.get(form) not in fame or is_ordinary(form):
            return False
        head = references.lemmas.get(form, form)  # Hunspell has irregular forms, such as Spanish `dan`, alone
        return not is_ordinary(head, _WORD_IN_ITS_OWN_RIGHT)

    bereft = []
    for family in families:
        before = set(family.forms)
        suspects = set(filter(is_suspect, family.forms))
        if family.head in suspects and family.head.istitle() and family.head not in references.glosses:
            family.forms -= suspects  # nothing says that it is a noun
        elif suspects and not is_ordinary(family.head, _KNOWN_WORD):
            kin = _without_names(family, suspects, references)
            if kin < _WORD_IN_ITS_OWN_RIGHT:
                least = max(_KNOWN_NAME, kin + _NAME_LEAD)
                family.forms -= {name for name in suspects if fame[cards[name]] >= least}
        if family.head in before - family.forms and family.head.casefold() in references.first_names:
            bereft.append((family, before - family.forms))

    # A first name's possessive or plural goes with it, unless its cards are a word after all.
    words = {cards.get(form) for family in families for form in family.forms}
    words.update(as_cards(own_list(language.code, "also-words"), language).values())
    for family, dropped in bereft:
        if cards.get(family.head) not in words:
            family.forms -= {name + ending for name in dropped for ending in ("s", "es")}


def _without_names(family: Family, names: set[str], references: References) -> float:
    """How common a word is, going by its forms that are not names."""
    genitives = {f"{name}s" for name in names if name.istitle()}
    others = family.forms - names - genitives - family.prefixed
    zipf = max((references.zipf(form) for form in others if form not in references.borrowed), default=0)
    if family.head not in names:  # the forms of a rare verb may look like other words
        zipf = min(zipf, references.zipf(family.head) + _FORMS_LEAD)
    counted = references.lexique.frequency.get(family.head, 0) if references.lexique else 0
    if family.head in references.first_names and counted < _WORD_IN_ITS_OWN_RIGHT:
        return zipf  # Lexique's counts include some of the people in its films and books
    return max(zipf, counted)
