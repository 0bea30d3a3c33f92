from random import Random

import pytest

from probe_desktop.lan.protocol.codec import encode
from probe_desktop.storage.race_record import read_race
from probe_desktop.storage.saves import SaveFile
from probe_desktop.story.evening import evening_story
from probe_desktop.story.seats import Onlooker
from probe_desktop.table import commands as cmd
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.room import room_of
from tests.race.racing import Classroom


def headline(room):
    return str(evening_story(Onlooker(room_of(room.evening), hosting=True)).race.headline)


def test_a_beat_closes_when_everyone_present_has_picked_or_its_time_is_up():
    room = Classroom("Ann", "Ben", "Cleo").start()
    room.evening.depart("Cleo")
    room.pick("Ann", "T")
    assert room.view().beat == 0
    room.pick("Ben", "Z")
    assert (room.view().beat, room.view().rack, room.view().struck) == (1, "T??T??", "Z")
    room.wait(12)
    assert room.view().beat == 1
    room.wait(1)
    assert room.view().beat == 2


def test_a_quick_room_waits_until_the_stage_has_shown_the_last_beat():
    room = Classroom("Ann").start()
    room.pick("Ann", "T")
    room.pick("Ann", "U")
    assert room.view().beat == 1
    room.wait(2.5)
    assert room.view().beat == 2


def test_a_late_pick_is_dropped_and_a_late_spelling_counts():
    room = Classroom("Ann", "Ben").start()
    room.wait(10)
    with pytest.raises(Refusal):
        room.send("Ann", cmd.Pick("T", 1, 0))
    room.spell("Ann", "TURTLE")
    assert room.view("Ann").you.earned == 60 + 90


def test_the_host_pauses_adds_time_skips_and_ends():
    room = Classroom("Ann", words=["TURTLE", "HORSE", "ZEBRA"]).start()
    room.evening.obey(cmd.Hold(True))
    room.wait(100)
    with pytest.raises(Refusal):
        room.pick("Ann", "T")
    room.evening.obey(cmd.Hold(False))
    room.evening.obey(cmd.MoreTime())
    room.wait(19)
    assert room.view().beat == 0
    room.evening.obey(cmd.SkipWord(1))
    room.wait(9)
    assert (room.view().stretch, room.view().word) == ("word", 2)
    room.evening.obey(cmd.EndMatch())
    assert room.view().stretch == "over"


def test_no_racer_leads_unless_the_host_says_so():
    room = Classroom("Ann", "Ben")
    for command in (cmd.Start(), cmd.Shut(True), cmd.ChangeRacer(0, leads=True), cmd.DealTeams(True)):
        with pytest.raises(Refusal):
            room.send("Ann", command)
    room.evening.obey(cmd.ChangeRacer(0, leads=True))
    room.send("Ann", cmd.Start())
    room.wait(6)
    assert room.view().stretch == "word"


def test_a_latecomer_races_at_once_and_a_sleeper_keeps_their_score_from_a_namesake():
    room = Classroom("Ann", "Ben").start()
    room.spell("Ann", "TURTLE")
    room.evening.depart("Ann")
    room.evening.arrive(Visitor("another", "Ann", id="another"))
    room.pick("another", "E")
    room.arrive("Ann")
    racers = [room.view(token).you.racer for token in ("Ann", "another")]
    assert [(racer.name, racer.points) for racer in racers] == [("Ann", 160), ("Ann 2", 0)]


def test_a_page_that_reloads_does_not_lose_the_word_and_one_that_has_gone_is_not_waited_for():
    room = Classroom("Ann", "Ben").start()
    room.spell("Ann", "TURTLE")
    room.evening.depart("Ben")
    room.wait(2)
    room.arrive("Ben")
    room.wait(2)
    assert (room.view().stretch, room.view().beat) == ("word", 0)
    room.evening.depart("Ben")
    room.wait(3)
    assert room.view().stretch == "revealed"


def test_the_clock_stands_while_nobody_is_there():
    room = Classroom("Ann").start()
    room.evening.depart("Ann")
    room.wait(600)
    assert (room.view().stretch, room.view().beat) == ("word", 0)


def test_the_door_knows_racers_and_refuses_the_removed_the_shut_out_and_the_61st():
    room = Classroom(*map(str, range(60))).start()
    assert len({(one.racer.face, one.racer.name) for one in room.view().everyone}) == 60
    assert room.evening.door_for(Visitor("new", "New")) == "race_full"
    assert not room.evening.door_for(Visitor("new", "New", wants_seat=False))
    room.spell("1", "TURTLE")
    room.evening.obey(cmd.ChangeRacer(1, removed=True))
    room.evening.obey(cmd.Shut(True))
    assert [room.evening.door_for(Visitor(token, "X")) for token in ("0", "1", "new")] == [
        "",
        "removed",
        "shut",
    ]
    room.evening.obey(cmd.EndMatch())
    assert "1" not in [racer.name for racer in room.view().top]


def test_animal_names_hide_typed_ones_from_every_screen_and_the_report_keeps_them():
    room = Classroom(*(f"Pupil {number}" for number in range(35)), animal_names=True).start()
    assert "Pupil" not in encode(room_of(room.evening)) + encode(room_of(room.evening, "Pupil 3"))
    assert len({one.racer.name for one in room.view().everyone}) == 35
    assert room.meet.course.record.entrants[3].name == "Pupil 3"


def test_teams_are_dealt_evenly_can_be_changed_and_score_their_mean():
    room = Classroom("Ann", "Ben", "Cleo", "Dan")
    room.evening.obey(cmd.DealTeams(True))
    assert room.meet.roster.teams == {0: 2, 1: 2}
    for racer, team in enumerate([0, 0, 0, 1]):
        room.evening.obey(cmd.ChangeRacer(racer, team=team))
    room.start().spell("Ann", "TURTLE")
    room.arrive("Late")
    room.evening.obey(cmd.EndMatch())
    assert room.meet.roster.teams == {0: 3, 1: 2}
    assert [(team.team, team.points) for team in room.view().teams] == [(0, 53), (1, 0)]
    assert headline(room) == "Red team wins!"


def test_whoever_comes_after_the_end_changes_no_result():
    room = Classroom("Ann", "Ben")
    room.evening.obey(cmd.DealTeams(True))
    room.start().pick("Ben", "T")
    room.spell("Ann", "TURTLE")
    room.evening.obey(cmd.EndMatch())
    result = room.view().top, room.view().teams
    for name in ("Late", "Later"):
        room.arrive(name)
    assert (room.view().top, room.view().teams) == result


@pytest.mark.parametrize(
    ("winners", "told"), [("AB", "A and B share the win!"), ("ABCDEFG", "7 racers share the win!")]
)
def test_equal_totals_share_the_win_even_beyond_the_top_five(winners, told):
    room = Classroom(*"ABCDEFGH").start()
    for name in winners:
        room.spell(name, "TURTLE")
    room.evening.obey(cmd.EndMatch())
    assert headline(room) == told


def test_a_name_put_right_at_the_podium_is_kept_for_the_report(tmp_path):
    saver = SaveFile(tmp_path / "race.probe", tmp_path / "history")
    room = Classroom("xXx", saver=saver).start()
    room.evening.obey(cmd.EndMatch())
    room.evening.obey(cmd.ChangeRacer(0, name="Ann"))
    room.evening.close()
    assert [read_race(path).entrants[0].name for path in tmp_path.rglob("*.probe")] == ["Ann"]


def test_the_hardest_words_keep_their_list_and_lose_blanks_that_cannot_be_picked():
    earlier = Classroom("Ann", words=["TURTLE", "HORSE", "ZEBRA"], blanks=True).start()
    earlier.wait(1000)
    assert any("." in word.cards for word in earlier.meet.course.record.header.words)
    room = Classroom("Ann", words=())
    room.meet.race_the_hardest(earlier.meet.course.record)
    header = room.meet.course.record.header
    assert {word.cards for word in header.words} == {"TURTLE", "HORSE", "ZEBRA"}
    assert header.options.word_list == "ours"


def test_whoever_is_last_is_never_shown():
    room = Classroom("Ann", "Ben", "Cleo").start()
    room.pick("Ben", "T")
    room.spell("Ann", "TURTLE")
    room.pick("Cleo", "Z")
    room.evening.obey(cmd.SkipWord(1))
    assert [racer.name for racer in room.view("Cleo").top] == ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("after", "shown"), [(0, [True] * 3), (2, [False, False, True]), (None, [False] * 3)]
)
def test_the_clue_shows_when_the_host_chose_and_a_junior_has_it_with_the_picture(after, shown):
    room = Classroom("Ann", "Kid", words=["FOX"], clue_after=after)
    room.evening.obey(cmd.ChangeRacer(1, junior=True))
    room.start()
    for expected in shown:
        assert (bool(room.view("Ann").clue), room.view("Ann").picture) == (expected, "")
        assert (room.view("Kid").clue, room.view("Kid").picture) == ("the list’s own clue", "🦊")
        room.wait(12.5)


def test_everyday_words_have_clues_and_computers_race_them_better_up_the_ladder():
    room = Classroom(words=(), count=12)
    for level in ("rung1", "rung10"):
        room.evening.obey(cmd.AddComputer(level))
    room.start().wait(3000)
    record = room.meet.course.record
    assert record.over and len({word.cards for word in record.header.words if word.clue}) == 12
    assert 0 < record.race.scores[0] < record.race.scores[1]


def test_every_move_is_saved_before_it_is_shown_and_a_killed_host_resumes_the_word(tmp_path):
    saver = SaveFile(path := tmp_path / "race.probe")
    room, seen = Classroom("Ann", "Ben", words=["TURTLE", "HORSE"], saver=saver).start(), []

    def check(*_):
        seen.append(read_race(path).lines == room.meet.course.record.lines)

    room.evening.listeners.append(check)
    room.evening.racer_listeners.append(check)
    room.pick("Ann", "E")
    room.pick("Ben", "R")
    room.spell("Ann", "WRONG")
    room.pick("Ann", "Q")
    saver.close()
    again = Classroom()
    again.meet.resume(read_race(path), None)
    again.arrive("Ann")
    again.wait(5)
    again.arrive("Ben")
    assert seen == [True] * 4
    assert [again.view(name).you for name in ("Ann", "Ben")] == [
        room.view(name).you for name in ("Ann", "Ben")
    ]
    assert (again.view().rack, again.view().beat, again.view().words) == (room.view().rack, 1, 2)


def everything_told(word, seed, others):
    """To Ann and to a watcher, in a race in which Ben makes the moves that `others` gives."""
    room, random, told = Classroom("Ann", "Ben", "Cleo", words=[word], clue_after=0), Random(seed), []
    room.arrive("Watcher", wants_seat=False)

    def tell(token=None):
        for name in ("Ann", "Watcher") if token is None else {token} & {"Ann"}:
            seen = room_of(room.evening, name)
            told.append(encode(seen) + encode(evening_story(Onlooker(seen))))

    room.evening.listeners.append(tell)
    room.evening.racer_listeners.append(tell)
    room.start()
    for beat, card in enumerate(random.sample("AEZQ", 4)):
        room.pick("Ann", card)
        others(room, beat)
        room.evening.depart("Watcher")
        room.arrive("Watcher", wants_seat=False)
        room.wait(room.meet.course.seconds_left)
    before_the_reveal = told.copy()
    room.evening.obey(cmd.SkipWord(1))
    return before_the_reveal, told[-1]


@pytest.mark.parametrize("seed", range(8))
def test_twin_races_look_the_same_until_the_reveal(seed):
    """The twins differ in every card that stays hidden, and in what Ben spells and whether he is right."""

    def ben(*spellings):
        def move(room, beat):
            if beat < len(spellings):
                room.spell("Ben", spellings[beat])

        return move

    first, first_end = everything_told("GARDEN", seed, ben("HARDEN", "GARDEN"))
    second, second_end = everything_told("BASKET", seed, ben("CASKET", "JACKET", "PACKET"))
    assert first == second and len(first) > 20
    assert first_end != second_end


def test_a_pick_is_told_to_nobody_else_while_its_beat_is_open():
    seen = []
    for card in "TZ":
        room = Classroom("Ann", "Ben").start()
        room.pick("Ben", card)
        room.arrive("Late")
        seen.append([encode(room_of(room.evening, name)) for name in ("Ann", "Late", "", "Ben")])
    assert [one == other for one, other in zip(*seen, strict=True)] == [True, True, True, False]


def test_teams_and_names_outlast_a_turn_to_probe_and_back():
    room = Classroom("Ann", "Ben")
    room.evening.obey(cmd.ChangeRacer(1, name="Benjamin", team=1))
    options, before = room.evening.plan.race, room.view().everyone
    room.evening.change_plan(race=None)
    room.evening.change_plan(race=options)
    assert room.view().everyone == before
