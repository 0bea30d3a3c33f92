"""What a junior's screen does for them. It knows only what their seat knows, so it is no rule of the game."""

from random import Random
from typing import NamedTuple

from probe_desktop.computer.choosing import choose_card
from probe_desktop.computer.clues import clues_about, racks_in_play
from probe_desktop.computer.coach import Words, plain_sifter
from probe_desktop.game.laying import room_for_blanks
from probe_desktop.game.moves import Expose
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Hand, Phase, SeatView
from probe_desktop.words.meanings import pictured_words
from probe_desktop.words.padding import spread_blanks
from probe_desktop.words.referee import Referee

# After a change to either, run benchmarks/ladder.py.
_KEYS = 4  # at most
_BLANKS = (0, 1, 2)
_PICTURES = 4
_LONGEST_PICTURED = 7


class Glow(NamedTuple):
    target: int  # whom to ask
    cards: str  # the keys to light, in the alphabet's order; the blank may be one


class PictureWord(NamedTuple):
    word: str
    picture: str  # an emoji
    cards: str  # with the game's blanks


def pictures_to_lay(referee: Referee, random: Random) -> list[PictureWord]:
    """A few short words, no two with one picture. A table's own list may have fewer, or none. Slow."""
    pictured, found = list(pictured_words(referee.language).items()), dict[str, PictureWord]()
    for word, picture in random.sample(pictured, len(pictured)):
        if len(found) < _PICTURES and len(word) <= _LONGEST_PICTURED and referee.judge(word).ok:
            found[picture] = PictureWord(word, picture, default_rack(word, referee, random))
    return list(found.values())


def default_rack(word: str, referee: Referee, random: Random) -> str:
    """With the blanks that the game chooses: for a junior, and for anyone where a list gives lengths away."""
    if referee.junior and not referee.only_extra:
        return add_blanks(word, referee.rules, random)
    return referee.padded(word, random)


def glow(view: SeatView, words: Words) -> Glow | None:
    """The likeliest card among a few common letters. None unless this seat is to ask.

    Lighting only the likeliest would win the game by itself, and leave the child nothing to think about.
    The first call loads NumPy and the vocabulary: use a worker thread.
    """
    import numpy as np

    from probe_desktop.computer.belief import believe
    from probe_desktop.computer.hunches import hunches

    public, me = view.public, view.hand.player
    if public.phase is not Phase.ASK or public.turn != me:
        return None
    sifter = plain_sifter(public.rules, words)
    racks = [(o, clues_about(view, o, rack)) for o in public.askable(me) for rack in racks_in_play(view, o)]
    target, clues = max(racks, key=lambda rack: believe(sifter, rack[1]).chances.max())
    appeals = hunches(clues, public.rules, sifter.vocabulary)
    appeals[believe(sifter, clues).chances.argmax()] = np.inf
    lit = sorted(key for key in np.argsort(-appeals, kind="stable")[:_KEYS] if appeals[key])
    return Glow(target, "".join(sifter.vocabulary.alphabet.cards[key] for key in lit))


def add_blanks(word: str, rules: Rules, random: Random) -> str:
    """How many, and at which end, is left to chance: the rack's size must not give the word's away."""
    blanks = min(random.choice(_BLANKS), room_for_blanks(word, rules))
    return spread_blanks(word, blanks, random)


def give_up(hand: Hand, random: Random) -> Expose:
    """One of the hand's `choices`: most often the cheapest."""
    place = choose_card(hand.choices, random)
    return Expose(hand.player, place.slot, place.rack)
