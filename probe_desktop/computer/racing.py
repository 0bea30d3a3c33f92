"""How the computer races. It knows what a racer is shown, but cannot read the clue."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from probe_desktop.computer.ladder import RUNGS, rung_of
from probe_desktop.game.cards import HIDDEN
from probe_desktop.game.laying import placements
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import Language

_MOST_BLANKS = 2


class Sight(NamedTuple):
    face: str
    struck: str
    picked: Mapping[str, int]  # its own earlier picks, with their points
    wrong: Sequence[str]
    barred: str
    may_have_blanks: bool
    last_beat: bool


def decide(sight: Sight, level: str, language: Language, random: Random) -> tuple[str, str]:
    """A spelling and a pick, either of which may be empty. A higher rung spells with less on show."""
    skill = RUNGS.index(rung_of(level) or RUNGS[0]) / (len(RUNGS) - 1)
    fitting = list(_fitting(sight, language))
    shown = 1 - sight.face.count(HIDDEN) / len(sight.face)
    sure = shown >= 0.8 - 0.6 * skill and len(fitting) <= 2
    spelling = fitting[0] if fitting and (sure or sight.last_beat) else ""
    imagined = fitting if fitting and random.random() < 0.2 + 0.8 * skill else good_words(language)
    counts = Counter(card for word in imagined for card in word if card not in sight.barred)
    likeliest = counts.most_common(round(6 - 5 * skill))
    return spelling, random.choice(likeliest)[0] if likeliest else ""


def _fitting(sight: Sight, language: Language) -> Iterator[str]:
    """The commonest first."""
    absent = {*sight.face, *sight.struck, *(card for card, points in sight.picked.items() if not points)}
    found = {card for card, points in sight.picked.items() if points}
    pattern = re.compile(re.escape(sight.face).replace(re.escape(HIDDEN), f"[^{re.escape(''.join(absent))}]"))
    for word in good_words(language):
        blanks = len(sight.face) - len(word)
        if 0 <= blanks <= _MOST_BLANKS * sight.may_have_blanks and word not in sight.wrong:
            racks = placements(word, len(sight.face))
            if any(pattern.fullmatch(rack) and found <= set(rack) for rack in racks):
                yield word
