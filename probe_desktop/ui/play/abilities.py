"""What a play screen may do. Whoever seats it decides, so it never guesses at the kind of table."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Abilities:
    pause: bool  # stop the whole table while a menu is open
    rate_words: bool
    hints: bool
    continue_later: Callable[[], bool]  # from the home screen, after leaving
    end_early: bool = False
    ask_the_host: bool = False  # about a word that the dictionary lacks, as it knows more
    shared: bool = False  # others may look at this screen, even while the computer plays their seats
    open_seats: Callable[[], None] | None = None
    allow_word: Callable[[str], None] | None = (
        None  # tell the table of a new word in the household dictionary
    )
    open_chat: Callable[[], None] | None = None
