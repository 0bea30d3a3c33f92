import pytest

from probe_desktop.game.events import Scored
from probe_desktop.game.moves import IllegalMove
from probe_desktop.puzzle import daily
from probe_desktop.puzzle.attempt import CLUE, SHOW, Attempt, Puzzle
from probe_desktop.puzzle.par import best_move, play_for_par
from probe_desktop.words.language import load_language

LANTERN = Puzzle("en_US", ".LANTERN.", daily.RULES)  # its slots are worth 5 10 15 15 10 5 5 10 15


@pytest.mark.parametrize(
    ("moves", "face", "score", "misses", "over"),
    [
        ("", "?????????", 0, 0, False),
        ("A", "??A??????", 15, 0, False),
        ("Z", "?????????", 0, 1, False),
        ("N", "???????N?", 10, 0, False),  # the cheaper copy
        ("NNN", "???N???N?", 25, 1, False),
        ("...", ".???????.", 20 - 50, 1, False),
        (".LANTERN.", ".LANTERN.", 90 + 50, 0, True),
        ([".LANTERN."], ".LANTERN.", 90 + 100, 0, True),
        ([*"LATE", ".LANTERN."], ".LANTERN.", 90 + 100, 0, True),
        ([".PATTERN."], "?????????", -50, 1, False),
        (["LANTERN.."], "?????????", -50, 1, False),
        ([".PATTERN.", ".LANTERN."], ".LANTERN.", 90 + 100 - 50, 1, True),
        ("AZYXWV", "??A??????", 15, 5, False),
        ("AZYXWVU", "??A??????", 15, 6, True),
        ([*"ZYXWV", ".PATTERN."], "?????????", -50, 6, True),
    ],
)
def test_scoring(moves, face, score, misses, over):
    view = Attempt(LANTERN, moves).view
    assert (view.clues.face, view.score, view.misses, view.over) == (face, score, misses, over)
    assert view.answer == (".LANTERN." if face == ".LANTERN." else None)


@pytest.mark.parametrize(
    ("moves", "score", "paid"),
    [([CLUE], -50, True), (["A", CLUE, ".LANTERN."], 90 + 100 - 50, True), ([*"AZYXWVU", CLUE], 15, False)],
)
def test_the_clue_costs_fifty_and_no_miss_until_the_score_stands(moves, score, paid):
    view, without = (Attempt(LANTERN, made).view for made in (moves, [m for m in moves if m != CLUE]))
    assert (view.score, view.has_clue, view.paid_for_clue, view.misses) == (score, True, paid, without.misses)


def test_after_the_sixth_miss_nothing_counts():
    attempt = Attempt(LANTERN, "AZYXWVU")
    events = [event for card in "Q...LNTERN" for event in attempt.play(card)]
    view = attempt.view
    assert (view.answer, view.uncovered, view.solved) == (".LANTERN.", True, False)
    assert (view.score, view.misses, len(view.tries)) == (15, 6, 7)
    assert not any(isinstance(event, Scored) for event in events)
    assert Attempt(LANTERN, [*"AZYXWVU", SHOW]).view.answer == ".LANTERN."


def test_only_a_promised_blank_is_free_of_risk():
    promised = daily.puzzle_of(".LANTERN", load_language())
    assert [Attempt(promised, moves).view.blank_risk for moves in ("", "A", ".")] == [0, 0, 50]
    assert Attempt(LANTERN).view.blank_risk == 50


@pytest.mark.parametrize(
    ("moves", "refused"),
    [
        ("LATER", ".LANTERN."),
        ("ZYXWVU!", "A"),
        ("ZYXWVU", ".LANTERN."),
        ("ZYXWV", SHOW),
        (CLUE, CLUE),
        ([".LANTERN."], "A"),
        ("", "7"),
        ("", "Ñ"),
        ("", ""),
    ],
)
def test_a_refused_move_changes_nothing(moves, refused):
    attempt = Attempt(LANTERN, moves)
    before = attempt.view
    with pytest.raises(IllegalMove):
        attempt.play(refused)
    assert attempt.view is before


def test_naming_needs_five_hidden_cards():
    assert [Attempt(LANTERN, moves).view.may_name for moves in ("LATE", "LATER")] == [True, False]


def test_racks_that_gave_the_same_answers_look_the_same_to_a_person_and_to_par():
    one, other = (
        Attempt(Puzzle("en_US", cards, daily.RULES), "AZ").view for cards in (".LANTERN", "PEANUT..")
    )
    assert (one, best_move(one)) == (other, best_move(other))


def test_par_knows_of_the_promised_blank():
    """Without the promise, the last card could be the S of GARDENS."""
    promised, plain = daily.puzzle_of("GARDEN.", load_language()), Puzzle("en_US", "GARDEN.", daily.RULES)
    assert [best_move(Attempt(puzzle, "GARDEN").view) for puzzle in (promised, plain)] == [".", "S"]


@pytest.mark.parametrize("code", ["en_US", "de_DE"])
def test_par_is_a_repeatable_play_that_solves_most_racks(code):
    language = load_language(code)
    racks = [daily.rack_of(day, language) for day in daily.days_up_to(daily.FIRST_DAY)[:5]]
    puzzles = [daily.puzzle_of(cards, language) for cards in racks]
    pars = list(map(play_for_par, puzzles))
    assert sum(par.solved for par in pars) >= 4
    assert play_for_par(puzzles[0]) == pars[0]
