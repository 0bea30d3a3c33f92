"""What the lesson says next. It reads the table, so it copes with a pupil who tries something else."""

from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.view import Phase
from probe_desktop.table.seat import Update
from probe_desktop.ui.kit.text import tr

PUPIL, TUTOR = 0, 1


def advice(update: Update, word: str) -> str:
    """`word` is the tutor's, which lies behind one blank."""
    public = update.public
    if public.phase is Phase.LAY:
        return tr(
            "Think of a word and type it. Put a dot before or after it: that adds a blank card, which "
            "disguises its length. Then press Enter."
        )
    if public.phase is Phase.OVER:
        return tr("That is the whole game: the highest score wins. F1 shows all the rules at any time.")
    if update.hands[0].choices:
        return tr(
            "More than one of your cards matches, so you choose which to turn up. The asker scores its "
            "slot. Click a marked card, or press Enter."
        )
    if public.survivor == PUPIL:
        return tr(
            "Only your word is left. Your opponent gets two more turns, and then you score every card "
            "that you still hide."
        )
    # A line lasts until the pupil acts on it, so that it can be read at any speed.
    if public.turn == TUTOR:
        return tr(
            "A “no” ends a turn. Now your opponent asks you, and scores any card of yours that turns up."
        )
    return _next_question(update, word)


def _next_question(update: Update, word: str) -> str:
    [face], misses = update.public.racks[TUTOR], update.public.misses[TUTOR]
    if set(face) == {HIDDEN}:
        card = tr("Every turn begins with an activity card. Some bring points, and some turn up a card.")
        return card + " " + tr("Ask for a letter: type it, or click its key. Try {letter}.", letter=word[0])
    if face.count(word[0]) < 2 <= word.count(word[0]):
        return tr(
            "A “yes” scores the number under the card, and you ask again. It turns up only one copy of a "
            "letter, so there may be more. Try {letter}.",
            letter=word[0],
        )
    if not misses:
        return tr("There was another! You go on until you hear “no”. Try {letter}, to see that.", letter="S")
    if not face.startswith(BLANK):
        return tr(
            "Blanks can be asked for too, but a wrong one costs 50. This word hides one: click Blank, "
            "or type a dot and press Enter."
        )
    if update.may_interrupt:
        return tr(
            "Whoever finds a rack’s last card wins a bonus of 50. But if you know a word while it still "
            "hides five cards, interrupt for 100. Press F2, type {word}, and press Enter.",
            word=word,
        )
    if update.public.interruptible(PUPIL):
        return tr("You can interrupt again after this turn. End it with a “no”: try X or Z.")
    return tr("Go on asking. The word is {word}, and its last card brings a bonus of 50.", word=word)
