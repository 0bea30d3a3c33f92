"""How hard the daily racks are: for par, and for plain models of people."""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from statistics import mean, median

from probe_desktop.computer.belief import believe
from probe_desktop.computer.layouts import sifter_for
from probe_desktop.game.cards import BLANK, HIDDEN, hidden_slots
from probe_desktop.puzzle import daily
from probe_desktop.puzzle.attempt import Attempt, PuzzleView
from probe_desktop.puzzle.par import best_move
from probe_desktop.words.language import Language, language_codes, load_language
from probe_desktop.words.vocabulary import EVERYDAY, load_vocabulary

_RECOGNISED = 0.6  # of the cards, face up
_SURE = 0.5


def by_frequency(language: Language, view: PuzzleView) -> str:
    """A blank, then letters by how common they are, with no eye for words."""
    counts = Counter("".join(daily.daily_words(language)[:500]) + language.alphabet.letters)
    face, open_letters = view.clues.face, [card for card in counts if card not in view.clues.absent]
    if BLANK not in face:
        return BLANK
    return max(open_letters, key=lambda card: counts[card] / 3 ** face.count(card))


def with_an_eye(language: Language, view: PuzzleView) -> str:
    """The same, until enough shows to think of an everyday word that fits."""
    face = view.clues.face
    if face.count(HIDDEN) <= len(face) * (1 - _RECOGNISED):
        belief = believe(sifter_for(load_vocabulary(language), daily.RULES, EVERYDAY), view.clues)
        if guess := belief.best_guess:
            return guess if view.may_name and belief.certainty > _SURE else guess[hidden_slots(face)[0] - 1]
    return by_frequency(language, view)


def report(name: str, player: Callable[[PuzzleView], str], language: Language, days: range) -> None:
    ends, began = [], time.process_time()
    for day in days:
        cards = daily.rack_of(daily.FIRST_DAY + timedelta(day), language)
        attempt = Attempt(daily.puzzle_of(cards, language))
        while not attempt.view.over:
            attempt.play(player(attempt.view))
        ends.append(attempt.view)
    print(
        f"{language.code} {name:<10} solves {mean(end.solved for end in ends):4.0%}, "
        f"names {mean(end.solved and end.tries[-1].is_name for end in ends):4.0%}, "
        f"scores {mean(end.score for end in ends):5.1f}, misses {mean(end.misses for end in ends):.1f}, "
        f"moves {median(len(end.tries) for end in ends):.0f}, "
        f"{(time.process_time() - began) / len(ends) * 1000:.0f} ms a rack"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racks", type=int, default=300)
    parser.add_argument("--language", choices=language_codes())
    arguments = parser.parse_args()
    for language in map(load_language, [arguments.language] if arguments.language else language_codes()):
        report("frequency", partial(by_frequency, language), language, range(arguments.racks))
        report("eye", partial(with_an_eye, language), language, range(arguments.racks))
        report("Par", best_move, language, range(arguments.racks))


if __name__ == "__main__":
    main()
