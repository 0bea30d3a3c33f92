"""Who is awaited, and for what. It reads the same whether one card matched or several."""

from msgspec import Struct

from probe_desktop.game.view import Demand, Phase, PublicView
from probe_desktop.phrases import Phrase, Text, all_of, joined
from probe_desktop.storage.header import Header
from probe_desktop.story.activity import face_of
from probe_desktop.story.figures import quoted_card
from probe_desktop.table.seat import Update


class Situation(Struct, frozen=True):
    headline: Text
    awaited: tuple[int, ...] = ()
    duty: Text = ""  # for the plate of each who is awaited
    detail: Text = ""


def situation_in(update: Update, header: Header) -> Situation:
    public, floor, names = update.public, update.floor, header.names
    mine = tuple(hand.player for hand in update.hands)
    if public.phase is Phase.OVER:
        return Situation(Phrase("The game is over."))
    if update.away:
        missing = all_of([names[player] for player in update.away])
        return Situation(
            Phrase("Nobody is in the seat of {names}, so the game waits.", names=missing),
            update.away,
            Phrase("Away"),
        )
    if update.paused:
        return Situation(Phrase("The game is paused."))
    if laying := tuple(player for player in public.players if public.racks_to_lay(player)):
        who = all_of([names[player] for player in laying])
        return Situation(
            Phrase("Waiting for {names} to hide a word.", names=who), laying, Phrase("Hiding a word")
        )
    if demand := public.demand:
        headline = Phrase("{name} is turning up a card.", name=names[demand.owner])
        return Situation(headline, (demand.owner,), Phrase("Turning up a card"), _who_scores(demand, names))
    if floor and floor.player is None:
        return Situation(Phrase("Someone has buzzed."))
    if floor and floor.player is not None:
        headline = Phrase("{name} buzzed, and is guessing a word.", name=names[floor.player])
        return Situation(headline, (floor.player,), Phrase("Guessing a word"))
    duty = Phrase("Your turn") if mine == (public.turn,) else Phrase("Asking")
    return Situation(whose_turn(public.turn, names, mine), (public.turn,), duty)


def whose_turn(player: int, names: list[str], mine: tuple[int, ...]) -> Phrase:
    return Phrase("Your turn") if mine == (player,) else Phrase("It is {name}’s turn.", name=names[player])


def stakes_in(public: PublicView) -> Phrase:
    """What is unusual about this turn."""
    times = max(public.multiplier, public.demand.multiplier if public.demand else 1)
    notes: list[Text] = [Phrase("This question counts {count} times.", count=times)] if times > 1 else []
    if public.survivor is not None and public.phase is not Phase.OVER:
        left = len(public.last_turns)
        after = Phrase("{count} more {count:turn follows|turns follow} this one.", count=left)
        notes.append(after if left else Phrase("This is the last turn."))
    return joined(*notes)


def why_a_card_is_due(public: PublicView, header: Header) -> Text:
    """For its owner."""
    demand, name = public.demand, header.names[public.turn]
    if demand and demand.card and demand.scorer is not None:
        return Phrase("{name} asks you for {card}.", name=name, card=quoted_card(demand.card))
    return face_of(public.card, public.turn, header).text if demand and public.card else ""


def _who_scores(demand: Demand, names: list[str]) -> Phrase:
    if demand.scorer is None:
        return Phrase("Nobody gets points for it.")
    return Phrase("{name} gets the points for it.", name=names[demand.scorer])
