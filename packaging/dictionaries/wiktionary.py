"""Reads an extract of Wiktionary, whose lines are a headword, a tab, and its senses between bars."""

import gzip
import re
from collections import Counter, defaultdict
from pathlib import Path

from freedict import translations
from recipe import Glosses
from sources import word_frequencies

_Hint = set[str]  # the stems of a translator's note on which sense is meant
_COMMON = 2.5
_NAME_LEAD = 20  # `Union` and `Réunion` are often names, but seldom at the start of a sense
_SENTENCE_END = re.compile(r" —|(?<=\w{3})(?<!bzw|ggf|sog|vgl|Chr|spw)\.(?: |$)(?![^(]*\))")
_STEM = re.compile(r"\b\w{4,5}")


class Wiktionary:
    def __init__(self, source: Glosses, nouns: set[str], work: Path) -> None:
        self.glosses: dict[str, list[str]] = {}
        self.names: set[str] = set()  # of people and places, in lower case
        self.damaged: set[str] = set()  # the headwords whose first sense is lost
        self.dated: set[str] = set()  # the headwords with no current sense
        text = gzip.decompress(source.fetch(work).read_bytes()).decode()
        # The senses' own text keeps the capitals that wordfreq drops.
        self.uses = Counter[str](re.findall(r"(?<=[\w,][ ’'])\w+", text))
        is_name, is_skipped = re.compile(source.name_senses).search, re.compile(source.skipped_senses).search
        repairs = [(re.compile(damage), mended) for damage, mended in source.repairs]
        hints, self.ordinary = _read_dictionaries(source, work)
        for head, _, entry in (line.partition("\t") for line in text.splitlines()):
            if not head.isalpha():
                continue
            senses = []
            for place, sense in enumerate(entry.split(" | ")):
                if head[0].isupper() and is_name(sense):
                    self.names.add(head.casefold())
                elif not is_skipped(sentence := _first_sentence(sense, repairs)):
                    senses.append(sentence)
                elif place == 0:
                    self.damaged.add(head)
            if senses:
                current = [sense for sense in senses if not re.search(source.dated_senses, sense)]
                if not current:
                    self.dated.add(head)
                ranked = _ranked(current or senses, head in nouns, hints[head], source)
                self.glosses[head] = [self._as_phrase(sense, source) for sense in ranked]

    def _as_phrase(self, sense: str, source: Glosses) -> str:
        sense = re.sub(source.labels, "", sense).rstrip(". ")
        first = re.split(r"\W", sense)[0]
        is_name = self.uses[first] > self.uses[first.lower()] * _NAME_LEAD + 5
        return sense[:1].lower() + sense[1:] if source.sentences and not is_name else sense


def _first_sentence(sense: str, repairs: list[tuple[re.Pattern[str], str]]) -> str:
    for damage, mended in repairs:
        sense = damage.sub(mended, sense)
    return _SENTENCE_END.split(sense)[0]


def _ranked(senses: list[str], is_noun: bool, hints: list[_Hint], source: Glosses) -> list[str]:
    def is_minor(sense: str) -> bool:
        is_adjective = is_noun and re.search(source.adjective_senses, sense)
        return bool(is_adjective or re.search(source.dependent_senses, sense))

    if len(senses) == 1:
        return senses
    major = [sense for sense in senses if not is_minor(sense)]
    minor = [sense for sense in senses if sense not in major]
    if major and re.search(source.plant_senses, major[0]):
        return sorted(major + minor, key=lambda sense: not re.search(source.food_senses, sense))
    return (_most_translated_first(major, hints) if major and source.oldest_first else major) + minor


def _read_dictionaries(source: Glosses, work: Path) -> tuple[dict[str, list[_Hint]], set[str]]:
    """The notes on each headword's commonest translation, and the headwords with a common word for them."""
    hints: dict[str, list[_Hint]] = defaultdict(list)
    ordinary = set()
    for code, dictionary in source.dictionaries.items():
        frequency = word_frequencies(code, work)
        notes: dict[str, dict[float, list[str]]] = defaultdict(lambda: defaultdict(list))
        for head, _, words, hint in translations(dictionary.fetch(work)):
            if words:
                notes[head][frequency.get(words[0].casefold(), 0)] += re.split(r"\n \d+\.\n", hint.lower())
            if any(word != head.lower() and frequency.get(word, 0) >= _COMMON for word in words):
                ordinary.add(head)  # a name's translation has a capital, and so no frequency
        for head, by_zipf in notes.items():
            hints[head] += [set(_STEM.findall(note)) - {head[:5]} for note in by_zipf[max(by_zipf)]]
    return hints, ordinary


def _most_translated_first(senses: list[str], hints: list[_Hint]) -> list[str]:
    """Wiktionary may begin with the oldest sense: its GARE is a stretch of river.

    But translators seldom quote an obvious sense, so a note that fits none counts for the first.
    """
    stems = [set(_STEM.findall(sense.lower())) for sense in senses]

    def place_of(hint: _Hint) -> int:
        shared = [len(hint & each) for each in stems]
        return shared.index(max(shared)) if max(shared) * 2 >= len(hint) else 0

    first = min(map(place_of, hints), default=0)
    return [senses[first], *senses[:first], *senses[first + 1 :]]
