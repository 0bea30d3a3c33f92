"""Reads Princeton's WordNet: its usage notes, its senses from the commonest down, and words' bases."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

OFFENSIVE_USAGE = {"06717170", "06718862", "07124340"}  # disparagement, ethnic slur, obscenity
TRADE_USAGE = {"06845599", "06851742"}  # trade name, trademark

_ARCHAIC = r" ;u 07073447 n 0000 |\| .*\b(archaic|obsolete)\b(?! (form|word|term)s\b)"
_FOOD = "13"

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est: ier:y iest:y",
}
# WordNet counted senses in a small body of adults' prose, and orders the rest by chance. So its TIGER is
# a fierce person and its BEAVER a fur, unless animals (file 5), food (13) and plants (20) weigh more.
# A sense with many kinds and parts is central too: there are more sorts of TABLE to eat at than to read.
_WEIGHT_OF_TOPIC = {5: 2.0, 13: 2.0, 20: 1.2, 6: 1.3, 18: 0.9}
_WEIGHT_OF_PART = {"noun": 1.0, "adj": 1.0, "verb": 0.65, "adv": 0.9}
_KIN = r" (?:~|%p|&|!) \d"
# An animal comes before its meat or its picture, and a fruit before its tree.
_ASIDE = (
    r"^(the )?(\w+ ){0,3}(flesh|meat|fur|pelt|symbol|emblem) of |prepared as food"
    r"|(tree|vine|shrub|plant)\b.* (for its|bearing|having) .*(fruit|edible)"
)
_WEIGHT_OF_ASIDE = 0.4
_WEIGHT_OF_JARGON = 0.6  # a sense that is filed under a subject, such as baseball or chemistry
_LEARNED = r"(?<!member) of the (?:genus|family|order|class|subfamily) [A-Z]\w+(?= (?!or |and ))"


@dataclass(frozen=True)
class _Sense:
    part: str
    gloss: str
    count: int  # how often it was met
    weight: float
    archaic: bool


class WordNet:
    def __init__(self, folder: Path, sense_index: Path) -> None:
        self._synsets = {
            (part, line[:8]): line for part in _WEIGHT_OF_PART for line in _lines(folder / f"data.{part}")
        }
        self._irregular = {
            (part, form): bases
            for part in _ENDINGS
            for form, *bases in map(str.split, _lines(folder / f"{part}.exc"))
        }
        self._senses: dict[str, list[_Sense]] = defaultdict(list)
        for word, sense in self._read_senses(sense_index):
            self._senses[word].append(sense)

    def glosses(self) -> dict[str, list[str]]:
        """The senses of each lower-case word, the commonest first."""
        return {word: _ranked(senses) for word, senses in self._senses.items()}

    def verb_glosses(self, form: str, base: str) -> list[str]:
        """The senses that fit a form which only the verb has: SMELTING is no fish."""
        parts = {part for part, stem in self._stems(form) if stem == base != form}
        senses = [sense for sense in self._senses.get(base, ()) if sense.part == "verb"]
        return _ranked(senses) if parts == {"verb"} else []

    def foods(self) -> set[str]:
        """Kinds of food and drink with a capital, such as wines and cheeses, in lower case."""
        kinds = (line for (part, _), line in self._synsets.items() if part == "noun" and line[9:11] == _FOOD)
        words = {word for line in kinds if " @i " not in line for word in _members(line) if word.istitle()}
        return {word.lower() for word in words if word.isalpha()} - self.used_as(TRADE_USAGE)

    def individuals(self) -> set[str]:
        """The names of particular people and places, in lower case."""
        return {word.lower() for line in self._synsets.values() if " @i " in line for word in _members(line)}

    def bases(self, word: str) -> list[str]:
        """The headwords that this may be a form of, itself among them, the likeliest first."""
        weights = {word: self._count(word) + 1.0} if word in self._senses else {}
        is_noun = self._count(word, "noun") > 0
        for part, base in self._stems(word):
            if base != word and any(sense.part == part for sense in self._senses.get(base, ())):
                # SHOES is hardly a word of its own, but BUILDING is, and so are ROSE and SAW.
                share = 0.9 if word.endswith("s") or part == "noun" else 0.01 if is_noun else 0.1
                weights[base] = max(weights.get(base, 0), (self._count(base, part) + 1) * share)
        if not weights:  # a noun made into a verb, as in BOOKMARKED, or the like
            return [base for _, base in self._stems(word) if base in self._senses and len(base) > 3]
        return sorted(weights, key=lambda base: -weights[base])

    def is_form(self, word: str) -> bool:
        return any(base != word for base in self.bases(word))

    def used_as(self, domains: set[str]) -> set[str]:
        """The words that are filed under any of these usage domains."""
        return {word.lower() for line in self._synsets.values() for word in _used_as(line, domains)}

    def _count(self, word: str, part: str | None = None) -> int:
        return sum(sense.count for sense in self._senses.get(word, ()) if part in (None, sense.part))

    def _stems(self, word: str) -> Iterator[tuple[str, str]]:
        for part, endings in _ENDINGS.items():
            yield from ((part, base) for base in self._irregular.get((part, word), ()))
            for ending, replacement in (pair.split(":") for pair in endings.split()):
                if word.endswith(ending) and not word.endswith("ss") and len(word) > len(ending) + 1:
                    stem = word.removesuffix(ending)
                    yield part, stem + replacement
                    if ending in ("ed", "ing") and stem[-1] == stem[-2]:
                        yield part, stem[:-1]

    def _read_senses(self, index: Path) -> Iterator[tuple[str, _Sense]]:
        for key, offset, number, count in map(str.split, _lines(index)):
            word, _, kind = key.partition("%")
            part = _PARTS[kind[0]]
            line = self._synsets[part, offset]
            members = _members(line)
            if word.isalpha() and word in members and word not in _used_as(line, OFFENSIVE_USAGE):
                links, _, gloss = line.partition("| ")
                weight = (
                    (int(count) + 1) ** 0.6 * (1 + len(re.findall(_KIN, links))) ** 0.35 / int(number) ** 0.5
                )
                weight *= _WEIGHT_OF_PART[part] * _WEIGHT_OF_TOPIC.get(int(line[9:11]), 1)
                weight *= 1.4 if members[0] == word else 1
                gloss = re.split(r'[;:]? *"', gloss)[0].strip()
                weight *= _WEIGHT_OF_ASIDE if re.search(_ASIDE, gloss) else 1
                weight *= _WEIGHT_OF_JARGON if " ;c " in links else 1
                yield (
                    word,
                    _Sense(
                        part, re.sub(_LEARNED, "", gloss), int(count), weight, bool(re.search(_ARCHAIC, line))
                    ),
                )


def _ranked(senses: list[_Sense]) -> list[str]:
    current = [sense for sense in senses if not sense.archaic] or senses
    return [sense.gloss for sense in sorted(current, key=lambda sense: -sense.weight)]


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def _members(synset: str) -> list[str]:
    fields = synset.split()
    return [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def _used_as(synset: str, domains: set[str]) -> Iterator[str]:
    for domain, member in re.findall(r";u (\d{8}) n (\w\w)", synset):
        if domain in domains:  # member 00 means the whole synonym set
            yield from _members(synset) if member == "00" else [_members(synset)[int(member, 16) - 1]]
