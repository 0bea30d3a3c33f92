"""A computer player that sifts its vocabulary and asks the question worth most."""

from collections.abc import Sequence
from random import Random

import numpy as np

from probe_desktop.computer.choosing import choose_card
from probe_desktop.computer.clues import Clues, clues_about
from probe_desktop.computer.reading import Reading, read_rack
from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.laying import room_for_blanks
from probe_desktop.game.moves import Ask, Expose, Interrupt, Lay, Move
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.words.vocabulary import Vocabulary

_SURE_ENOUGH_TO_INTERRUPT = 0.7
_WORTH_OF_A_YES = 30  # the slot, and the chance to go on
_MOST_BLANKS = 3


class Sifter:
    def __init__(self, vocabulary: Vocabulary, random: Random, lay_from: Sequence[str] = ()) -> None:
        self._lay_from = lay_from
        self._vocabulary = vocabulary
        self._random = random
        self._readings: dict[Clues, Reading] = {}

    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        public, me = view.public, view.hand.player
        if public.racks_to_lay(me):
            return self._lay(view)
        if view.hand.choices:
            place = choose_card(view.hand.choices, self._random)
            return Expose(me, place.slot, place.rack)
        if public.phase not in (Phase.DRAW, Phase.ASK):
            return None
        if interrupt := self._interrupt(view, open_racks):
            return interrupt
        return self._ask(view) if public.phase is Phase.ASK and public.turn == me else None

    def _lay(self, view: SeatView) -> Lay:
        if self._lay_from:
            word = self._random.choice(self._lay_from)
        else:
            word = self._vocabulary.pick(view.public.rules, self._random)
        blanks = self._random.randint(0, min(_MOST_BLANKS, room_for_blanks(word, view.public.rules)))
        before = self._random.randint(0, blanks)
        return Lay(view.hand.player, BLANK * before + word + BLANK * (blanks - before))

    def _interrupt(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Interrupt | None:
        for owner, rack in open_racks:
            reading = self._read(view, clues_about(view, owner, rack))
            if reading.best_guess and reading.certainty >= _SURE_ENOUGH_TO_INTERRUPT:
                return Interrupt(view.hand.player, owner, reading.best_guess, rack)
        return None

    def _ask(self, view: SeatView) -> Ask:
        cards = self._vocabulary.alphabet.cards
        worth: dict[tuple[int, str], float] = {}
        for owner in view.public.askable(view.hand.player):
            faces = view.public.racks[owner]
            racks = [clues_about(view, owner, rack) for rack, face in enumerate(faces) if HIDDEN in face]
            chances_of_no = np.prod([1 - self._read(view, clues).chances for clues in racks], axis=0)
            for card, no in zip(cards, chances_of_no, strict=True):
                if card not in racks[0].absent:
                    penalty = view.public.rules.blank_penalty if card == BLANK else 0
                    worth[owner, card] = (1 - no) * _WORTH_OF_A_YES - no * penalty
        return Ask(view.hand.player, *max(worth, key=worth.__getitem__))

    def _read(self, view: SeatView, clues: Clues) -> Reading:
        if clues not in self._readings:
            self._readings[clues] = read_rack(clues, view.public.rules, self._vocabulary)
        return self._readings[clues]
