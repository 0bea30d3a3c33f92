from random import Random
from unittest.mock import ANY

import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.game.moves import Lay
from probe_desktop.game.rules import MAX_PLAYERS, Rules
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.household import person_id
from probe_desktop.storage.records import Record
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import Remove, Reopen, StandIn
from probe_desktop.table.evening import Evening
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.table.plan import Computer, Guest, Here, Open, Plan
from probe_desktop.table.seat import Shown, Update
from tests.clock import SteppedRuntime
from tests.table.sitting import play_out


@pytest.fixture
def evening():
    return Evening(Plan(), SteppedRuntime(), NO_PAUSES, Random(1))


def watch(evening):
    seat = evening.table.seat(())
    seat.listen(lambda notice: isinstance(notice, Update) and seat.send(Shown(notice.public.number)))


def test_a_command_replaces_the_plan_and_tells_the_listeners(evening):
    first, heard = evening.plan, []
    evening.listeners.append(lambda: heard.append(evening.plan))
    evening.seat(Here("Ann"))
    evening.change_plan(language="fr_FR", rules=Rules(min_letters=3), options=TableOptions())
    assert [(plan.seats[0], plan.language) for plan in heard] == [
        (Here("Ann", face=ANY), "en_US"),
        (Here("Ann", face=ANY), "fr_FR"),
    ]
    assert first.occupants == {}
    with pytest.raises(AttributeError):
        evening.plan.name = "Kitchen"


def test_seats_fill_in_order_under_names_of_their_own(evening):
    evening.seat(Here("Ann"))
    evening.seat(Computer("ann", "easy"))
    evening.arrive(Visitor("t", "ANN"))
    assert evening.plan.seats[:4] == (
        Here("Ann", face=ANY),
        Computer("ann 2", "easy"),
        Guest("ANN 3", "t", id=person_id("t"), face=ANY),
        Open(),
    )


def test_a_full_table_refuses_more_and_a_freed_seat_goes_to_whoever_waits(evening):
    for _ in range(MAX_PLAYERS):
        evening.seat(Here("Ann"))
    with pytest.raises(ProbeError, match="full"):
        evening.seat(Here("Ben"))
    evening.arrive(Visitor("w", "Watcher", wants_seat=False))
    evening.arrive(Visitor("t", "Cleo"))
    evening.obey(Remove(evening.plan.seats[1].name))
    assert (evening.plan.seats[1], [visitor.name for visitor in evening.who.spectators]) == (
        Guest("Cleo", "t", id=person_id("t"), face=ANY),
        ["Watcher"],
    )


def test_a_host_who_moves_to_a_phone_keeps_their_name(evening):
    evening.seat(Here("Mum"))
    evening.arrive(Visitor("phone", "Mum", sleeps=True))
    assert evening.plan.seats[1].name == "Mum 2"
    evening.obey(Remove(evening.plan.seats[0].name))
    assert evening.plan.occupants == {1: Guest("Mum", "phone", sleeps=True, id=person_id("phone"), face=ANY)}


def test_one_player_cannot_start(evening):
    evening.seat(Here("Ann"))
    with pytest.raises(ProbeError, match="two players"):
        evening.start()
    assert (evening.table, evening.plan.games) == (None, 0)


def test_a_guest_loses_their_seat_by_leaving_the_lobby_but_not_a_game(evening):
    evening.seat(Here("Ann"))
    evening.arrive(Visitor("t", "Ben"))
    evening.depart("t")
    assert evening.plan.seats[1] == Open()
    evening.arrive(Visitor("t", "Ben"))
    evening.start()
    evening.depart("t")
    assert (evening.plan.seats[1], evening.who.absent) == (
        Guest("Ben", "t", id=person_id("t"), face=ANY),
        [1],
    )
    evening.obey(StandIn(0))
    evening.obey(StandIn(1))
    play_out(evening)
    evening.obey(Reopen())
    assert (evening.plan.seats[1], evening.table) == (Open(), None)


def test_whole_games_follow_each_other_with_the_first_turn_passing_on(evening):
    for level in ("easy", "medium", "hard"):
        evening.seat(Computer(level, level))
    firsts = []
    for game in range(4):
        if game == 2:
            evening.obey(Reopen())
        evening.start()
        watch(evening)
        evening.runtime.run_for(3600)
        assert evening.table.over
        firsts.append(evening.who.in_play[0])
    assert firsts == [(firsts[0] + game) % 3 for game in range(4)]
    assert evening.plan.games == 4


def test_the_double_game_gives_way_to_a_third_player(evening):
    evening.change_plan(language="en_US", rules=Rules(racks_each=2), options=TableOptions())
    racks = []
    for name in "ABC":
        evening.seat(Here(name))
        racks.append(evening.plan.header().rules.racks_each)
    assert racks == [2, 2, 1]


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_computer_players_lay_no_word_again_until_the_list_is_used_up(evening, level):
    words = ["BADGER", "CAMEL", "DONKEY", "OTTER", "WHALE", "ZEBRA"]
    evening.seat(Computer("One", level))
    evening.seat(Computer("Two", level))
    evening.change_plan(
        language="en_US", rules=Rules(), options=TableOptions(words=" ".join(words), only_words=True)
    )
    laid = []
    for _ in range(6):
        evening.start()
        watch(evening)
        evening.runtime.run_for(3600)
        laid += [word.cards.strip(".") for racks in evening.table.record.game.public.words for word in racks]
    assert (sorted(laid[:6]), sorted(laid[6:])) == (words, words)


def resumed_without_tokens(names, *words):
    record = Record.new(Header(players=tuple(map(Player, names))))
    for player, word in enumerate(words):
        record.game.apply(Lay(player, word))
    evening = Evening(Plan.like(record.header, people_here=False), SteppedRuntime(), NO_PAUSES, Random(1))
    evening.resume(record, None)
    return evening


@pytest.mark.parametrize(
    ("names", "arrivals", "seats"),
    [
        (["Ann Lee", "Annlee"], ["Annlee", "Ann Lee"], [1, 0]),
        (["कमल", "केमल"], ["केमल"], [1]),
        (["Ann Lee", "Annlee"], ["Annlee", "Annlee"], [1, None]),
        (["Ann Lee", "Annlee"], ["ANN-LEE", "ANNLEE"], [None, None]),
        (["Ann", "Ann"], ["Ann"], [None]),
    ],
)
def test_a_name_that_is_like_anothers_does_not_win_their_word(names, arrivals, seats):
    evening = resumed_without_tokens(names, "ZEBRA", "BANANA")
    for token, name in enumerate(arrivals):
        evening.arrive(Visitor(str(token), name))
    assert [evening.plan.seat_of(str(token)) for token in range(len(arrivals))] == seats


def test_someone_named_in_the_record_never_takes_the_seat_of_one_who_has_yet_to_lay():
    evening = resumed_without_tokens(["Ann", "Ben"], "ZEBRA")
    for token, name in [("first", "Ann"), ("second", "Ann"), ("third", "Ben")]:
        evening.arrive(Visitor(token, name))
    assert [evening.plan.seat_of(token) for token in ("first", "second", "third")] == [0, None, 1]


def test_latecomers_are_seated_in_turn_for_the_next_game(evening):
    evening.seat(Here("Ann"))
    evening.arrive(Visitor("ben", "Ben"))
    evening.start()
    evening.arrive(Visitor("watcher", "Watcher", wants_seat=False))
    for name in "ABCDE":
        evening.arrive(Visitor(name, name))
    evening.start()
    assert set(evening.table.header.names) == {"Ann", "Ben", *"ABCD"}
