"""What a player may do now, its exact price, and why the buzzer is not on offer."""

from msgspec import Struct

from probe_desktop.game.cards import Place
from probe_desktop.game.events import Source
from probe_desktop.game.prices import card_price, interrupt_prize
from probe_desktop.game.rules import INTERRUPT_MIN_HIDDEN, Rules
from probe_desktop.game.view import Phase, PublicView
from probe_desktop.phrases import Phrase, Text, joined
from probe_desktop.storage.header import Header
from probe_desktop.table.seat import Message, Update


class Offer(Struct, frozen=True):
    """A card that may be turned up, and what that gives away."""

    rack: int
    slot: int
    points: int
    place: Phrase
    price: Phrase


class Stake(Struct, frozen=True):
    """A rack that may be guessed."""

    owner: int
    rack: int
    wins: int
    costs: int
    price: Phrase


class Options(Message, frozen=True, kw_only=True):
    """For a seat with one player."""

    lay: bool = False
    ask: tuple[int, ...] = ()  # whom
    expose: tuple[Offer, ...] = ()
    buzz: bool = False
    interrupt: tuple[Stake, ...] = ()
    hint: bool = False
    about_buzz: Text = ""
    about_blank: Text = ""


def options_in(update: Update, header: Header, *, hint_paid: bool = False) -> Options:
    if not update.hands:
        return Options()
    public, floor, hand, live = update.public, update.floor, update.hands[0], not update.paused
    asking = live and public.phase is Phase.ASK and public.waiting_for == hand.player and not floor
    guessing = live and floor and floor.yours and not floor.held
    choices = hand.choices if live and update.chooses_by_hand else ()
    racks = update.open_racks(hand.player) if guessing else []
    return Options(
        lay=public.racks_to_lay(hand.player) > 0,
        ask=tuple(public.askable(hand.player)) if asking else (),
        expose=tuple(offer_of(place, public, header.names) for place in choices),
        buzz=may_buzz(update),
        interrupt=tuple(
            stake_of(hand.player, *place, public.racks[place[0]][place[1]], public.rules) for place in racks
        ),
        hint=asking and (header.table.hints or hint_paid or any(left for _, left in update.hints_left or ())),
        about_buzz=about_buzz(update) if public.rules.interrupts else "",
        about_blank=about_blank(public.rules.for_player(hand.player)),
    )


def offer_of(place: Place, public: PublicView, names: list[str]) -> Offer:
    demand, (rack, slot) = public.demand, place
    assert demand is not None
    where = Phrase("Slot {slot}", slot=slot)
    if public.rules.racks_each > 1:
        where = Phrase("Rack {rack}, slot {slot}", rack=rack + 1, slot=slot)
    if demand.scorer is None:
        return Offer(rack, slot, 0, where, Phrase("Nobody gets points for it."))
    parts = card_price(public.racks[demand.owner][rack], slot, demand.multiplier)
    points, bonus = sum(parts.values()), parts[Source.LAST_CARD]
    price = Phrase("{name} gets {points} {points:point|points}.", name=names[demand.scorer], points=points)
    last = Phrase("That includes {points} for the last card.", points=bonus) if bonus else ""
    return Offer(rack, slot, points, where, joined(price, last))


def stake_of(player: int, owner: int, rack: int, face: str, rules: Rules) -> Stake:
    wins, costs = interrupt_prize(face), rules.interrupt_penalty(player)
    right = Phrase("A right guess wins {points} points.", points=wins)
    wrong = Phrase("A wrong one costs {points}, and backing out is free.", points=costs)
    return Stake(
        owner, rack, wins, costs, joined(right, wrong if costs else Phrase("A wrong one costs nothing."))
    )


def may_buzz(update: Update) -> bool:
    return bool(update.may_interrupt) and not (update.floor or update.paused)


def about_buzz(update: Update) -> Phrase:
    """What it is for, or why it cannot be used."""
    public, floor = update.public, update.floor
    mine = [hand.player for hand in update.hands]
    if update.paused:
        return Phrase("You can buzz when play goes on.")
    if floor:
        return (
            Phrase("You guess once this card is up.") if floor.yours else Phrase("Someone else buzzed first.")
        )
    if update.may_interrupt:
        return Phrase("Know a whole word? Buzz to guess it.")
    if public.phase is Phase.LAY:
        return Phrase("You can buzz once all words are hidden.")
    if any(map(public.interruptible, mine)):
        return Phrase("You can buzz again next turn.")
    if mine == [public.turn] and not public.rules.interrupt_own_turn:
        return Phrase("You cannot buzz in your own turn.")
    return Phrase(
        "You can buzz only while another word hides {count} cards or more.", count=INTERRUPT_MIN_HIDDEN
    )


def about_blank(rules: Rules) -> Phrase:
    if not (points := rules.blank_penalty):
        return Phrase("If there is no blank, that costs you nothing.")
    return Phrase("If there is no blank, that costs you {points} {points:point|points}.", points=points)
