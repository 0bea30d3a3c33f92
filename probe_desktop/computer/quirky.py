"""An amateur with a habit, which an opponent can notice and exploit."""

import re
from collections.abc import Sequence
from random import Random

from probe_desktop.computer.ability import Ability, Quirk
from probe_desktop.computer.amateur import Amateur
from probe_desktop.computer.clues import racks_in_play
from probe_desktop.game.laying import room_for_blanks, with_blanks
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import SeatView
from probe_desktop.words.vocabulary import RECOGNISABLE, Vocabulary

_TRIES = 1000  # for a word with its spelling, which a language may lack


class Quirky(Amateur):
    def __init__(
        self,
        ability: Ability,
        quirk: Quirk,
        vocabulary: Vocabulary,
        random: Random,
        lay_from: Sequence[str] = (),
        *,
        everyday: bool = True,
    ) -> None:
        super().__init__(ability, vocabulary, random, lay_from, everyday=everyday)
        self._quirk = quirk

    def _word_to_lay(self, view: SeatView, random: Random, grade: int, lengths: Sequence[int]) -> str:
        for _ in range(_TRIES):
            word = super()._word_to_lay(view, random, grade, lengths)
            if self._lay_from or re.search(self._quirk.spelling, word):
                break
        return word

    def _add_blanks(self, word: str, rules: Rules, random: Random, most: int) -> str:
        room = room_for_blanks(word, rules)
        if self._quirk.flanked:
            return with_blanks(word, room >= 1, room >= 2)
        if self._quirk.pads_to:
            return with_blanks(word, 0, min(room, max(0, self._quirk.pads_to - len(word))))
        return super()._add_blanks(word, rules, random, most)

    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        for owner, rack in open_racks if self._quirk.buzzes_at else ():
            clues = self._clues(view, owner, rack)
            belief = self._belief(clues, view.public.rules, self._ability.knows)
            if belief.best_guess and belief.certainty >= self._quirk.buzzes_at and not clues.wrong_guesses:
                return Interrupt(view.hand.player, owner, belief.best_guess, rack)
        return super()._probe(view, open_racks, asking)

    def _ask(self, view: SeatView) -> Ask:
        usual = super()._ask(view)
        if self._quirk.alphabetical:
            return next(ask for ask, odds in self._odds(view).items() if odds and ask.target == usual.target)
        if favourites := self._favourites(view, usual.target):
            return Ask(usual.player, usual.target, self._dice("habit", view.public.number).choice(favourites))
        return usual

    def _favourites(self, view: SeatView, owner: int) -> list[str]:
        cards = self._vocabulary.alphabet.cards
        racks = [self._clues(view, owner, rack) for rack in racks_in_play(view, owner)]
        return [
            card
            for card in self._quirk.asks_first
            for clues in racks
            if card in cards
            and card not in clues.face
            and self._belief(clues, view.public.rules, RECOGNISABLE).chances[cards.index(card)]
        ]
