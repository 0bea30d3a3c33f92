"""Why a request had no effect."""

from probe_desktop.phrases import Phrase, one_line
from probe_desktop.table.seat import Message, Refused

# These come of a second tap, or of one that a move overtook, and the table already shows why.
OVERTAKEN = ("stale", "illegal", "no_floor", "no_advice", "no_game", "nothing_to_interrupt")

_REASONS = {
    "floor_taken": Phrase("Someone else buzzed first."),
    "stale": Phrase("The game has moved on."),
    "paused": Phrase("The game is paused."),
    "not_a_word": Phrase("The host’s dictionary does not have that word."),
    "illegal": Phrase("The rules do not allow that move now."),
    "barred": Phrase("Wait for the next turn to try that rack again."),
    "no_floor": Phrase("Buzz before you guess a word."),
    "nothing_to_interrupt": Phrase("There is no word that you may guess now."),
    "other_seat": Phrase("That move is not yours to make."),
    "host_only": Phrase("Only the host can do that."),
    "proposed": Phrase("Wait for the next turn to propose that again."),
    "no_game": Phrase("The game has not begun."),
    "too_fast": Phrase("That was too fast. Try again."),
    "word_list": Phrase("This table’s word list does not suit that."),
    "no_hints": Phrase("You have no hint left."),
    "no_advice": Phrase("That advice is not on offer now."),
    **dict.fromkeys(("malformed", "hello"), Phrase("The host did not understand that.")),
}


class WhyNot(Message, frozen=True):
    """Follows a refusal that a player should read."""

    text: Phrase


def why_refused(refused: Refused) -> Phrase:
    return _REASONS.get(refused.code) or Phrase(
        "The host says: {reason}", reason=one_line(refused.reason)[:80]
    )
