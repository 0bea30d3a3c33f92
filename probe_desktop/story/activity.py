"""What each activity card says."""

from msgspec import Struct

from probe_desktop.game.activity import Effect
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header
from probe_desktop.story.figures import signed


class ActivityFace(Struct, frozen=True):
    symbol: str
    title: Phrase
    text: Phrase
    harmful: bool = False
    plain: bool = False  # it changes nothing, so nobody need stop to read it


def face_of(drawn: str, drawer: int, header: Header) -> ActivityFace:
    card, names = header.rules.activity_cards[drawn], header.names
    name, count = names[drawer], abs(card.amount)
    match card.effect:
        case Effect.NONE:
            text = Phrase("{name} asks for a letter or a blank.", name=name)
            return ActivityFace("?", Phrase("Normal turn"), text, plain=True)
        case Effect.EXTRA_TURN:
            return ActivityFace(
                "↻", Phrase("Extra turn"), Phrase("{name} gets another turn after this one.", name=name)
            )
        case Effect.NEIGHBOUR_EXPOSES:
            owner = names[(drawer + card.amount) % len(names)]
            text = Phrase("{owner} must turn up a card, and {name} gets its points.", owner=owner, name=name)
            if card.amount > 0:
                return ActivityFace("←", Phrase("Card from the left"), text)
            return ActivityFace("→", Phrase("Card from the right"), text)
        case Effect.OWN_BLANK:
            text = Phrase("If {name} hides a blank, it must be turned up.", name=name)
            return ActivityFace("●", Phrase("Show a blank"), text, harmful=True)
        case Effect.MULTIPLY:
            text = Phrase(
                "If {name} hears “yes” at the first try, that card counts {count} times.",
                name=name,
                count=count,
            )
            return ActivityFace(f"×{count}", Phrase("Times {count}", count=count), text)
        case Effect.ADD if card.amount > 0:
            text = Phrase("{name} gets {points} {points:point|points}.", name=name, points=count)
            return ActivityFace(signed(card.amount), Phrase("Bonus"), text)
        case Effect.ADD:
            text = Phrase("{name} loses {points} {points:point|points}.", name=name, points=count)
            return ActivityFace(signed(card.amount), Phrase("Bad luck"), text, harmful=True)


def cards_left(count: int) -> Phrase:
    return Phrase("{count} activity {count:card is|cards are} left", count=count)
