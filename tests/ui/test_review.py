import dataclasses
import threading

import pytest
from msgspec.structs import replace

from probe_desktop.computer.coach import Hint, Judgement
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.review.analysis import Moment, key_moments, positions
from probe_desktop.storage.records import read_record
from probe_desktop.storage.settings import Speed
from probe_desktop.ui.kit.long_job import JobBar, Pacer, Stopped
from probe_desktop.ui.review.moments import MomentsView
from tests.support import EXAMPLES, find, record_with
from tests.ui.driver import Key
from tests.ui.screens import blunder, review


def faces(screen):
    return tuple(tuple(rack.face for rack in racks) for racks in screen.playback.models.racks)


@pytest.mark.parametrize("name", ["worked", "double-game", "four-players", "three-no-deck", "unfinished"])
def test_every_move_can_be_stepped_through(app, name):
    record = read_record(EXAMPLES / f"{name}.probe")
    screen = review(app, record)
    app.until(lambda: not screen.bar.busy)  # it then shows the best move
    app.press(Key.Key_Home)
    for position in positions(record)[1:]:
        app.press(Key.Key_Right)
        assert faces(screen) == position.public.racks
    public, scores = record.game.public, screen.playback.models.scores
    assert faces(screen) == public.racks
    assert tuple(scores.of(player).score for player in public.players) == public.scores
    app.press(Key.Key_Home)
    assert "The words are laid." in app.texts()


def test_a_click_on_the_chart_jumps_and_a_step_flips(launch):
    app = launch(speed=Speed.NORMAL)
    screen = review(app, read_record(EXAMPLES / "worked.probe"))
    app.press(Key.Key_Right)
    app.press(Key.Key_Right)
    assert (
        "Player 1 asked Player 2 for “A”. Yes! +10 The activity card gives Player 1 20 more points."
        in app.texts()
    )
    assert list(screen.playback.board.racks[1][0].rack.turning) == [2]
    app.until(screen.chart.isVisible)
    app.qtbot.wait(10)
    app.click(screen.chart, screen.chart.point(6, 0).toPoint())
    assert faces(screen)[1] == ("BANANA",)
    assert not screen.playback.animations.busy


def test_a_moment_shows_the_table_before_it_and_the_better_move(app):
    screen = review(app, blunder("GARDEN"))
    app.until(lambda: not screen.bar.busy)
    rows = screen.moments.source.rows
    assert {moment.move.player for moment in rows} == {0}
    app.press(Key.Key_Tab)
    for _ in range([moment.move for moment in rows].index(Ask(0, 1, "Q"))):
        app.press(Key.Key_Down)
    assert faces(screen)[1] == ("GARD??",)
    assert {"Asked Ben for “Q”", "Ask Ben for “E”"} <= set(app.texts())
    assert any("GARDEN" in text for text in app.texts())


def test_it_opens_with_the_best_move_and_then_at_most_three_lessons(app):
    record = blunder("GARDEN")
    for card in "XJVW":
        record.game.apply(Ask(0, 1, card))
        record.game.apply(Ask(1, 0, card))
    screen = review(app, record)
    app.until(lambda: not screen.bar.busy)
    best, *lessons = screen.moments.source.rows
    assert (screen.moments.current, best.best, best.points) == (best, True, 15)
    assert [(lesson.best, lesson.succeeded) for lesson in lessons] == [(False, False)] * 3
    assert "It won 15 points!" in app.texts() and "Better" not in app.texts()
    assert faces(screen)[1][0].rstrip("?")[-1] == best.move.card


def test_a_right_buzz_is_the_best_move_and_ones_own_comes_first(app):
    record = record_with("ZEBRA", "GARDEN", activity_deck=False)
    find(record.game, 0, 1, "G")
    record.game.apply(Ask(0, 1, "Q"))
    record.game.apply(Interrupt(1, 0, "ZEBRA"))
    ann, ben = record.header.players
    header = replace(record.header, players=(ann, replace(ben, id=app.navigator.context.own_id)))
    screen = review(app, dataclasses.replace(record, header=header))
    app.until(lambda: not screen.bar.busy)
    bests = [(moment.move, moment.points) for moment in screen.moments.source.rows if moment.best]
    assert bests == [(Interrupt(1, 0, "ZEBRA"), 55 + 100), (Ask(0, 1, "G"), 5)]
    assert screen.moments.current.move.player == 1


def test_a_better_move_with_a_smaller_chance_says_why(app):
    record = record_with("JINX", "QUESTION", computers=[1], activity_deck=False)
    wording = MomentsView(app.window.look, record.header).wording

    def said(card, chance, surer=None):
        better = Hint(Ask(0, 1, "I"), chance, (), surer)
        return wording.describe(
            Moment(2, Ask(0, 1, card), Judgement(9, 0.8, better, 4), succeeded=True, points=5)
        )

    assert "It worked, but there was a better choice" in said("A", 0.9)
    assert "smaller chance" not in said("A", 0.9)
    assert "Ask Ben for “I”. Its chance of working was 70%. That is a smaller chance" in said("A", 0.7)
    assert "Save “U” for later" in said("U", 0.5, surer="U")


def test_hidden_cards_do_not_sway_the_judgement():
    garden, other = (key_moments(blunder(word), lambda _: None) for word in ("GARDEN", "GARDAI"))
    assert garden and garden == other


def test_closing_stops_the_work(app):
    bar, started, ended = JobBar("Work"), threading.Event(), threading.Event()

    def endless(progress):
        try:
            while True:
                started.set()
                progress(0.5)
        finally:
            ended.set()

    bar.run(endless, lambda _: pytest.fail("A stopped job has no result"))
    assert started.wait(10)
    bar.shut()
    assert ended.wait(10)
    with pytest.raises(Stopped):
        key_moments(blunder("GARDEN"), Pacer(ended))
    screen = review(app, blunder("GARDEN"))
    app.navigator.go_home()
    assert not screen.bar.busy
