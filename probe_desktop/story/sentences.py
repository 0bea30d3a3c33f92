"""One whole sentence for each thing that can happen in a game."""

from probe_desktop.game import events as ev
from probe_desktop.game.rules import LAST_ROUNDS
from probe_desktop.phrases import Phrase, all_of, joined
from probe_desktop.storage.header import Header
from probe_desktop.story.activity import face_of
from probe_desktop.story.figures import dotted, quoted_card
from probe_desktop.table.seat import Happening, Incident

_SCORINGS = {
    ev.Source.CARD: Phrase("{name} gets {points} {points:point|points} for that card."),
    ev.Source.MULTIPLIER: Phrase("The activity card gives {name} {points} more {points:point|points}."),
    ev.Source.LAST_CARD: Phrase(
        "That was the word’s last card, so {name} gets {points} more {points:point|points}."
    ),
    ev.Source.INTERRUPT: Phrase("{name} gets {points} {points:point|points} for that guess."),
    ev.Source.SURVIVAL: Phrase(
        "{name} gets {points} {points:point|points} for keeping cards hidden to the end."
    ),
    ev.Source.BLANK_PENALTY: Phrase(
        "Asking for a blank in vain costs {name} {points} {points:point|points}."
    ),
    ev.Source.WRONG_INTERRUPT: Phrase("That wrong guess costs {name} {points} {points:point|points}."),
}
_INCIDENTS: dict[str, Phrase] = {
    Happening.BACKED_OUT: Phrase("{name} buzzed, and then backed out. That costs nothing."),
    Happening.GUESS_TIMED_OUT: Phrase("{name} buzzed, but ran out of time. That costs nothing."),
    Happening.WORD_TIMED_OUT: Phrase("The table could not wait, so the game picked a word for {name}."),
    Happening.DRAFT_LAID: Phrase("The table could not wait, so the word that {name} had typed was hidden."),
    Happening.CHOICE_TIMED_OUT: Phrase("{name} ran out of time, so the game picked the card."),
    Happening.MOVED_FOR: Phrase("The computer makes this move for {name}."),
}


def sentence_for(event: ev.Event, header: Header) -> Phrase:
    names = header.names
    match event:
        case ev.Laid():
            return Phrase(
                "{name} hid a word under {count} {count:card|cards}.",
                name=names[event.player],
                count=event.size,
            )
        case ev.TurnBegan(extra=True):
            return Phrase("{name} takes the extra turn.", name=names[event.player])
        case ev.TurnBegan():
            return Phrase("It is {name}’s turn.", name=names[event.player])
        case ev.Drew():
            title = face_of(event.card, event.player, header).title
            return Phrase("{name} drew “{card}”.", name=names[event.player], card=title)
        case ev.NothingTurnedUp(blank_only=True):
            return Phrase("{name} hides no blank, so nothing is turned up.", name=names[event.owner])
        case ev.NothingTurnedUp():
            return Phrase("{name} hides no card, so nothing is turned up.", name=names[event.owner])
        case ev.Asked():
            name, owner, card = names[event.player], names[event.target], quoted_card(event.card)
            question = Phrase("{name} asked {owner} for {card}.", name=name, owner=owner, card=card)
            return joined(question, Phrase("Yes!") if event.yes else Phrase("No."))
        case ev.Passed():
            return Phrase("{name} ran out of time, so the turn is over.", name=names[event.player])
        case ev.Interrupted():
            name, owner, word = names[event.player], names[event.target], dotted(event.cards)
            guess = Phrase(
                "{name} buzzed, and guessed that {owner} hides {word}.", name=name, owner=owner, word=word
            )
            return joined(guess, Phrase("Right!") if event.right else Phrase("Wrong!"))
        case ev.TurnedUp(slots=[slot]):
            card = quoted_card(event.cards)
            return Phrase(
                "{name} turned up {card} in slot {slot}.", name=names[event.owner], card=card, slot=slot
            )
        case ev.TurnedUp():
            return Phrase(
                "{name} turned up all {count} hidden cards.", name=names[event.owner], count=len(event.slots)
            )
        case ev.Scored():
            return Phrase(_scoring(event).template, name=names[event.player], points=abs(event.points))
        case ev.LastRoundsBegan():
            only = Phrase("Only {name} still hides cards.", name=names[event.survivor])
            return joined(only, Phrase("Everyone else gets {count} last turns.", count=LAST_ROUNDS))
        case ev.EndedEarly():
            return Phrase("The table agreed to end the game here.")
        case ev.Ended():
            return joined(Phrase("The game is over."), who_won([names[winner] for winner in event.winners]))


def sentence_about(incident: Incident, header: Header) -> Phrase | None:
    """None for a buzz that nobody owned up to, and for what only a later release knows."""
    if incident.kind == Happening.END_REFUSED:
        return Phrase("Not everyone agreed to end, so the game goes on.")
    if incident.player is None or incident.kind not in _INCIDENTS:
        return None
    return Phrase(_INCIDENTS[incident.kind].template, name=header.names[incident.player])


def who_won(names: list[str]) -> Phrase:
    if names[1:]:
        return Phrase("{names} share the win!", names=all_of(names))
    return Phrase("{name} wins!", name=names[0])


def _scoring(event: ev.Scored) -> Phrase:
    if event.source in _SCORINGS:
        return _SCORINGS[event.source]
    if event.points > 0:
        return Phrase("{name} gets {points} {points:point|points}.")
    return Phrase("{name} loses {points} {points:point|points}.")
