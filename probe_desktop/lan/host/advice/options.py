"""What a game is played with, and what a seat may do now."""

from probe_desktop.game.cards import SLOT_VALUES, hidden_slots, value_of
from probe_desktop.game.prices import card_price
from probe_desktop.game.rules import INTERRUPT_BONUS
from probe_desktop.game.view import Hand, Phase, PublicView
from probe_desktop.lan.protocol.advice import Activity, Kit, Offer, Options, Stake
from probe_desktop.storage.header import Header
from probe_desktop.table.seat import Update
from probe_desktop.words.language import load_language


def kit_for(header: Header, player: int | None) -> Kit:
    cards = {
        name: Activity(card.effect.name.lower(), card.amount)
        for name, card in header.rules.activity_cards.items()
    }
    rules = header.rules if player is None else header.rules.for_player(player)
    junior = player is not None and rules.is_junior(player)
    return Kit(load_language(header.language).alphabet.letters, SLOT_VALUES, cards, rules, junior)


def options_in(update: Update, header: Header, *, hint_paid: bool) -> Options:
    if not update.hands:
        return Options()
    public, floor, hand = update.public, update.floor, update.hands[0]
    lay = public.racks_to_lay(hand.player) > 0
    if update.paused:
        return Options(lay=lay)
    asking = public.phase is Phase.ASK and public.waiting_for == hand.player and not floor
    naming = floor and floor.yours and not floor.held
    open_racks = update.open_racks(hand.player)
    return Options(
        lay=lay,
        ask=tuple(public.askable(hand.player)) if asking else (),
        expose=_offers(public, hand) if update.chooses_by_hand else (),
        buzz=bool(open_racks) and not floor,
        interrupt=tuple(_stake(public, hand.player, *place) for place in open_racks) if naming else (),
        hint=asking and (header.table.hints or hint_paid or any(left for _, left in update.hints_left or ())),
    )


def _offers(public: PublicView, hand: Hand) -> tuple[Offer, ...]:
    demand = public.demand

    def price(rack: int, slot: int) -> int:
        if demand is None or demand.scorer is None:
            return 0
        return sum(card_price(public.racks[hand.player][rack], slot, demand.multiplier).values())

    return tuple(Offer(rack, slot, price(rack, slot)) for rack, slot in hand.choices)


def _stake(public: PublicView, player: int, owner: int, rack: int) -> Stake:
    hidden = value_of(hidden_slots(public.racks[owner][rack]))
    return Stake(owner, rack, hidden + INTERRUPT_BONUS, public.rules.interrupt_penalty(player))
