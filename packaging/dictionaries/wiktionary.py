"""Reads an extract of Wiktionary, whose lines are a headword, a tab, and its senses between bars."""

import gzip
import re
from collections import Counter, defaultdict
from pathlib import Path

from freedict import translations
from recipe import Glosses
from sources import word_frequencies

_Hint = tuple[set[str], float]  # stems, and how common the translation is
_COMMON = 2.5
_STEM = re.compile(r"\b\w{4,5}")
_CLEAR_LEAD = 1.25  # a sense must be this much likelier than the first to take its place


class Wiktionary:
    def __init__(self, source: Glosses, nouns: set[str], work: Path) -> None:
        self.glosses: dict[str, list[str]] = {}
        self.names: set[str] = set()  # of people and places, in lower case
        text = gzip.decompress(source.fetch(work).read_bytes()).decode()
        # The senses' own text keeps the capitals that wordfreq drops.
        self.uses = Counter[str](re.findall(r"(?<=[\w,][ ’'])\w+", text))
        is_name, is_skipped, is_dated, is_adjective = (
            re.compile(pattern).search
            for pattern in (
                source.name_senses,
                source.skipped_senses,
                source.dated_senses,
                source.adjective_senses,
            )
        )
        hints, self.ordinary = _read_dictionaries(source, work)
        for head, _, entry in (line.partition("\t") for line in text.splitlines()):
            if not head.isalpha():
                continue
            senses = []
            for sense in entry.split(" | "):
                if head[0].isupper() and is_name(sense):
                    self.names.add(head.casefold())
                elif not is_skipped(sentence := re.split(r" —|(?<=\w{3})\.(?: |$)", sense)[0]):
                    senses.append(sentence)
            if senses:
                senses.sort(
                    key=lambda sense: bool(is_dated(sense) or (head in nouns and is_adjective(sense)))
                )
                senses = _most_translated_first(senses, hints[head]) if source.oldest_first else senses
                self.glosses[head] = [self._as_phrase(sense, source) for sense in senses]

    def _as_phrase(self, sense: str, source: Glosses) -> str:
        sense = re.sub(source.labels, "", sense).rstrip(". ")
        first = re.split(r"\W", sense)[0]
        is_name = self.uses[first] > self.uses[first.lower()] + 5
        return sense[:1].lower() + sense[1:] if source.sentences and not is_name else sense


def _read_dictionaries(source: Glosses, work: Path) -> tuple[dict[str, list[_Hint]], set[str]]:
    """What translators noted of each headword's senses, and the headwords with a common word for them."""
    hints, ordinary = defaultdict(list), set()
    for code, dictionary in source.dictionaries.items():
        frequency = word_frequencies(code, work)
        for head, _, words, hint in translations(dictionary.fetch(work)):
            if words and (stems := set(_STEM.findall(hint.lower())) - {head[:5]}):
                hints[head].append((stems, frequency.get(words[0].casefold(), 0)))
            if any(word != head.lower() and frequency.get(word, 0) >= _COMMON for word in words):
                ordinary.add(head)  # a name's translation has a capital, and so no frequency
    return hints, ordinary


def _most_translated_first(senses: list[str], hints: list[_Hint]) -> list[str]:
    """Wiktionary may begin with the oldest sense: its GARE is a stretch of river, and its CADEAU a party."""
    if not hints:
        return senses

    def likelihood(place: int) -> float:
        stems = set(_STEM.findall(senses[place].lower()))
        votes = sum(zipf**2 for hint, zipf in hints if len(hint & stems) * 2 >= len(hint))
        return float(votes * (_CLEAR_LEAD if place == 0 else 1) / (1 + place / 10))

    return [senses[place] for place in sorted(range(len(senses)), key=lambda place: -likelihood(place))]
