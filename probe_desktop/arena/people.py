"""Two models of people, to fit the levels to. Any change to their play voids the published figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from probe_desktop.arena.known_words import known_words
from probe_desktop.computer.clues import Clues, clues_about, racks_in_play
from probe_desktop.computer.layouts import shapes_that_fit
from probe_desktop.computer.thinker import Thinker
from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.laying import room_for_blanks, with_blanks
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import SeatView
from probe_desktop.words.vocabulary import Vocabulary


@dataclass(frozen=True, kw_only=True)
class Traits:
    knows: int  # this many of the commonest words
    lays: int  # the rarest grade
    lengths: range
    lays_blanks: float  # the share of its racks with a blank or two
    reads_neighbours: bool  # whether a face-up letter suggests those beside it
    care: int  # a letter twice as likely is asked for 2 ** care times as often
    tries_a_blank: float  # the share of its blind questions
    recognises: float  # a word, once this share of its letters shows


PEOPLE = {
    "casual": Traits(
        knows=15_000,
        lays=20,
        lengths=range(6, 9),
        lays_blanks=0.25,
        reads_neighbours=True,
        care=4,
        tries_a_blank=0.03,
        recognises=0.6,
    ),
    "child": Traits(
        knows=5_000,
        lays=10,
        lengths=range(4, 7),
        lays_blanks=0,
        reads_neighbours=False,
        care=1,
        tries_a_blank=0,
        recognises=0.75,
    ),
}


class Person(Thinker):
    """It searches no word list until enough of a word shows. Of several that then fit, it tries any."""

    def __init__(self, traits: Traits, vocabulary: Vocabulary, random: Random) -> None:
        super().__init__(vocabulary, random)
        self._traits, self._known = traits, known_words(vocabulary, traits.knows)

    def _lay(self, view: SeatView, random: Random) -> str:
        word = self._word_to_lay(view, random, self._traits.lays, self._traits.lengths)
        wanted = random.randint(1, 2) if random.random() < self._traits.lays_blanks else 0
        blanks = min(wanted, room_for_blanks(word, view.public.rules))
        return with_blanks(word, before := random.randint(0, blanks), blanks - before)

    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        me, rules = view.hand.player, view.public.rules
        for owner, rack in open_racks:
            if len(readings := self._recognise(clues_about(view, owner, rack), rules)) == 1:
                return Interrupt(me, owner, readings[0], rack)
        if not asking:
            return None
        random = self._dice("ask", view.public.number)
        racks = [
            (owner, clues_about(view, owner, rack))
            for owner in view.public.askable(me)
            for rack in racks_in_play(view, owner)
        ]
        random.shuffle(racks)
        for owner, clues in racks:
            if readings := self._recognise(clues, rules):
                reading = random.choice(readings)
                missing = [reading[position] for position in clues.hidden]
                return Ask(me, owner, next((card for card in missing if card != BLANK), BLANK))
        owner, clues = racks[0]
        return Ask(me, owner, self._guess_a_card(clues, rules, random))

    def sees_a_word(self, view: SeatView, owner: int) -> bool:
        racks = (clues_about(view, owner, rack) for rack in racks_in_play(view, owner))
        return any(self._recognise(clues, view.public.rules) for clues in racks)

    def _recognise(self, clues: Clues, rules: Rules) -> list[str]:
        """The racks that it sees here. It thinks of more blanks only when no word fits with fewer."""
        shown = len(clues.face.replace(HIDDEN, "").replace(BLANK, ""))
        shapes = list(shapes_that_fit(clues, rules))
        lengths = sorted({shape.letters for shape in shapes}, reverse=True)
        if shown / lengths[-1] < self._traits.recognises:
            return []
        for length in lengths:
            readings = [
                cards
                for before, letters, after in shapes
                if letters == length
                for word in self._known.fitting(clues.face[before : before + length], clues.absent)
                if (cards := with_blanks(word, before, after)) not in clues.wrong_guesses
            ]
            if readings:
                return readings if shown / length >= self._traits.recognises else []
        return []

    def _guess_a_card(self, clues: Clues, rules: Rules, random: Random) -> str:
        letters, face = self._vocabulary.alphabet.letters, clues.face
        hides_a_blank = [
            HIDDEN in face[:before] + face[before + length :]
            for before, length, _ in shapes_that_fit(clues, rules)
        ]
        if all(hides_a_blank) or clues.absent.issuperset(letters):
            return BLANK
        if any(hides_a_blank) and random.random() < self._traits.tries_a_blank:
            return BLANK
        chances = self._known.chances(face) if self._traits.reads_neighbours else self._known.frequencies
        odds = np.where([letter in clues.absent for letter in letters], 0, chances**self._traits.care)
        return random.choices(letters, odds.tolist())[0]
