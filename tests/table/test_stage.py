"""A host's screen at which nobody plays: it opens the evening, and tells everything first."""

import pytest

from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import TableOptions
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import Hold, Start
from probe_desktop.table.local_seat import Refusal, SeatKind
from probe_desktop.table.plan import Here, Plan
from probe_desktop.table.room import room_of
from probe_desktop.table.seat import Buzz, Shown, Update
from tests.table.sitting import Sitter, computers, evening_of, resumed

MUM, DAD = Visitor("mum", "Mum", sleeps=True), Visitor("dad", "Dad", sleeps=True)


def phone_at(table, *players):
    phone = Sitter(table, *players, kind=SeatKind.GUEST)
    phone.seat.after_the_stage = True
    return phone


def show_all(screen):
    screen.send(Shown(screen.update.public.number))


def staged(*racks, **options):
    evening = resumed(*racks, **options)
    stage = Sitter(evening.table, watching=False)
    show_all(stage)
    return evening, stage, *(phone_at(evening.table, player) for player in range(len(racks)))


def test_no_phone_hears_a_word_before_the_stage_has_shown_it():
    evening, stage, ann, _, cleo = staged("ZEBRA", "BANANA", "JINX")
    ann.send(Buzz(0))
    ann.play(Interrupt(0, 1, "BANANA"))
    evening.runtime.run_for(10)
    assert ["BANANA" in repr(screen.notices) for screen in (stage, ann, cleo)] == [True, False, False]
    show_all(stage)
    assert cleo.update.public == stage.update.public


def test_a_host_who_plays_holds_nothing_back():
    table = resumed("ZEBRA", "BANANA").table
    host, phone = Sitter(table, 0, watching=False), phone_at(table, 1)
    host.play(Ask(0, 1, "Q"))
    assert phone.update.public.misses[1] == "Q"


def test_phones_are_told_when_the_stage_goes():
    _, stage, ann, ben = staged("ZEBRA", "BANANA")
    ann.play(Ask(0, 1, "Q"))
    assert ben.update.public.misses[1] == ""
    stage.seat.leave()
    assert ben.update.public.misses[1] == "Q"


@pytest.mark.parametrize("by_hand", [False, True])
def test_what_the_asker_hears_and_when_is_the_same_for_one_match_or_several(by_hand):
    def heard(word):
        evening, stage, ann, _ = staged("ZEBRA", word, table=TableOptions(owner_chooses=by_hand))
        ann.play(Ask(0, 1, "B"))
        timeline = []
        for tick in range(40):
            evening.runtime.run_for(0.05)
            if tick % 10 == 9:
                show_all(stage)
            timeline.append([type(notice) for notice in ann.notices])
        return timeline, [notice.public.phase for notice in ann.notices if isinstance(notice, Update)]

    assert heard("BASKET") == heard("BUBBLE")
    assert len(heard("BASKET")[1]) > 1


def test_the_room_has_no_totals_or_champion_until_the_stage_has_told_the_end():
    evening = computers(2, rounds=2)
    for last in (False, True):
        evening.start()
        stage = Sitter(evening.table, watching=False)
        while not evening.table.over:
            show_all(stage)
            evening.runtime.run_for(5)
        room = room_of(evening)
        assert room.in_suspense and not (room.over or room.match or room.champions or room.may_start)
        show_all(stage)
        room = room_of(evening)
        assert room.over and room.match.totals and bool(room.champions) == last


@pytest.fixture
def lobby():
    evening = evening_of(Plan(rules=Rules(activity_deck=False)))
    evening.has_screen, evening.leave_the_lobby = True, evening.introduce
    for visitor in (MUM, DAD):
        evening.arrive(visitor)
    return evening


def test_the_opening_comes_before_the_first_game_only_and_is_over_in_30_seconds(lobby):
    lobby.obey(Start(), MUM)
    lobby.runtime.run_for(5)
    assert room_of(lobby).opening and not lobby.table
    lobby.runtime.run_for(25)
    assert lobby.table and not room_of(lobby).opening
    lobby.rounds.clear()
    lobby.obey(Start(), MUM)
    assert lobby.table and not lobby.opening


def test_start_pressed_twice_while_a_list_loads_begins_no_game_behind_the_opening(lobby):
    lobby.introduce()
    lobby.introduce()
    assert lobby.opening and not lobby.table


def test_only_the_lead_skips_the_opening(lobby):
    lobby.obey(Start(), MUM)
    with pytest.raises(Refusal):
        lobby.obey(Start(), DAD)
    lobby.obey(Start(), MUM)
    table = lobby.table
    lobby.runtime.run_for(30)
    assert table and lobby.table is table and lobby.plan.games == 1


def test_an_opening_that_too_few_sit_through_leads_back_to_the_lobby(lobby):
    lobby.obey(Start(), MUM)
    lobby.depart(DAD.token_hash, for_good=True)
    lobby.runtime.run_for(30)
    assert not (lobby.table or lobby.opening)


def test_there_is_no_opening_where_someone_plays_at_the_screen(lobby):
    lobby.seat(Here("Ann"))
    lobby.obey(Start())
    assert lobby.table


def test_only_the_lead_pauses_but_any_player_plays_on(lobby):
    lobby.start()
    with pytest.raises(Refusal):
        lobby.obey(Hold(True), DAD)
    lobby.obey(Hold(True), MUM)
    assert lobby.held
    lobby.obey(Hold(False), DAD)
    assert not lobby.held
