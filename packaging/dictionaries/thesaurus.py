"""Synonyms in place of senses, from a MyThes thesaurus.

It lists a word's senses in no useful order. Dictionaries into the language tell which is the commonest:
two words are close if they often translate the same common foreign word.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from freedict import translations
from recipe import Synonyms
from sources import word_frequencies

_SHOWN = 3
_LEAST_ZIPF = 2.0  # a rarer synonym explains nothing


class Thesaurus:
    def __init__(self, source: Synonyms, frequency: dict[str, float], work: Path) -> None:
        self.translations = Counter[str]()  # how often each word translates a foreign one
        self.confirmed: set[str] = set()  # the dictionaries agree with its first synonyms
        self.glosses: dict[str, list[str]] = {}
        closeness: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for weight, words in _translations(source, work):
            self.translations.update(words)
            for word in words:
                for other in words:
                    closeness[word][other] += weight
        groups = _groups(source.fetch(work))
        self.heads = set(groups)
        for head in self.heads | closeness.keys():
            close = closeness[head]
            ranked = _ranked(head, groups.get(head, []), close, frequency)
            if ranked and close[ranked[0][0]]:
                ranked[0] = [word for word in ranked[0] if close[word]]
                self.confirmed.add(head)
            else:
                usual = [
                    word for word in close if word.islower() and close[word] * 2 >= close.get(head, 0) > 0
                ]
                ranked = _ranked(head, [usual], close, frequency) + ranked
            if ranked:
                self.glosses[head] = [
                    f"{source.labels[len(group) > 1]} {', '.join(group)}" for group in ranked
                ]


def _ranked(
    head: str, groups: list[list[str]], close: dict[str, float], frequency: dict[str, float]
) -> list[list[str]]:
    """The closest few of each group, and the closest group first. `gata` is no synonym of `gato`."""
    ranked = [
        sorted(known, key=lambda word: (-close[word], -frequency[word], word))[:_SHOWN]
        for group in groups
        if (known := [w for w in group if frequency.get(w, 0) >= _LEAST_ZIPF and not _is_variant(w, head)])
    ]
    return sorted(ranked, key=lambda group: -sum(close[word] for word in group))


def _is_variant(word: str, head: str) -> bool:
    return word[1:] == head[1:] or word.rstrip("aeos") == head.rstrip("aeos")


def _groups(path: Path) -> dict[str, list[list[str]]]:
    """Each headword's groups of synonyms, without those that carry a note such as `(fig.)`."""
    encoding, _, text = path.read_bytes().partition(b"\n")
    groups: dict[str, list[list[str]]] = defaultdict(list)
    head = ""
    for first, *rest in (line.split("|") for line in text.decode(encoding.decode().strip()).splitlines()):
        if len(rest) == 1 and rest[0].isdigit():
            head = first
        elif head.isalpha():
            groups[head].append([word for word in dict.fromkeys(rest) if word.isalpha() and word != head])
    return groups


def _translations(source: Synonyms, work: Path) -> Iterator[tuple[float, list[str]]]:
    """The words for each sense of each foreign word in FreeDict, and how much that sense counts."""
    for code, dictionary in source.dictionaries.items():
        frequency = word_frequencies(code, work)
        for head, number, words, _ in translations(dictionary.fetch(work)):
            yield (1 + frequency.get(head.casefold(), 0)) ** 2 / number, words
