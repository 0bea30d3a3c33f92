from random import Random

import pytest

from probe_desktop.game.moves import Ask, Expose, Interrupt, Lay, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record, read_record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.table import computer_seat
from probe_desktop.table.evening import Evening
from probe_desktop.table.first_turn import draw_first_player, starting_after
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Plan
from probe_desktop.table.presence import Turnout
from probe_desktop.table.seat import BackOut, Buzz, Pause, Play, SaveFailed, Shown, Update
from probe_desktop.table.table import Table
from tests.clock import SteppedRuntime
from tests.support import find, record_with
from tests.table.sitting import Sitter


@pytest.fixture
def clock():
    return SteppedRuntime()


@pytest.fixture
def table_for(clock):
    def table_for(record, save_file=None):
        evening = Evening(Plan.like(record.header), clock, Pace(), Random(1))
        evening.resume(record, save_file)
        return evening.table

    return table_for


@pytest.fixture
def three(table_for):
    table = table_for(record_with("ZEBRAS", "BANANA", "LEVEL", activity_deck=False))
    return [Sitter(table, player) for player in range(3)]


def test_a_stale_repeated_or_foreign_move_has_no_effect(three):
    ann, ben, _ = three
    question = Play(Ask(0, 1, "A"), ann.update.public.number)
    ann.send(question)
    ben.play(Expose(1, 2))
    ann.send(question)
    ben.play(Ask(0, 1, "N"))
    assert (ann.refusal, ben.refusal, ann.update.public.number) == ("stale", "other_seat", 5)


def test_players_lay_side_by_side(table_for, clock):
    table = table_for(Record.new(Header(players=(Player("a"), Player("b")))))
    for player in (0, 1):
        Sitter(table, player).send(Play(Lay(player, "ZEBRA"), 0))
    clock.run_for(0)
    assert table.record.game.public.phase is Phase.DRAW


def test_of_two_buzzes_one_gets_the_floor_and_play_waits(three):
    ann, ben, cleo = three
    ben.send(Buzz(1))
    cleo.send(Buzz(2))
    ann.play(Ask(0, 1, "A"))
    assert (ben.update.floor.yours, cleo.refusal, ann.refusal) == (True, "floor_taken", "floor_taken")


def test_the_floor_is_lost_after_30_seconds_for_free_until_the_next_turn(three, clock):
    ann, ben, _ = three
    ben.send(Buzz(1))
    clock.run_for(29.9)
    assert ben.update.floor
    clock.run_for(0.2)
    ben.send(Buzz(1))
    assert (ben.update.floor, ben.refusal, ben.update.public.scores) == (
        None,
        "nothing_to_interrupt",
        (0, 0, 0),
    )
    ann.play(Ask(0, 1, "Q"))
    assert ben.update.may_interrupt


def test_an_old_buzzer_does_not_end_a_later_one(three, clock):
    _, ben, cleo = three
    ben.send(Buzz(1))
    clock.run_for(20)
    ben.send(BackOut())
    cleo.send(Buzz(2))
    clock.run_for(20)
    assert cleo.update.floor.yours


def test_a_wrong_guess_bars_only_that_rack(three):
    _, ben, _ = three
    ben.send(Buzz(1))
    ben.play(Interrupt(1, 0, "COBRAS"))
    assert ben.update.may_interrupt == ((1, 2, 0),)
    ben.send(Buzz(1))
    ben.play(Interrupt(1, 0, "ZEBRAS"))
    assert ben.refusal == "barred"


def test_a_buzz_while_a_card_is_chosen_is_held(three, clock):
    ann, ben, cleo = three
    ann.play(Ask(0, 1, "A"))
    cleo.send(Buzz(2))
    clock.run_for(60)
    assert cleo.update.floor.held
    ben.play(Expose(1, 2))
    assert (cleo.update.floor.held, cleo.update.floor.seconds_left) == (False, 30)


def test_a_pause_stops_the_buzzer(three, clock):
    _, ben, _ = three
    ben.send(Buzz(1))
    clock.run_for(10)
    ben.send(Pause(True))
    clock.run_for(100)
    ben.send(Pause(False))
    assert ben.update.floor.seconds_left == 20


@pytest.mark.parametrize("word", ["BANANA", "COBRAS"])
def test_the_game_chooses_after_the_same_delay_however_many_cards_match(table_for, clock, word):
    both = Sitter(table_for(record_with("ZEBRA", word, activity_deck=False)), 0, 1)
    both.play(Ask(0, 1, "A"))
    clock.run_for(Pace().expose - 0.01)
    assert both.update.public.phase is Phase.EXPOSE
    clock.run_for(0.02)
    assert both.update.public.phase is Phase.ASK


def test_an_owner_who_chooses_is_waited_for_even_with_one_match(table_for, clock):
    record = record_with("ZEBRA", "COBRA", activity_deck=False, table=TableOptions(owner_chooses=True))
    both = Sitter(table_for(record), 0, 1)
    both.play(Ask(0, 1, "A"))
    clock.run_for(600)
    assert (both.update.public.phase, clock.timers) == (Phase.EXPOSE, [])


def test_a_computer_waits_for_the_animation_and_then_pauses(table_for, clock):
    ben = Sitter(
        table_for(record_with("ZEBRA", "BANANA", computers=[0], activity_deck=False)), 1, watching=False
    )
    clock.run_for(60)
    ben.send(Shown(2))
    clock.run_for(Pace().first_question - 0.01)
    assert ben.update.public.number == 2
    clock.run_for(0.02)
    assert ben.update.public.number == 3


def test_a_computer_pauses_a_second_after_a_yes(table_for, clock):
    record = record_with("ZEBRA", "BANANA", computers=[0], activity_deck=False)
    find(record.game, 0, 1, "B")
    ben = Sitter(table_for(record), 1)
    clock.run_for(0.9)
    assert ben.update.public.number == 4
    clock.run_for(0.2)
    assert ben.update.public.number == 5


def test_a_computer_interrupts_only_after_people_have_had_three_seconds(table_for, clock):
    record = record_with("JINX", "ACKNOWLEDGES", "LEVEL", computers=[2], activity_deck=False)
    find(record.game, 0, 1, "AKWGS")
    people = Sitter(table_for(record), 0, 1)
    clock.run_for(2.9)
    assert people.update.public.scores[2] == 0
    clock.run_for(0.2)
    assert record.game.moves[-1] == Interrupt(2, 1, "ACKNOWLEDGES")


@pytest.mark.parametrize(("level", "recalls"), [("expert", 1), ("rung10", 1), ("rung9", 0), ("hard", 0)])
def test_only_the_strongest_computer_recalls_past_games(clock, level, recalls):
    record, asked = Record.new(Header(players=(Player("Ann"), Player("Computer", level)))), []
    evening = Evening(
        Plan.like(record.header), clock, Pace(), Random(1), recall=lambda h: asked.append(h) or h.habits
    )
    evening.resume(record, None)
    clock.run_for(60)
    assert (len(record.game.moves), len(asked)) == (1, recalls)


class Broken:
    def decide(self, view, open_racks):
        raise RuntimeError("a bug")


class Lawless:
    def decide(self, view, open_racks):
        return Ask(view.hand.player, view.hand.player, "E")


@pytest.mark.parametrize("faulty", [Broken, Lawless])
def test_a_faulty_computer_player_does_not_freeze_the_game(table_for, clock, monkeypatch, caplog, faulty):
    monkeypatch.setattr(computer_seat, "create_player", lambda *_, **__: faulty())
    watcher = Sitter(table_for(record_with("ZEBRA", "BANANA", computers=[0, 1])))
    clock.run_for(3600)
    assert watcher.update.public.phase is Phase.OVER
    assert "A computer player" in caplog.text


def test_a_move_is_saved_before_it_is_shown(table_for, tmp_path):
    table = table_for(
        record_with("ZEBRA", "BANANA", activity_deck=False), save_file := SaveFile(tmp_path / "g.probe")
    )
    ann, on_disk = Sitter(table, 0), []

    def look(notice):
        if isinstance(notice, Update):
            on_disk.append(len(read_record(tmp_path / "g.probe").game.moves))

    table.seat(()).listen(look)
    ann.play(Ask(0, 1, "Q"))
    save_file.close()
    assert on_disk == [2, 3]


def test_a_folder_that_cannot_be_written_warns_once_and_play_goes_on(table_for, tmp_path):
    (tmp_path / "games").write_text("a file is in the way")
    path = tmp_path / "games" / "g.probe"
    table = table_for(record_with("ZEBRA", "BANANA", activity_deck=False), save_file := SaveFile(path))
    both = Sitter(table, 0, 1)
    both.play(Ask(0, 1, "Q"))
    (tmp_path / "games").unlink()
    (tmp_path / "games").mkdir()
    both.play(Ask(1, 0, "Q"))
    save_file.close()
    assert sum(isinstance(notice, SaveFailed) for notice in both.notices) == 1
    assert len(read_record(path).game.moves) == 4


def test_the_first_player_is_drawn_by_lot_and_rotates():
    header = Header(players=(Player("a"), Player("b"), Player("c")))
    assert {draw_first_player(header, Random(seed)).players[0].name for seed in range(20)} == set("abc")
    assert [(player.name, player.badge) for player in starting_after(header, 0).players] == [
        ("b", 1),
        ("c", 2),
        ("a", 0),
    ]


def timed(*racks, **options):
    return record_with(
        *racks, activity_deck=False, table=TableOptions(turn_seconds=30, owner_chooses=True), **options
    )


def test_the_timer_passes_a_question_at_no_cost_and_starts_afresh_at_each_move(table_for, clock):
    record = timed("ZEBRA", "BANANA")
    both = Sitter(table_for(record), 0, 1)
    clock.run_for(20)
    both.play(Ask(0, 1, "Q"))
    clock.run_for(29)
    assert both.update.public.turn == 1
    clock.run_for(2)
    assert (record.game.moves[-1], both.update.public.scores) == (Pass(1), (0, 0))


def test_the_timer_lays_a_word_and_chooses_a_card(table_for, clock):
    header = Header(
        players=(Player("a"), Player("b")),
        rules=Rules(activity_deck=False),
        table=timed("JINX", "JINX").header.table,
    )
    both = Sitter(table_for(Record.new(header)), 0, 1)
    both.play(Lay(1, "BANANA"))
    clock.run_for(91)
    assert header.referee().judge(both.update.hands[0].racks[0]).ok
    both.play(Ask(0, 1, "B"))
    clock.run_for(31)
    assert both.update.public.racks[1] == ("B?????",)


def test_the_timer_stops_for_the_buzzer_and_for_an_absence(table_for, clock):
    table = Table(timed("ZEBRA", "BANANA"), clock, None, Pace(), Random(1))
    both = Sitter(table, 0, 1)
    clock.run_for(10)
    both.send(Buzz(1))
    clock.run_for(30)
    table.take_in(Turnout(away=(1,)))
    clock.run_for(500)
    table.take_in(Turnout())
    assert (both.update.public.number, both.update.seconds_left) == (2, 20)


def test_three_rounds_of_time_outs_pause_the_table(table_for, clock):
    both = Sitter(table_for(timed("ZEBRA", "BANANA")), 0, 1)
    clock.run_for(3600)
    assert (both.update.idle, both.update.paused, both.update.public.number) == (True, True, 2 + 6)
    both.send(Pause(False))
    assert not both.update.paused


@pytest.mark.parametrize(
    ("insist", "lay", "refusal", "laid"),
    [
        (False, Lay(0, "ZEBAR"), "not_a_word", ()),
        (False, Lay(0, "ZEBAR", insisted=True), "not_a_word", ()),
        (True, Lay(0, "ZEBAR"), "not_a_word", ()),
        (True, Lay(0, "ZEBAR.", insisted=True), None, (Lay(0, "ZEBAR.", insisted=True),)),
        (True, Lay(0, "ZEBRA", insisted=True), None, (Lay(0, "ZEBRA"),)),
        (True, Lay(0, "ZE.BRA", insisted=True), "illegal", ()),
    ],
)
def test_the_table_checks_the_word_of_any_seat(table_for, clock, insist, lay, refusal, laid):
    record = Record.new(Header(players=(Player("a"), Player("b")), table=TableOptions(insist=insist)))
    both = Sitter(table_for(record), 0, 1)
    both.play(lay)
    clock.run_for(0)
    assert (both.refusal, tuple(record.game.moves)) == (refusal, laid)


class Illiterate:
    def decide(self, view, open_racks):
        return Lay(view.hand.player, "XQZW") if not view.hand.racks else None


def test_a_computer_players_word_is_checked_too(table_for, clock, monkeypatch, caplog):
    monkeypatch.setattr(computer_seat, "create_player", lambda *_, **__: Illiterate())
    record = Record.new(Header(players=(Player("a"), Player("b", "easy"))))
    table_for(record)
    clock.run_for(1)
    assert record.header.referee().judge(record.game.hand(1).racks[0]).ok
    assert "XQZW" in caplog.text


def test_a_wrong_guess_still_bars_its_rack_when_the_game_is_resumed(table_for):
    record = record_with("ZEBRAS", "BANANA", "LEVEL", activity_deck=False)
    record.game.apply(Interrupt(1, 0, "COBRAS"))
    assert Sitter(table_for(record), 1).update.may_interrupt == ((1, 2, 0),)


def test_a_computer_player_buzzes_as_a_person_does(table_for, clock):
    record = record_with("JINX", "ACKNOWLEDGES", "LEVEL", computers=[2], activity_deck=False)
    find(record.game, 0, 1, "AKWGS")
    people = Sitter(table_for(record), 0, 1)
    people.send(Buzz(0))
    clock.run_for(20)
    assert not isinstance(record.game.moves[-1], Interrupt)
    people.send(BackOut())
    clock.run_for(4)
    assert [notice.floor.player for notice in people.notices if notice.floor] == [0, 2]
