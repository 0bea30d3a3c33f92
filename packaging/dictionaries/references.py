"""What a recipe's sources say about words, apart from which there are."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from first_names import first_names
from lemmas import Lexique, lemma_table
from recipe import Recipe, WordList
from sources import word_frequencies
from thesaurus import Thesaurus
from wiktionary import Wiktionary

_ENGLISH_LEAD = 0.4  # a spelling this much commoner in English owes its frequency to English


class References:
    """Frequencies are on the Zipf scale: 3 is once in a million words, and 4 is ten times that."""

    def __init__(self, recipe: Recipe, work: Path) -> None:
        self.frequency = word_frequencies(recipe.wordfreq, work)
        self.english = english = word_frequencies("en", work)
        self.borrowed = {
            word for word, zipf in self.frequency.items() if english.get(word, 0) > zipf + _ENGLISH_LEAD
        }
        self.lemmas = lemma_table(recipe.simplemma, work) if recipe.simplemma else {}
        self.lexique = Lexique(recipe.lexique, work) if recipe.lexique else None
        self.first_names = first_names(work)
        self.names = words_of(recipe.names, work)
        self.glosses: dict[str, list[str]] = {}
        self.explained: set[str] = set()  # the headwords whose first gloss can be trusted
        self.ordinary: set[str] = set()  # words in their own right, whatever names they also spell
        self.dated: set[str] = set()  # the headwords with no current sense
        self.uses = Counter[str]()  # in dictionaries' own text, as spelled there
        if recipe.glosses:
            wiktionary = Wiktionary(recipe.glosses, self.lexique.nouns if self.lexique else set(), work)
            self.glosses, self.explained, self.uses = (
                wiktionary.glosses,
                wiktionary.glosses.keys() - wiktionary.damaged,
                wiktionary.uses,
            )
            self.names |= wiktionary.names
            self.dated = wiktionary.dated
            self.ordinary = wiktionary.ordinary - self.first_names
            if recipe.nouns_have_capitals:
                self.ordinary |= set(filter(str.islower, self.glosses))
        elif recipe.synonyms:
            thesaurus = Thesaurus(recipe.synonyms, self.frequency, work)
            self.glosses, self.explained, self.uses = (
                thesaurus.glosses,
                thesaurus.confirmed,
                thesaurus.translations,
            )
            self.names |= {word.casefold() for word in self.uses if word.istitle()}
            self.ordinary = {word for word in [*self.uses, *thesaurus.heads] if word.islower()}

    def zipf(self, spelling: str) -> float:
        return self.frequency.get(spelling.casefold(), 0)

    def is_name(self, spelling: str) -> bool:
        return spelling.casefold() in self.names or spelling.casefold() in self.first_names


def words_of(lists: Iterable[WordList], work: Path) -> set[str]:
    return {word.casefold() for each in lists for family in each.families(work) for word in family}
