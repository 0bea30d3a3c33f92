"""Chooses one short, clean sense for each word, and writes a language's meanings."""

import lzma
import re
from collections import defaultdict
from functools import cache

from lexicon import Lexicon
from sources import own_file, own_pattern

from probe_desktop.words.language import Language
from probe_desktop.words.meanings import Meaning

LONGEST = 120
_ENOUGH = 24  # a clause this long can stand alone
# From the best place to cut a long sense to the worst
_JOINTS = (
    r" ?[;:] ",
    r",? (?:especially|usually|typically|often|such as|notamment|en particulier"
    r"|insbesondere|zum Beispiel|z\. ?B)\b",
    r", (?:qui|dont|où|which|wobei|und|aber|et|mais|and|but)\b",
    r", ",
    r" (?:qui|dont|which|that|afin)\b",
)


class Censor:
    """Tells which senses may be shown."""

    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        unfit, mentionable, offensive, harmless = (
            own_pattern(language, name).fullmatch
            for name in ("unfit", "mentionable", "offensive", "harmless")
        )

        @cache
        def objects_to(word: str) -> bool:
            cards = language.to_cards(word).lower()
            # A word that is too long for a rack is not in the lexicon.
            is_offensive = cards in lexicon.offensive or (offensive(cards) and not harmless(cards))
            return bool(is_offensive or unfit(cards)) and not mentionable(cards)

        self._objects_to = objects_to

    def passes(self, sense: str) -> bool:
        return not any(map(self._objects_to, words_in(sense)))


def choose(lexicon: Lexicon, language: Language) -> dict[str, Meaning]:
    """The meaning of each word that has one. An offensive word has none."""
    censor, own = Censor(lexicon, language), own_senses(language)

    @cache
    def meaning(base: str) -> Meaning | None:
        if language.to_cards(base).lower() in lexicon.offensive:
            return None
        clean = (shortened(gloss) for gloss in lexicon.glosses.get(base, ()) if censor.passes(gloss))
        sense = own.get(base) or next(filter(None, clean), None)
        return Meaning(base, sense) if sense else None

    ours = {language.to_cards(base).lower(): [base] for base in own}
    found = (
        (word, next(filter(None, map(meaning, ours.get(word) or lexicon.bases.get(word, []))), None))
        for word in lexicon.grades.keys() - lexicon.offensive
    )
    return {word: chosen for word, chosen in found if chosen}


def write(meanings: dict[str, Meaning], language: Language) -> None:
    forms = defaultdict(list)
    for word, meaning in sorted(meanings.items()):
        forms[meaning.base, meaning.sense].append(word)
    lines = (f"{base}\t{sense}\t|{'|'.join(words)}|\n" for (base, sense), words in sorted(forms.items()))
    language.meanings_file.write_bytes(lzma.compress("".join(lines).encode()))


def own_senses(language: Language) -> dict[str, str]:
    """From meanings.txt, whose lines are `word: sense`."""
    path = own_file(language.code, "meanings.txt")
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return dict(line.split(": ", 1) for line in lines if line and not line.startswith("#"))


def shortened(gloss: str) -> str:
    """Without asides, and cut at a joint if it is long."""
    sense = gloss
    while (bare := re.sub(r"\([^()]*\)", "", sense)) != sense:
        sense = bare
    sense = re.sub(r",? ([,.])", r"\1", " ".join(sense.replace("|", " ").replace("`", "'").split())).strip(
        " ,;:"
    )
    for joint in _JOINTS:
        cuts = [cut.start() for cut in re.finditer(joint, sense) if _ENOUGH <= cut.start() <= LONGEST]
        if cuts and joint == _JOINTS[0]:
            return sense[: cuts[0]]
        if cuts and len(sense) > LONGEST:
            return sense[: cuts[-1]].rstrip(",") + ("" if joint in _JOINTS[:3] else "…")
    return sense if len(sense) <= LONGEST else sense[:LONGEST].rpartition(" ")[0] + "…"


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)
