"""The few words that are called out over a rack while a move is shown."""

from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK
from probe_desktop.phrases import Phrase, Text, joined
from probe_desktop.storage.header import Header
from probe_desktop.story.activity import face_of
from probe_desktop.story.figures import dotted, quoted_card, signed
from probe_desktop.story.sentences import sentence_for


def call_for(event: ev.Asked | ev.Interrupted) -> Phrase:
    if isinstance(event, ev.Interrupted):
        return Phrase("Buzz! Is it {word}?", word=dotted(event.cards))
    return Phrase("Any blank?") if event.card == BLANK else Phrase("Any {letter}?", letter=event.card)


def said_aloud(event: ev.Event, header: Header) -> Text:
    """By a voice that a room hears. A question is said as it is put, and this follows."""
    match event:
        case ev.Asked():
            return Phrase("Yes!") if event.yes else Phrase("No.")
        case ev.Interrupted(right=False):
            return denial(event)
        case ev.TurnBegan() | ev.Passed():
            return sentence_for(event, header)
        case ev.Drew() if not (face := face_of(event.card, event.player, header)).plain:
            return face.title
    return ""


def while_calling(event: ev.Asked | ev.Interrupted, names: list[str]) -> Phrase:
    """It does not give the answer away."""
    name, owner = names[event.player], names[event.target]
    if isinstance(event, ev.Asked):
        return Phrase("{name} asks {owner} for {card}.", name=name, owner=owner, card=quoted_card(event.card))
    return Phrase(
        "{name} guesses that {owner} hides {word}.", name=name, owner=owner, word=dotted(event.cards)
    )


def denial(event: ev.Asked | ev.Interrupted | ev.NothingTurnedUp) -> Phrase:
    match event:
        case ev.Asked():
            return Phrase("No blank") if event.card == BLANK else Phrase("No {letter}", letter=event.card)
        case ev.Interrupted():
            return Phrase("Wrong!")
        case ev.NothingTurnedUp():
            return Phrase("No hidden blank") if event.blank_only else Phrase("No hidden card")


def reason_for_points(event: ev.Scored) -> Text:
    """Where the table does not show it."""
    return {
        ev.Source.MULTIPLIER: Phrase("multiplier"),
        ev.Source.LAST_CARD: Phrase("last card"),
        ev.Source.SURVIVAL: Phrase("kept hidden"),
    }.get(event.source, "")


def said_to_a_solver(event: ev.Event) -> Text:
    """A puzzle has no players to name."""
    match event:
        case ev.Asked(yes=False) | ev.Interrupted(right=False):
            return denial(event)
        case ev.Interrupted():
            return Phrase("Right!")
        case ev.TurnedUp(slots=[slot]):
            return Phrase("Yes! Slot {slot} holds {card}.", slot=slot, card=quoted_card(event.cards))
        case ev.Scored():
            return joined(
                Phrase("{points} points", points=signed(event.points)), reason_for_points(event), between=", "
            )
    return ""
