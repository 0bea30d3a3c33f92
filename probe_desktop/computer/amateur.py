"""The levels below Expert, which are weak in the ways that people are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from probe_desktop.computer.ability import Ability
from probe_desktop.computer.belief import Belief, believe
from probe_desktop.computer.clues import Clues, clues_about, racks_in_play
from probe_desktop.computer.hiding import appeal, with_random_blanks
from probe_desktop.computer.hunches import NEARLY_SPELLED, commonness_of_letters, hunches
from probe_desktop.computer.layouts import Floats, sifter_for
from probe_desktop.computer.thinker import Thinker
from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import SeatView
from probe_desktop.words.vocabulary import RECOGNISABLE, Vocabulary

_SENSIBLE = 0.2  # no card is asked for that is much less likely than the best
_SENSIBLE_AT_LAST = 0.5  # the same for a rack's last card
_STUCK = 12  # misses, after which it thinks of words however little shows
_CUNNING_BLANKS = 3  # at most

AMATEURS = {
    "beginner": Ability(
        knows=10,
        must_see=0.8,
        care=0,
        memory=6,
        everyday_grade=10,
        cunning_grade=20,
        lengths=range(7, 10),
        kindness=4,
    ),
    "easy": Ability(
        knows=20, must_see=0.6, care=1, memory=12, everyday_grade=20, cunning_grade=35, kindness=2
    ),
    "medium": Ability(knows=35, must_see=0.4, care=2, memory=30, everyday_grade=20, lengths=range(7, 11)),
    "hard": Ability(knows=60, must_see=0, care=6, must_be_sure=0.9, memory=99, everyday_grade=35, blanks=2),
}


class Amateur(Thinker):
    def __init__(
        self,
        ability: Ability,
        vocabulary: Vocabulary,
        random: Random,
        lay_from: Sequence[str] = (),
        *,
        everyday: bool = True,
    ) -> None:
        super().__init__(vocabulary, random, lay_from, everyday=everyday)
        self._ability = ability

    def _lay(self, view: SeatView, random: Random) -> str:
        word = self._word_to_lay(view, random, self._ability.cunning_grade, self._ability.cunning_lengths)
        return self._add_blanks(word, view.public.rules, random, _CUNNING_BLANKS)

    def _lay_everyday(self, view: SeatView, random: Random) -> str:
        ability = self._ability
        tries = 1 if self._lay_from else ability.kindness  # each word of a person's own list gets its turn
        words = [
            self._everyday_word(view, random, ability.everyday_grade, ability.lengths) for _ in range(tries)
        ]
        pick = min if ability.sly else max
        word = pick(words, key=lambda word: commonness_of_letters(word, self._vocabulary))
        return self._add_blanks(word, view.public.rules, random, ability.blanks)

    def _add_blanks(self, word: str, rules: Rules, random: Random, most: int) -> str:
        return with_random_blanks(word, rules, random, most)

    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        for owner, rack in open_racks:
            if _showing(view.public.racks[owner][rack]) >= self._ability.must_see:
                belief = self._belief(self._clues(view, owner, rack), view.public.rules, self._ability.knows)
                if belief.best_guess and belief.certainty >= self._ability.must_be_sure:
                    return Interrupt(view.hand.player, owner, belief.best_guess, rack)
        return self._ask(view) if asking else None

    def _ask(self, view: SeatView) -> Ask:
        odds = self._odds(view)
        return self._dice("ask", view.public.number).choices(list(odds), list(odds.values()))[0]

    def _odds(self, view: SeatView) -> dict[Ask, float]:
        """Of its asking each question, by opponent and then in the alphabet's order."""
        me, questions, weights = view.hand.player, [], []
        for owner in view.public.askable(me):
            chances = np.zeros(len(self._vocabulary.alphabet.cards))
            for rack in racks_in_play(view, owner):
                chances += (1 - chances) * self._chances(self._clues(view, owner, rack), view.public.rules)
            questions += [Ask(me, owner, card) for card in self._vocabulary.alphabet.cards]
            weights.append(appeal(chances, view.public.rules))
        appeals = np.concatenate(weights)
        appeals /= appeals.max()
        odds = np.where(appeals >= _SENSIBLE, appeals**self._ability.care, 0)
        return dict(zip(questions, odds.tolist(), strict=True))

    def _chances(self, clues: Clues, rules: Rules) -> Floats:
        """Of a "yes", by card, as it sees them."""
        hidden, knows = len(clues.hidden), self._ability.knows
        # People recognise more words, once nearly spelled out, than come to their minds.
        recognises = max(knows, RECOGNISABLE)
        if hidden == 1:
            chances = self._belief(clues, rules, recognises).chances
            return np.where(chances >= _SENSIBLE_AT_LAST * chances.max(), chances, 0)
        if self._spells_a_word(clues.face, rules):
            return self._belief(clues, rules, recognises).chances
        if _showing(clues.face) < self._ability.must_see and len(clues.absent) < _STUCK:
            chances = hunches(clues, rules, self._vocabulary)
            if chances.any():
                return chances
        belief = self._belief(clues, rules, knows)
        if not belief.best_guess and hidden <= NEARLY_SPELLED:
            belief = self._belief(clues, rules, recognises)
        return belief.chances

    def _spells_a_word(self, face: str, rules: Rules) -> bool:
        letters = face.strip(HIDDEN + BLANK)
        return len(letters) >= rules.min_letters and letters in self._vocabulary

    def _belief(self, clues: Clues, rules: Rules, grade: int) -> Belief:
        return believe(sifter_for(self._vocabulary, rules, grade), clues)

    def _clues(self, view: SeatView, owner: int, rack: int) -> Clues:
        clues = clues_about(view, owner, rack)
        if not view.public.rules.show_misses:
            clues = replace(clues, absent=clues.absent - self._forgotten(view, owner))
        return clues

    def _forgotten(self, view: SeatView, owner: int) -> set[str]:
        """Each "no" fades after a time of its own, but one heard twice sticks."""
        questions = [event for event in view.history if isinstance(event, Asked)]
        refusals = [(when, q.card) for when, q in enumerate(questions) if q.target == owner and not q.yes]
        heard = Counter(card for _, card in refusals)
        return {
            card
            for when, card in refusals
            if heard[card] == 1
            and len(questions) - when > self._ability.memory * self._dice("memory", when).uniform(0.5, 1.5)
        }


def _showing(face: str) -> float:
    return 1 - face.count(HIDDEN) / len(face)
