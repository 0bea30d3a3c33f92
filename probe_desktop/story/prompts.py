"""What to do next, for someone at a keyboard."""

from probe_desktop.game.cards import BLANK
from probe_desktop.game.view import Demand, PublicView
from probe_desktop.phrases import Phrase, Text, joined
from probe_desktop.story.figures import quoted_card
from probe_desktop.story.offers import Offer, about_blank
from probe_desktop.table.seat import Update

TO_CHOOSE = Phrase("Turn up a marked card: click it, or use the arrows and Enter.")


def to_ask(public: PublicView, name: str, target: int, selected: str | None) -> Phrase:
    """`name` is the target's."""
    if selected and selected in public.misses[target]:
        return Phrase("That was refused before. Press Enter to ask {name} again anyway.", name=name)
    if selected:
        price = about_blank(public.rules.for_player(public.turn)) if selected == BLANK else ""
        return joined(
            Phrase("Press Enter to ask {name} for {card}.", name=name, card=quoted_card(selected)), price
        )
    if len(public.askable(public.turn)) > 1:
        return Phrase("Ask {name} for a letter, or pick another rack.", name=name)
    return Phrase("Ask {name} for a letter.", name=name)


def price_tag(offer: Offer) -> Phrase:
    return joined(offer.place, offer.price, between=": ")


def addressed(text: Text, name: str, *, shared: bool) -> Text:
    """A screen that several people use says whom it means."""
    return joined(name, text, between=": ") if shared else text


def behind_the_curtain(demand: Demand | None) -> Phrase:
    if demand is None:
        return Phrase("It is time to hide a word.")
    if demand.card is None:
        return Phrase("Any one of your cards must be turned up.")
    return Phrase("You hide {card}, and must turn one up.", card=quoted_card(demand.card))


def buzzing_at_the_curtain(update: Update) -> Text:
    if update.floor:
        return Phrase("You guess once this card is up.")
    return Phrase("Want to guess a word next? F2 buzzes now.") if update.may_interrupt else ""
