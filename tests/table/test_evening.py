"""Matches, juniors, people coming and going, and ending early."""

from random import Random

import pytest

from probe_desktop.game.moves import Ask, End, Expose, Lay
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import Feat, TableOptions
from probe_desktop.storage.history import History
from probe_desktop.storage.matches import with_matches
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.local_seat import Sitter as Kind
from probe_desktop.table.match import after_round, champions
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Computer, Here, Plan
from probe_desktop.table.seat import UseHint, Vote
from tests.support import EXAMPLES, record_with
from tests.table.sitting import Sitter, computers, lobby_of, play_out, resumed


def test_a_match_survives_a_restart_at_every_stage_and_adds_up(data_folder):
    saves, lobby, rounds, firsts = Saves(data_folder), computers(3, rounds=3), [], []

    def restarted(lobby):
        lobby.close()
        [saved], [] = saves.unfinished()
        record, save_file = saves.open(saved.path)
        return lobby_of(Plan.like(record.header), record, save_file, seed=record.header.match.round)

    for number in (1, 2, 3):
        lobby.start(saves.create)
        lobby = restarted(lobby)
        firsts.append(lobby.who.in_play[0])
        rounds.append(play_out(lobby))
        if number < 3:
            lobby = restarted(lobby)
            assert (lobby.between_rounds, lobby.match.round, champions(lobby.match)) == (True, number, [])
    totals = {name: sum(scores[name] for scores in rounds) for name in "ABC"}
    assert {total.name: total.points for total in lobby.match.totals} == totals
    assert champions(lobby.match) == [max(totals, key=totals.get)]
    assert (sorted(firsts), saves.unfinished()) == ([0, 1, 2], ([], []))
    assert sorted((game.match, game.round) for game in History(saves.history).listing().games) == [
        (lobby.match.id, number) for number in (1, 2, 3)
    ]
    lobby.close()


def test_seats_change_between_rounds_and_the_match_may_end_sooner(data_folder):
    saves, lobby = Saves(data_folder), computers(2, rounds=5)
    lobby.start(saves.create)
    first = play_out(lobby)
    lobby.reopen()
    lobby.vacate(0)
    lobby.seat(Computer("New", "easy"))
    lobby.start(saves.create)
    second = play_out(lobby)
    lobby.end_match()
    totals = {"A": first["A"], "B": first["B"] + second["B"], "New": second["New"]}
    assert {total.name: total.points for total in lobby.match.totals} == totals
    assert (lobby.match.rounds, bool(champions(lobby.match))) == (2, True)
    assert (len(list(saves.history.iterdir())), saves.unfinished()) == (2, ([], []))
    lobby.start(None)
    assert (lobby.table.header.match.round, lobby.table.header.match.totals) == (1, ())
    lobby.close()


@pytest.mark.parametrize("rounds_kept", [1, 2, 3])
def test_the_history_has_a_matchs_true_totals_even_without_its_first_rounds(data_folder, rounds_kept):
    saves, lobby = Saves(data_folder), computers(2, rounds=3)
    for _ in range(3):
        lobby.start(saves.create)
        play_out(lobby)
    [match] = with_matches(
        game for game in History(saves.history).listing().games if game.round > 3 - rounds_kept
    )
    assert {r.name: r.score for r in match.results} == {t.name: t.points for t in lobby.match.totals}
    assert [result.name for result in match.results if result.won] == champions(lobby.match)
    lobby.close()


def test_a_plain_rematch_keeps_the_tally():
    lobby, games = computers(2), []
    for _ in range(3):
        lobby.start(None)
        games.append(play_out(lobby))
    assert {t.name: t.points for t in lobby.match.totals} == {n: sum(game[n] for game in games) for n in "AB"}
    assert (sum(total.wins for total in lobby.match.totals) >= 3, champions(lobby.match)) == (True, [])


def test_a_round_gives_its_toughest_word_and_best_interrupt():
    record = read_record(EXAMPLES / "worked.probe")
    match = after_round(record.header, record.game.public, record.game.history)
    assert (match.toughest, match.best_interrupt) == (
        Feat("Player 1", "ZEBRA", 3),
        Feat("Player 1", "BANANA", 150),
    )


def test_the_next_game_waits_for_each_person_who_can_say_that_they_are_ready():
    lobby = computers(1)
    lobby.seat(Here("Ann"))
    lobby.arrive(Visitor("b", "Ben"))
    lobby.arrive(Visitor("c", "Cleo", says_ready=False))
    lobby.start(None)
    for badge in (1, 2, 3):
        lobby.set_resting(badge, True)
    play_out(lobby)
    for badge in (1, 2, 3):
        lobby.set_resting(badge, False)
    lobby.set_ready([1], True)
    assert not lobby.everyone_ready
    lobby.set_ready([2], True)
    assert lobby.everyone_ready
    lobby.start(None)
    assert not lobby.everyone_ready


def test_four_who_remain_of_six_take_the_first_four_badges():
    lobby = computers(6)
    lobby.vacate(1)
    assert list(lobby.plan.occupants) == [0, 2, 3, 4, 5]
    lobby.vacate(2)
    assert [seat.name for seat in lobby.plan.seats[:4]] == ["A", "E", "F", "D"]


@pytest.mark.parametrize("first", range(3))
def test_the_junior_stays_the_junior_whoever_begins(first):
    lobby = computers(2)
    lobby.seat(Here("Mia", junior=True))
    for _ in range(first + 1):
        lobby.start(None)
    header = lobby.table.header
    assert [header.players[junior].name for junior in header.rules.juniors] == ["Mia"]


def test_a_junior_lays_a_short_word_against_every_level_and_has_no_timer():
    lobby = lobby_of(Plan(options=TableOptions(turn_seconds=15), rules=Rules(min_letters=5)))
    lobby.seat(Here("Mia", junior=True))
    for level in ("easy", "medium", "hard", "expert"):
        lobby.seat(Computer(level, level))
    lobby.start(None)
    mia = Sitter(lobby.table, *lobby.who.players_here)
    lobby.runtime.run_for(600)
    assert (mia.update.hands[0].racks, mia.update.seconds_left) == ((), None)
    mia.play(Lay(*mia.seat.players, "CAT"))
    lobby.runtime.run_for(1)
    mia.seat.leave()
    lobby.set_resting(0, True)
    assert len(play_out(lobby)) == 5


def test_a_junior_has_three_hints_and_simple_suggestions():
    lobby = resumed("ZEBRA", "CAT", juniors=(1,))
    both = Sitter(lobby.table, 0, 1)
    counts = []
    for _ in range(4):
        counts.append(both.update.hints_left)
        both.send(UseHint(1))
    assert (counts, both.refusal) == ([((1, left),) for left in (3, 2, 1, 0)], "no_hints")
    referee, random = lobby.table.header.referee(1), Random(0)
    assert {len(referee.suggest(random)) for _ in range(50)} == {3, 4, 5}


def test_a_newcomer_does_not_give_the_junior_new_hints():
    lobby = resumed("ZEBRA", "CAT", "LEVEL", juniors=(1,), computers=[2])
    Sitter(lobby.table, 0, 1).send(UseHint(1))
    lobby.give_seat(2, Here("Gran"))
    assert (lobby.table.header.players[2].name, lobby.table.hints_left(1)) == ("Gran", 2)


def test_the_computer_takes_a_seat_over_and_gives_it_back():
    lobby = resumed("ZEBRA", "BANANA")
    ben = Sitter(lobby.table, 1)
    lobby.set_resting(0, True)
    lobby.runtime.run_for(2)
    assert (ben.update.public.number, lobby.who.players_here) == (3, (1,))
    lobby.set_resting(0, False)
    assert lobby.who.players_here == (0, 1)
    lobby.runtime.run_for(60)
    assert [move.player for move in lobby.table.record.game.moves[2:]] == [0]


@pytest.mark.parametrize("computer", [[], [1]])
def test_a_newcomer_plays_on_and_is_recorded_under_their_own_name(data_folder, computer):
    lobby = resumed("ZEBRA", "BANANA", saver=Saves(data_folder).create(), computers=computer)
    lobby.give_seat(0, Here("Thief"))
    lobby.set_resting(1, True)
    lobby.give_seat(1, Here("Gran"))
    record = read_record(lobby.record_path)
    assert [(player.name, player.computer) for player in record.header.players] == [
        ("Ann", None),
        ("Gran", None),
    ]
    assert (lobby.who.players_here, record.game.hand(1).racks) == ((0, 1), ("BANANA",))
    lobby.close()


@pytest.fixture
def guests():
    lobby = resumed("ZEBRA", "BANANA", "LEVEL", "JINX", computers=[3])
    return lobby, *(Sitter(lobby.table, player, kind=Kind.GUEST) for player in range(3))


def test_a_game_ends_early_when_every_person_agrees_and_the_card_is_chosen(guests):
    lobby, ann, ben, cleo = guests
    cleo.send(Vote(True))
    assert [(s.update.proposal.player, s.update.proposal.asked) for s in (ann, cleo)] == [
        (2, True),
        (2, False),
    ]
    ann.play(Ask(0, 1, "B"))
    for sitter in (ann, ben):
        sitter.send(Vote(True))
    assert not lobby.table.over
    ben.play(Expose(1, 1))
    assert (lobby.table.record.game.moves[-1], ann.update.public.scores[0]) == (End(2), 5)


def test_one_no_or_a_minute_of_silence_drops_a_proposal_which_cannot_be_repeated_at_once(guests):
    lobby, ann, ben, cleo = guests
    ann.send(Vote(True))
    ben.send(Vote(False))
    ann.send(Vote(True))
    assert (bool(cleo.update.proposal), ann.refusal) == (False, "proposed")
    ben.send(Vote(True))
    lobby.runtime.run_for(61)
    assert (bool(cleo.update.proposal), lobby.table.over) == (False, False)


def test_only_the_host_answers_for_someone_who_is_not_there(guests):
    lobby, ann, ben, cleo = guests
    host = Sitter(lobby.table)
    cleo.seat.leave()
    for sitter in (ann, ben):
        sitter.send(Vote(True))
    assert (lobby.table.over, host.update.proposal.asked) == (False, True)
    host.send(Vote(True))
    assert lobby.table.over


def test_ending_early_against_the_computer_is_a_loss_even_when_ahead(data_folder):
    lobby = resumed("ZEBRA", "BANANA", computers=[1], saver=Saves(data_folder).create())
    ann = Sitter(lobby.table, 0)
    ann.play(Ask(0, 1, "B"))
    lobby.runtime.run_for(1)
    ann.send(Vote(True))
    [game] = History(Saves(data_folder).history).listing().games
    assert [(result.score, result.won) for result in game.results] == [(5, False), (0, True)]
    lobby.close()


@pytest.mark.parametrize(
    ("computers", "card", "waits"), [([0], "B", False), ([0], "A", True), ([], "B", True)]
)
def test_a_lone_matching_card_turns_up_by_itself_only_with_no_other_person(computers, card, waits):
    record = record_with("ZEBRA", "BANANA", computers=computers, activity_deck=False)
    record.game.apply(Ask(0, 1, card))
    lobby = lobby_of(Plan.like(record.header), record)
    ben = Sitter(lobby.table, 1)
    assert bool(ben.update.hands[0].choices) == waits
    lobby.runtime.run_for(Pace().expose + 0.01)
    assert (ben.update.public.phase == "expose") == waits
