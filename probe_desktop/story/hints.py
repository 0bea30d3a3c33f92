"""The coach's advice, in words."""

from typing import TYPE_CHECKING

from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.phrases import Phrase, Text, joined
from probe_desktop.story.figures import dotted, quoted_card

if TYPE_CHECKING:
    from probe_desktop.computer.coach import Hint


def advice_of(hint: "Hint", names: list[str], *, junior: bool = False) -> Phrase:
    """A junior is spared the odds."""
    name, percent = names[hint.move.target], percent_of(hint.chance)
    if isinstance(hint.move, Interrupt):
        guess = Phrase("Buzz, and guess that {name} hides {word}.", name=name, word=dotted(hint.move.cards))
        return joined(
            guess, "" if junior else Phrase("The chance that it is right is {percent}%.", percent=percent)
        )
    if junior:
        return bare_advice(hint.move, names)
    if not hint.words:
        return joined(Phrase("The coach knows no word that fits."), bare_advice(hint.move, names))
    odds = Phrase("The chance of a “yes” is {percent}%.", percent=percent)
    return joined(bare_advice(hint.move, names), why_not_the_surer_card(hint) or odds)


def bare_advice(move: Ask, names: list[str]) -> Phrase:
    """For a shared screen, where the odds or a second letter would help the others to the word."""
    return Phrase("Try asking {name} for {card}.", name=names[move.target], card=quoted_card(move.card))


def percent_of(chance: float) -> int:
    """Only a certainty is 100."""
    return 100 if chance > 1 - 1e-6 else min(99, round(100 * chance))


def why_not_the_surer_card(hint: "Hint") -> Text:
    if not hint.surer:
        return ""
    return Phrase(
        "Save {card} for later: it is more likely, but you learn less.", card=quoted_card(hint.surer)
    )
