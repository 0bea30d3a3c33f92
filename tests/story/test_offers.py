"""Who is awaited, what is on offer and at what price."""

import pytest
from hypothesis import given, settings

from probe_desktop.game import events as ev
from probe_desktop.game.cards import Place
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, Expose, Interrupt
from probe_desktop.game.view import Phase
from probe_desktop.story.offers import about_buzz, offer_of, options_in, stake_of
from probe_desktop.story.situation import situation_in
from probe_desktop.table.plan import Plan
from probe_desktop.table.seat import BackOut, Buzz, Pause
from tests.support import ENGLISH, find, random_move, record_with, seeds, tables
from tests.table.sitting import Sitter, evening_of, resumed


def seen_by(player, record):
    return Sitter(evening_of(Plan.like(record.header), record).table, player).update


def test_the_owner_is_awaited_while_a_card_is_chosen():
    record = record_with("ZEBRA", "BANANA", activity_deck=False)
    record.game.apply(Ask(0, 1, "A"))
    situation = situation_in(seen_by(0, record), record.header)
    assert (str(situation.headline), situation.awaited) == ("Ben is turning up a card.", (1,))


def test_a_last_card_is_offered_with_its_bonus_and_says_who_gets_it():
    record = record_with("ZEBRA", "JINX.", activity_deck=False)
    find(record.game, 0, 1, "JINX")
    record.game.apply(Ask(0, 1, "."))
    [offer] = options_in(seen_by(1, record), record.header).expose
    assert (offer.points, str(offer.price)) == (60, "Ann gets 60 points. That includes 50 for the last card.")


@settings(max_examples=40)
@given(tables(), seeds)
def test_every_price_is_the_one_that_is_paid(table, random):
    game, names = Game(*table, ENGLISH.alphabet), list("ABCDEF")
    while game.public.phase is not Phase.OVER:
        before, move = game.public, random_move(game, random)
        paid = sum(
            e.points
            for e in game.apply(move)
            if isinstance(e, ev.Scored) and e.source is not ev.Source.SURVIVAL
        )
        if isinstance(move, Expose):
            assert paid == offer_of(Place(move.rack, move.slot), before, names).points
        elif isinstance(move, Interrupt):
            stake = stake_of(
                move.player, move.target, move.rack, before.racks[move.target][move.rack], game.rules
            )
            assert paid in (stake.wins, -stake.costs)


@pytest.mark.parametrize(
    ("word", "options", "request_", "told"),
    [
        ("BANANA", {}, None, "Know a whole word? Buzz to guess it."),
        ("JINX", {}, None, "You can buzz only while another word hides 5 cards or more."),
        ("BANANA", {"interrupt_own_turn": False}, None, "You cannot buzz in your own turn."),
        ("BANANA", {}, Pause(True), "You can buzz when play goes on."),
        ("BANANA", {}, Buzz(1), "Someone else buzzed first."),
    ],
)
def test_the_buzzer_says_what_it_is_for_or_why_it_is_grey(word, options, request_, told):
    evening = resumed("ZEBRA", word, **options)
    ann, ben = Sitter(evening.table, 0), Sitter(evening.table, 1)
    if request_:
        ben.send(request_)
    offered = options_in(ann.update, evening.table.header)
    assert (str(offered.about_buzz), offered.buzz) == (told, told.startswith("Know"))


def test_after_backing_out_the_buzzer_says_when_it_comes_back():
    ann = Sitter(resumed("ZEBRA", "BANANA").table, 0)
    for request in (Buzz(0), BackOut()):
        ann.send(request)
    assert str(about_buzz(ann.update)) == "You can buzz again next turn."
