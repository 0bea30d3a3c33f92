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
            "makes the word look longer. Then press Enter."
        )
    if public.phase is Phase.OVER:
        return tr("That is the whole game: the highest score wins. F1 shows all the rules at any time.")
    if update.hands[0].choices:
        return tr(
            "More than one of your cards matches, so you choose which to turn up. Your opponent gets the "
            "points under it. Click a marked card, or press Enter."
        )
    if public.survivor == PUPIL:
        return tr(
            "Only your word is left. Your opponent gets two more turns, and then you get the points under "
            "every card that you still hide."
        )
    # A line lasts until the pupil acts on it, so that it can be read at any speed.
    if public.turn == TUTOR:
        return tr(
            "A “no” ends a turn. Now your opponent asks you, and gets points for each of your cards that "
            "turns up."
        )
    return _next_question(update, word)


def _next_question(update: Update, word: str) -> str:
    [face], misses = update.public.racks[TUTOR], update.public.misses[TUTOR]
    if set(face) == {HIDDEN}:
        card = tr("Every turn begins with an activity card. Some bring points, and some turn up a card.")
        return card + " " + tr("Ask for a letter: type it, or click its key. Try “{letter}”.", letter=word[0])
    if face.count(word[0]) < 2 <= word.count(word[0]):
        return tr(
            "A “yes” wins the points under the card, and you ask again. Only one card turns up each time, "
            "so the same letter may still be hiding. Try “{letter}”.",
            letter=word[0],
        )
    if not misses:
        return tr(
            "There was another! You go on until you hear “no”. Try “{letter}”, and see what happens.",
            letter="S",
        )
    if not face.startswith(BLANK):
        return tr(
            "You can ask for a blank card too, but then a “no” costs 50 points. This word hides one: "
            "click Blank, or type a dot and press Enter."
        )
    if update.may_interrupt:
        return tr(
            "Finding a word’s last card wins 50 extra points. Guessing the word while five or more cards "
            "are hidden wins 100! To do that, you buzz. Press F2, type {word}, and press Enter.",
            word=word,
        )
    if update.public.interruptible(PUPIL):
        return tr(
            "You can buzz again after this turn. To end the turn, ask for a letter that is not "
            "there, such as “X” or “Z”."
        )
    return tr("Go on asking. The word is {word}, and its last card wins 50 extra points.", word=word)
