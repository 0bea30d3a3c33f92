"""Which matching card helps the others least."""

from probe_desktop.computer.appraisal import worth_after_yes, worth_now
from probe_desktop.computer.belief import believe
from probe_desktop.computer.clues import clues_about
from probe_desktop.computer.layouts import sifter_for
from probe_desktop.computer.prospects import Prospects
from probe_desktop.game.cards import Place
from probe_desktop.game.view import SeatView
from probe_desktop.words.vocabulary import Vocabulary


def least_helpful_card(view: SeatView, vocabulary: Vocabulary) -> Place:
    """By its points and what it tells. The yardstick `sharp` relies on it, so a change voids its figures."""
    public, me = view.public, view.hand.player
    assert public.demand is not None
    sifter, multiplier = sifter_for(vocabulary, public.rules), public.demand.multiplier
    prospects = Prospects.of(public.turn, public)
    harm = {}
    for rack in sorted({place.rack for place in view.hand.choices}):
        belief = believe(sifter, clues_about(view, me, rack))
        worths = worth_after_yes(belief, prospects, multiplier) - worth_now(belief, prospects)
        codes = vocabulary.encode(view.hand.racks[rack])
        for column, position in enumerate(belief.clues.hidden):
            harm[Place(rack, position + 1)] = worths[codes[position], column]
    return min(view.hand.choices, key=harm.__getitem__)
