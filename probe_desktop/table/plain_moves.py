"""Legal moves that take no thought: for a person out of time, and for a computer player with a bug."""

from random import Random

from probe_desktop.computer.choosing import choose_card
from probe_desktop.game.moves import Ask, Expose, Lay
from probe_desktop.game.view import Hand, Phase, PublicView
from probe_desktop.words.referee import Referee


def plain_move(public: PublicView, hand: Hand, referee: Referee, random: Random) -> Lay | Ask | Expose | None:
    """None if no move is awaited from this hand. Finding a word to lay is slow."""
    me = hand.player
    if public.racks_to_lay(me):
        return Lay(me, referee.suggest_rack(random))
    if hand.choices:
        place = choose_card(hand.choices, random)
        return Expose(me, place.slot, place.rack)
    if public.phase is Phase.ASK and public.turn == me:
        target = random.choice(public.askable(me))
        cards = [card for card in referee.language.alphabet.cards if card not in public.misses[target]]
        return Ask(me, target, random.choice(cards))
    return None
