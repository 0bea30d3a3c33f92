"""Matches, juniors, people coming and going, and ending early."""

from random import Random

import pytest

from probe_desktop.game.moves import Ask, Lay
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import Feat, TableOptions
from probe_desktop.storage.history import History
from probe_desktop.storage.matches import with_matches
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from probe_desktop.table.commands import Remove, Reopen, StandIn
from probe_desktop.table.hint_notes import hints_left
from probe_desktop.table.match import after_round, champions
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Computer, Here, Plan
from probe_desktop.table.seat import UseHint, Vote
from tests.support import EXAMPLES, record_with
from tests.table.sitting import Sitter, computers, evening_of, play_out, resumed


def test_a_match_survives_a_restart_at_every_stage_and_adds_up(data_folder):
    saves = Saves(data_folder)
    evening, rounds, firsts = computers(3, saves, rounds=3), [], []

    def restarted(evening):
        evening.close()
        [saved], [] = saves.unfinished()
        record, save_file = saves.open(saved.path)
        return evening_of(Plan.like(record.header), record, save_file, record.header.match.round, saves)

    for number in (1, 2, 3):
        evening.start()
        evening = restarted(evening)
        firsts.append(evening.who.in_play[0])
        rounds.append(play_out(evening))
        if number < 3:
            evening = restarted(evening)
            assert (
                evening.rounds.between_rounds,
                evening.rounds.match.round,
                champions(evening.rounds.match),
            ) == (True, number, [])
    totals = {name: sum(scores[name] for scores in rounds) for name in "ABC"}
    assert {total.name: total.points for total in evening.rounds.match.totals} == totals
    assert [total.name for total in champions(evening.rounds.match)] == [max(totals, key=totals.get)]
    assert (sorted(firsts), saves.unfinished()) == ([0, 1, 2], ([], []))
    assert sorted((game.match, game.round) for game in History(saves.history).listing().games) == [
        (evening.rounds.match.id, number) for number in (1, 2, 3)
    ]
    evening.close()


def test_seats_change_between_rounds_and_the_match_may_end_sooner(data_folder):
    saves = Saves(data_folder)
    evening = computers(2, saves, rounds=5)
    evening.start()
    first = play_out(evening)
    evening.obey(Reopen())
    evening.obey(Remove(evening.plan.seats[0].name))
    evening.seat(Computer("New", "easy"))
    evening.start()
    second = play_out(evening)
    evening.end_match()
    totals = {"A": first["A"], "B": first["B"] + second["B"], "New": second["New"]}
    assert {total.name: total.points for total in evening.rounds.match.totals} == totals
    assert (evening.rounds.match.rounds, bool(champions(evening.rounds.match))) == (2, True)
    assert (len(list(saves.history.iterdir())), saves.unfinished()) == (2, ([], []))
    evening.start()
    assert (evening.table.header.match.round, evening.table.header.match.totals) == (1, ())
    evening.close()


@pytest.mark.parametrize("rounds_kept", [1, 2, 3])
def test_the_history_has_a_matchs_true_totals_even_without_its_first_rounds(data_folder, rounds_kept):
    saves = Saves(data_folder)
    evening = computers(2, saves, rounds=3)
    for _ in range(3):
        evening.start()
        play_out(evening)
    [match] = with_matches(
        game for game in History(saves.history).listing().games if game.round > 3 - rounds_kept
    )
    assert {r.name: r.score for r in match.results} == {t.name: t.points for t in evening.rounds.match.totals}
    assert [result.name for result in match.results if result.won] == [
        total.name for total in champions(evening.rounds.match)
    ]
    evening.close()


def test_a_plain_rematch_keeps_the_tally():
    evening, games = computers(2), []
    for _ in range(3):
        evening.start()
        games.append(play_out(evening))
    assert {t.name: t.points for t in evening.rounds.match.totals} == {
        n: sum(game[n] for game in games) for n in "AB"
    }
    assert (
        sum(total.wins for total in evening.rounds.match.totals) >= 3,
        champions(evening.rounds.match),
    ) == (True, [])


def test_a_round_gives_its_toughest_word_and_best_interrupt():
    record = read_record(EXAMPLES / "worked.probe")
    match = after_round(record.header, record.game.public, record.game.history)
    assert (match.toughest, match.best_interrupt) == (
        Feat("Player 1", "ZEBRA", 3),
        Feat("Player 1", "BANANA", 150),
    )


@pytest.mark.parametrize("first", range(3))
def test_the_junior_stays_the_junior_whoever_begins(first):
    evening = computers(2)
    evening.seat(Here("Mia", junior=True))
    for _ in range(first + 1):
        evening.start()
    header = evening.table.header
    assert [header.players[junior].name for junior in header.rules.juniors] == ["Mia"]


def test_a_junior_lays_a_short_word_against_every_level_and_has_no_timer():
    evening = evening_of(Plan(options=TableOptions(turn_seconds=15), rules=Rules(min_letters=5)))
    evening.seat(Here("Mia", junior=True))
    for level in ("easy", "medium", "hard", "expert"):
        evening.seat(Computer(level, level))
    evening.start()
    mia = Sitter(evening.table, *evening.who.players_here)
    evening.runtime.run_for(600)
    assert (mia.update.hands[0].racks, mia.update.seconds_left) == ((), None)
    mia.play(Lay(*mia.seat.players, "CAT"))
    evening.runtime.run_for(1)
    mia.seat.leave()
    evening.obey(StandIn(0, True))
    assert len(play_out(evening)) == 5


def test_a_junior_has_three_hints_and_simple_suggestions():
    evening = resumed("ZEBRA", "CAT", juniors=(1,))
    both = Sitter(evening.table, 0, 1)
    counts = []
    for _ in range(4):
        counts.append(both.update.hints_left)
        both.send(UseHint(1))
    assert (counts, both.refusal) == ([((1, left),) for left in (3, 2, 1, 0)], "no_hints")
    referee, random = evening.table.header.referee(1), Random(0)
    assert {len(referee.suggest(random)) for _ in range(50)} == {3, 4, 5}


def test_a_newcomer_does_not_give_the_junior_new_hints():
    evening = resumed("ZEBRA", "CAT", "LEVEL", juniors=(1,), computers=[2])
    Sitter(evening.table, 0, 1).send(UseHint(1))
    evening.give_seat(2, Here("Gran"))
    assert (evening.table.header.players[2].name, hints_left(evening.table.record, 1)) == ("Gran", 2)


def test_the_computer_takes_a_seat_over_and_gives_it_back():
    evening = resumed("ZEBRA", "BANANA")
    ben = Sitter(evening.table, 1)
    evening.obey(StandIn(0, True))
    evening.runtime.run_for(2)
    assert (ben.update.public.number, evening.who.players_here) == (3, (1,))
    evening.obey(StandIn(0, False))
    assert evening.who.players_here == (0, 1)
    evening.runtime.run_for(60)
    assert [move.player for move in evening.table.record.game.moves[2:]] == [0]


@pytest.mark.parametrize("computer", [[], [1]])
def test_a_newcomer_plays_on_and_is_recorded_under_their_own_name(data_folder, computer):
    evening = resumed("ZEBRA", "BANANA", saver=Saves(data_folder).create(), computers=computer)
    evening.give_seat(0, Here("Thief"))
    evening.obey(StandIn(1, True))
    evening.give_seat(1, Here("Gran"))
    record = read_record(evening.rounds.record_path)
    assert [(player.name, player.computer) for player in record.header.players] == [
        ("Ann", None),
        ("Gran", None),
    ]
    assert (evening.who.players_here, record.game.hand(1).racks) == ((0, 1), ("BANANA",))
    evening.close()


def test_ending_early_against_the_computer_is_a_loss_even_when_ahead(data_folder):
    evening = resumed("ZEBRA", "BANANA", computers=[1], saver=Saves(data_folder).create())
    ann = Sitter(evening.table, 0)
    ann.play(Ask(0, 1, "B"))
    evening.runtime.run_for(1)
    ann.send(Vote(True))
    [game] = History(Saves(data_folder).history).listing().games
    assert [(result.score, result.won) for result in game.results] == [(5, False), (0, True)]
    evening.close()


@pytest.mark.parametrize(
    ("computers", "card", "waits"), [([0], "B", False), ([0], "A", True), ([], "B", True)]
)
def test_a_lone_matching_card_turns_up_by_itself_only_with_no_other_person(computers, card, waits):
    record = record_with("ZEBRA", "BANANA", computers=computers, activity_deck=False)
    record.game.apply(Ask(0, 1, card))
    evening = evening_of(Plan.like(record.header), record)
    ben = Sitter(evening.table, 1)
    assert bool(ben.update.hands[0].choices) == waits
    evening.runtime.run_for(Pace().expose + 0.01)
    assert (ben.update.public.phase == "expose") == waits
