"""A table with no host at its screen, and the clocks that keep any evening moving."""

import pytest

from probe_desktop.game.moves import Ask, Lay
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import TableOptions
from probe_desktop.story.evening import evening_story
from probe_desktop.story.seats import Onlooker
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import (
    AddComputer,
    EndMatch,
    Hold,
    Nudge,
    Ready,
    Remove,
    Reopen,
    SetJunior,
    SetRules,
    Start,
)
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.plan import Here, Plan
from probe_desktop.table.room import room_of
from probe_desktop.table.seat import Vote
from tests.support import record_with
from tests.table.sitting import Sitter, evening_of


def phone(name):
    return Visitor(name, name, sleeps=True)


def table_of(*visitors, **plan):
    evening = evening_of(Plan(rules=Rules(activity_deck=False), **plan))
    for visitor in visitors:
        evening.arrive(visitor)
    evening.runtime.run_for(0)
    return evening


def finish(evening):
    """The game on the table, at once."""
    everyone = Sitter(evening.table, *evening.table.record.game.public.players)
    for player in everyone.seat.players:
        everyone.play(Lay(player, "ZEBRA"))
        evening.runtime.run_for(0)
    everyone.send(Vote(True, overrule=True))
    evening.runtime.run_for(0)
    assert everyone.update.public.winners


def offered(evening, visitor):
    story = evening_story(Onlooker(room_of(evening, visitor.token_hash)))
    return [str(action.text) for action in (story.onward, *story.others) if action]


def test_the_first_phone_leads_and_can_do_what_a_host_can():
    ann, ben = phone("Ann"), phone("Ben")
    evening = table_of(Visitor("desk", "Desk"), ann, ben)
    assert (offered(evening, ann), offered(evening, ben)) == (["Start", "+ Computer", "Rules…"], [])
    with pytest.raises(Refusal, match="host_only"):
        evening.obey(Start(), ben)
    for command in (
        SetRules(preset="family", language="fr_FR", rounds=3),
        AddComputer("hard"),
        SetJunior(2, True),
        Remove("Desk"),
        Start(),
    ):
        evening.obey(command, ann)
    header = evening.table.header
    assert (header.language, header.rules.min_letters, header.match.rounds) == ("fr_FR", 3, 3)
    assert (sorted(header.names), [header.names[p] for p in header.rules.juniors]) == (
        ["Ann", "Ben", "Computer"],
        ["Ben"],
    )


def test_no_phone_leads_where_a_host_sits():
    evening = table_of(ann := phone("Ann"))
    evening.seat(Here("Mum"))
    with pytest.raises(Refusal, match="host_only"):
        evening.obey(Start(), ann)


@pytest.mark.parametrize(("for_good", "seconds", "lead"), [(True, 0, 1), (False, 59, 0), (False, 61, 1)])
def test_the_lead_passes_on_when_it_leaves_or_sleeps_for_long(for_good, seconds, lead):
    evening = table_of(phone("Ann"), phone("Ben"))
    evening.depart("Ann", for_good=for_good)
    evening.runtime.run_for(seconds)
    evening.arrive(phone("Ann"))
    assert evening.who.lead == lead


def test_a_leads_pause_outlasts_its_phones_sleep():
    evening = table_of(ann := phone("Ann"), phone("Ben"), full_at=2)
    screen = Sitter(evening.table)
    evening.obey(Hold(True), ann)
    evening.depart("Ann")
    evening.arrive(ann)
    assert screen.update.paused
    evening.obey(Hold(False), ann)
    assert not screen.update.paused


def test_the_next_game_starts_when_each_person_is_ready_and_waits_for_no_program():
    evening = table_of(
        ann := phone("Ann"), ben := phone("Ben"), Visitor("bot", "Bot", is_asked=False), full_at=3
    )
    finish(evening)
    evening.obey(Ready(True), ben)
    evening.runtime.run_for(3600)
    assert (evening.plan.games, offered(evening, ben)) == (1, ["You are ready", "Not ready yet"])
    evening.obey(Ready(True), ann)
    evening.runtime.run_for(0)
    assert (evening.plan.games, evening.ready) == (2, frozenset())


@pytest.mark.parametrize("host", [False, True])
@pytest.mark.parametrize(("one_is_ready", "seconds"), [(True, 60), (False, 180)])
def test_the_next_round_starts_after_a_countdown_that_everyone_sees(host, one_is_ready, seconds):
    evening = table_of(ann := phone("Ann"), phone("Ben"), rounds=2)
    if host:
        evening.seat(Here("Mum"))
    evening.start()
    finish(evening)
    if one_is_ready:
        evening.obey(Ready(True), ann)
    evening.runtime.run_for(seconds - 1)
    assert (room_of(evening).starts_in, evening.plan.games) == (1, 1)
    evening.runtime.run_for(1)
    assert evening.table.header.match.round == 2


def test_a_lead_ends_the_match():
    evening = table_of(ann := phone("Ann"), phone("Ben"), full_at=2, rounds=5)
    finish(evening)
    assert offered(evening, ann) == ["Ready for round 2", "Change seats or rules", "End the match"]
    evening.obey(EndMatch(), ann)
    evening.runtime.run_for(3600)
    assert (evening.plan.games, set(room_of(evening).champions)) == (1, {"Ann", "Ben"})


def test_a_match_that_all_but_one_have_left_ends_by_itself():
    evening = table_of(Visitor("Ann", "Ann"), phone("Ben"), full_at=2, rounds=5)
    finish(evening)
    evening.depart("Ben", for_good=True)
    evening.runtime.run_for(181)
    assert room_of(evening).champions


def test_no_rematch_is_offered_where_none_can_happen():
    evening = table_of(ann := Visitor("Ann", "Ann"), Visitor("Ben", "Ben"), full_at=2)
    finish(evening)
    assert offered(evening, ann) == []


def test_a_served_table_grows_for_latecomers_and_drops_a_leaver_who_may_come_back():
    evening = table_of(phone("Ann"), phone("Ben"), full_at=2, rounds=3)
    evening.arrive(phone("Cleo"))
    finish(evening)
    evening.depart("Ben", for_good=True)
    evening.runtime.run_for(180)
    assert sorted(evening.table.header.names) == ["Ann", "Cleo"]
    evening.arrive(phone("Ben"))
    finish(evening)
    evening.runtime.run_for(180)
    assert sorted(evening.table.header.names) == ["Ann", "Ben", "Cleo"]
    assert {total.name: total.wins for total in evening.table.header.match.totals} == {
        "Ann": 2,
        "Ben": 1,
        "Cleo": 1,
    }


@pytest.mark.parametrize("host", [False, True])
def test_the_others_may_have_the_computer_move_for_a_silent_player(host):
    record = record_with("ZEBRA", "BANANA", activity_deck=False)
    evening = evening_of(Plan.like(record.header, people_here=False), record)
    evening.arrive(Visitor("Ann", "Ann"))
    ben = None if host else Visitor("Ben", "Ben")
    evening.give_seat(1, Here("Ben")) if host else evening.arrive(ben)
    screen = Sitter(evening.table, 0, 1)
    for seconds, moves in ((59, 2), (2, 3)):
        evening.runtime.run_for(seconds)
        evening.obey(Nudge(0), ben)
        evening.runtime.run_for(0)
        assert screen.update.public.number == moves
    assert isinstance(record.game.moves[2], Ask)


@pytest.mark.parametrize("change", [SetRules(preset="classic"), SetRules(language="fr_FR")])
def test_a_lead_cannot_choose_rules_under_which_the_list_is_no_use(change):
    ann, options = phone("Ann"), TableOptions(words="CAT DOG", only_words=True)
    evening = table_of(ann, options=options, full_at=3)
    evening.obey(SetRules(preset="family"), ann)
    with pytest.raises(Refusal, match="word_list"):
        evening.obey(change, ann)


def test_a_match_can_be_ended_from_the_lobby_between_its_rounds():
    ann, ben = phone("Ann"), phone("Ben")
    evening = table_of(ann, ben, rounds=3, full_at=2)
    finish(evening)
    evening.obey(Reopen(), ann)
    evening.depart("Ben", for_good=True)
    assert "End the match" in offered(evening, ann)
    evening.obey(EndMatch(), ann)
    assert set(room_of(evening).champions) == {"Ann", "Ben"}


def test_a_seat_that_the_computer_plays_is_never_overdue():
    ann = phone("Ann")
    evening = table_of(ann, phone("Ben"), phone("Cleo"), full_at=3)
    evening.obey(Remove("Cleo"), ann)
    evening.runtime.run_for(61)
    assert (room_of(evening).seats[2].stand_in, room_of(evening).seats[2].overdue) == (True, False)


def test_the_computer_lays_a_short_word_for_a_junior_who_is_away():
    for seed in range(5):
        evening = evening_of(Plan(full_at=2), seed=seed)
        evening.arrive(ann := phone("Ann"))
        evening.arrive(phone("Kid"))
        evening.obey(SetJunior(1, True), ann)
        evening.depart("Kid")
        evening.runtime.run_for(70)
        [word] = evening.table.record.game.hand(evening.table.header.names.index("Kid")).racks
        assert len(word.strip(".")) <= 5
