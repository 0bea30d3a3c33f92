"""The ten characters that the computer plays, from the gentlest up. Home reads this, so it loads no NumPy."""

from typing import NamedTuple

from probe_desktop.computer.ability import Ability, Quirk
from probe_desktop.phrases import Phrase


class Character(NamedTuple):
    face: str
    name: str  # the same in every language
    animal: Phrase
    style: Phrase  # its habit, in a line
    hello: Phrase  # a catchphrase for the start of a game
    cheer: Phrase  # for when things go well
    sigh: Phrase  # and for when they do not
    beaten: float  # how often a casual adult is meant to win, which fixes its rating
    ability: Ability | None  # None for Expert's. After any change, run benchmarks/ladder.py
    quirk: Quirk = Quirk()


LADDER = {
    "rung1": Character(
        "🦔",
        "Pip",
        Phrase("Hedgehog"),
        style=Phrase("Asks for letters in the order of the alphabet."),
        hello=Phrase("I know my ABC!"),
        cheer=Phrase("My prickles are tingling!"),
        sigh=Phrase("I might curl up for a moment."),
        beaten=0.90,
        ability=Ability(
            knows=10,
            must_see=0.8,
            care=0,
            memory=6,
            everyday_grade=10,
            cunning_grade=20,
            lengths=range(7, 10),
            kindness=2,
        ),
        quirk=Quirk(alphabetical=True),
    ),
    "rung2": Character(
        "🐰",
        "Turbo",
        Phrase("Rabbit"),
        style=Phrase("Buzzes too soon, and often pays for it."),
        hello=Phrase("Ready, steady, hop!"),
        cheer=Phrase("I could jump for joy!"),
        sigh=Phrase("Oh, my ears and whiskers!"),
        beaten=0.80,
        ability=Ability(
            knows=20,
            must_see=0.8,
            care=0,
            memory=9,
            everyday_grade=10,
            lengths=range(7, 11),
            cunning_grade=20,
            kindness=4,
        ),
        quirk=Quirk(buzzes_at=0.07),
    ),
    "rung3": Character(
        "🐢",
        "Tilda",
        Phrase("Turtle"),
        style=Phrase("Hides long words, which leave you time to buzz."),
        hello=Phrase("Let’s take our time."),
        cheer=Phrase("Slow and steady does it."),
        sigh=Phrase("Never mind. I’ll get there."),
        beaten=0.71,
        ability=Ability(
            knows=20,
            must_see=0.55,
            care=1,
            memory=12,
            everyday_grade=20,
            cunning_grade=35,
            lengths=range(9, 13),
            cunning_lengths=range(9, 13),
        ),
    ),
    "rung4": Character(
        "🐨",
        "Koko",
        Phrase("Koala"),
        style=Phrase("Tries the vowels first, so hide a word with few."),
        hello=Phrase("I’m awake! Shall we play?"),
        cheer=Phrase("That was worth waking up for."),
        sigh=Phrase("I must have nodded off."),
        beaten=0.61,
        ability=Ability(
            knows=20, must_see=0.6, care=2, memory=20, everyday_grade=20, kindness=2, cunning_grade=35
        ),
        quirk=Quirk(asks_first="AEIOU"),
    ),
    "rung5": Character(
        "🐧",
        "Pablo",
        Phrase("Penguin"),
        style=Phrase("Dresses a word with a blank at each end."),
        hello=Phrase("I dressed up for this game."),
        cheer=Phrase("Smooth as ice!"),
        sigh=Phrase("Whoops, I slipped."),
        beaten=0.52,
        ability=Ability(knows=35, must_see=0.4, care=1, memory=30, everyday_grade=20, lengths=range(6, 10)),
        quirk=Quirk(flanked=True),
    ),
    "rung6": Character(
        "🐵",
        "Momo",
        Phrase("Monkey"),
        style=Phrase("Loves double letters, so ask for the same one again."),
        hello=Phrase("Time for some monkey business!"),
        cheer=Phrase("Top banana!"),
        sigh=Phrase("Who left that banana skin there?"),
        beaten=0.42,
        ability=Ability(knows=35, must_see=0.4, care=2, memory=40, everyday_grade=20),
        quirk=Quirk(spelling=r"(.)\1"),
    ),
    "rung7": Character(
        "🐱",
        "Cleo",
        Phrase("Cat"),
        style=Phrase("Cannot resist asking for a blank, so hide none."),
        hello=Phrase("I’m curious already."),
        cheer=Phrase("That makes me purr."),
        sigh=Phrase("I meant to do that."),
        beaten=0.33,
        ability=Ability(
            knows=50,
            must_see=0,
            care=6,
            must_be_sure=0.9,
            memory=60,
            everyday_grade=35,
            sly=True,
            kindness=2,
            lengths=range(5, 9),
            blanks=2,
        ),
        quirk=Quirk(asks_first="."),
    ),
    "rung8": Character(
        "🐯",
        "Raja",
        Phrase("Tiger"),
        style=Phrase("Hides words with a J, Q, X or Z."),
        hello=Phrase("Let the hunt begin!"),
        cheer=Phrase("That’s how I earn my stripes."),
        sigh=Phrase("Grr! It got away."),
        beaten=0.23,
        ability=Ability(
            knows=50,
            must_see=0,
            care=5,
            must_be_sure=0.9,
            memory=99,
            everyday_grade=35,
            lengths=range(5, 11),
        ),
        quirk=Quirk(spelling="[JQXZ]"),
    ),
    "rung9": Character(
        "🐙",
        "Otto",
        Phrase("Octopus"),
        style=Phrase("Lays eight cards: first the word, and then blanks."),
        hello=Phrase("All eight arms are ready."),
        cheer=Phrase("High eight!"),
        sigh=Phrase("I’ve tied myself in knots."),
        beaten=0.13,
        ability=Ability(
            knows=60,
            must_see=0,
            care=8,
            must_be_sure=0.6,
            memory=99,
            everyday_grade=35,
            sly=True,
            kindness=6,
            lengths=range(4, 7),
        ),
        quirk=Quirk(pads_to=8),
    ),
    "rung10": Character(
        "🐲",
        "Ember",
        Phrase("Dragon"),
        style=Phrase("Learns your habits, and hoards short, awkward words."),
        hello=Phrase("Welcome to my lair."),
        cheer=Phrase("Another jewel for my hoard."),
        sigh=Phrase("All smoke and no fire."),
        beaten=0.04,
        ability=None,
    ),
}
RUNGS = tuple(LADDER)
NEAREST_RUNG = {"beginner": "rung1", "easy": "rung3", "medium": "rung5", "hard": "rung7", "expert": "rung10"}


def rung_of(level: str) -> str | None:
    """A rung itself, or the one that a named level stands nearest. None for a later release's level."""
    return level if level in LADDER else NEAREST_RUNG.get(level)


def is_expert(level: str | None) -> bool:
    """The top rung is Expert under another name, with the same words and the same memory."""
    return level in ("expert", NEAREST_RUNG["expert"])
