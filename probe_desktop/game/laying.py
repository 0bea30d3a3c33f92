"""Which cards may be laid in a rack. Whether they spell a word is for `words` to say."""

from collections import Counter

from probe_desktop.game.cards import BLANK, RACK_SIZE, Alphabet
from probe_desktop.game.rules import Rules
from probe_desktop.phrases import Phrase

_TOO_MANY_COPIES = {
    2: Phrase("A deck has only two {letter} cards."),
    3: Phrase("A deck has only three {letter} cards."),
    4: Phrase("A deck has only four {letter} cards."),
    5: Phrase("A deck has only five {letter} cards."),
}


def word_problem(word: str, rules: Rules, alphabet: Alphabet) -> Phrase | None:
    """Why these letters, without blanks, may not be laid."""
    for letter in word:
        if letter not in alphabet.letters:
            return Phrase("There is no card for “{letter}”.", letter=letter)
    if len(word) < rules.min_letters:
        return Phrase("A word needs at least {count} letters.", count=rules.min_letters)
    if len(word) > RACK_SIZE:
        return Phrase("A rack holds only {count} cards.", count=RACK_SIZE)
    if rules.letter_limits and alphabet.deck:
        for letter, needed in Counter(word).items():
            if needed > (copies := alphabet.deck[letter]):
                return Phrase(_TOO_MANY_COPIES[copies].template, letter=letter)
    return None


def rack_problem(cards: str, rules: Rules, alphabet: Alphabet) -> Phrase | None:
    """Why this word with its blanks may not be laid."""
    word = cards.strip(BLANK)
    if BLANK in word:
        return Phrase("Blanks go before or after the word, never inside it.")
    if problem := word_problem(word, rules, alphabet):
        return problem
    if len(cards) - len(word) > rules.max_blanks:
        return Phrase("Too many blanks: this game allows {count}.", count=rules.max_blanks)
    if len(cards) > RACK_SIZE:
        return Phrase("A rack holds only {count} cards.", count=RACK_SIZE)
    return None


def room_for_blanks(word: str, rules: Rules) -> int:
    return max(0, min(rules.max_blanks, RACK_SIZE - len(word)))


def names_rack(guess: str, cards: str, rules: Rules) -> bool:
    """Whether an interrupt with `guess` is right about a rack of `cards`."""
    if rules.interrupt_names_blanks:
        return guess == cards
    return guess.replace(BLANK, "") == cards.strip(BLANK)


def with_blanks(word: str, before: int, after: int) -> str:
    return BLANK * before + word + BLANK * after


def placements(word: str, size: int) -> list[str]:
    """Every rack of this size that holds the word, from the fewest blanks before it."""
    blanks = size - len(word)
    return [with_blanks(word, before, blanks - before) for before in range(blanks + 1)]
