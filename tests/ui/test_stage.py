"""The show in the window: on a stage, and at a table where someone plays."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.lan.protocol.messages import React
from probe_desktop.storage.header import Match, Total
from probe_desktop.storage.records import Record
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import Ready, Rest, Start
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.table.plan import Plan, character
from probe_desktop.table.seat import Vote
from probe_desktop.ui.board.reactions import Reaction
from probe_desktop.ui.board.spotlight import Spotlight
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.results.screen import ResultsScreen
from probe_desktop.ui.stage.opening import Opening
from probe_desktop.ui.stage.screen import StageScreen
from tests.histories import finished, keep
from tests.support import record_with
from tests.ui.driver import Key
from tests.ui.looking import ScreenReader
from tests.ui.staging import Show, open_room


@pytest.fixture
def headlines(monkeypatch):
    """Each that a spotlight has had."""
    told, retell = [], Spotlight.retell

    def note(spotlight, scene, picture=""):
        if (headline := say(scene.headline)) and [headline] != told[-1:]:
            told.append(headline)
        retell(spotlight, scene, picture)

    monkeypatch.setattr(Spotlight, "retell", note)
    return told


def in_order(wanted, told):
    rest = iter(told)
    return all(line in rest for line in wanted)


def duel():
    return record_with("ZEBRA", "BANANA", activity_deck=False)


def end(show):
    for phone in show.phones:
        phone.send(Vote(True))
    show.app.until(lambda: show.evening.shows_results)


def test_a_stage_has_its_moments_and_then_the_ending(app, headlines):
    show = Show(app, duel())
    show.play(Ask(0, 1, "B"))
    show.play(Ask(0, 1, "Q"))
    show.play(Interrupt(1, 0, "ZEBRA"))
    end(show)
    assert in_order(
        [
            "“Ben, any B?”",
            "“Ann, is it ZEBRA?”",
            "Ben got it!",
            "The last turns!",
            "Ben takes the lead!",
            "What was Ben hiding?",
            "And the scores are…",
            "Ben wins!",
        ],
        headlines,
    ), headlines
    assert "What was Ann hiding?" not in headlines
    assert [finisher.name for finisher in show.stage.podium.finishers] == ["Ben", "Ann"]
    assert show.stage.podium.isVisible()


def test_a_seated_table_has_the_same_moments_and_then_its_results(app, headlines):
    app.open(record_with("QUIXOTICALLY", "JINX", computers=[1], activity_deck=False))
    for letter in "jinx":
        app.wait_for_turn()
        app.type(letter)
    app.play_to_the_end()
    wanted = ["Ann found the last card!", "The last turns!", "What was Ann hiding?", "Ann wins!"]
    assert in_order(wanted, headlines), headlines
    assert app.on(ResultsScreen)


def test_a_surviving_word_turns_over_card_by_card_and_gets_its_meaning(launch):
    app = launch(pace=replace(NO_PAUSES, reading=30))
    show, faces = Show(app, duel()), []
    rack, spotlight = app.play.models.racks[0][0], show.stage.spotlight
    rack.dataChanged.connect(lambda: faces.append(rack.face))
    for phone in show.phones:
        phone.send(Vote(True))
    app.play.animations._advance()  # past the rest before the first card
    assert list(dict.fromkeys(faces))[-5:] == ["Z????", "ZE???", "ZEB??", "ZEBR?", "ZEBRA"]
    app.until(lambda: "stripe" in say(spotlight.scene.note))
    assert app.play.models.racks[1][0].face == "??????" and not show.evening.shows_results
    app.press(Key.Key_Space)
    app.until(lambda: show.evening.shows_results)


def test_a_matchs_podium_has_the_totals(app, headlines):
    record = duel()
    match = Match(round=2, rounds=2, totals=(Total("Ben", 900, 1), Total("Ann", 10, 0)))
    show = Show(app, Record(changed(record.header, match=match), record.game))
    show.play(Interrupt(0, 1, "BANANA"))
    end(show)
    assert in_order(["Ann wins!", "Ben is the champion!"], headlines), headlines
    podium = [(finisher.name, finisher.points) for finisher in show.stage.podium.finishers]
    assert podium == [("Ben", 900), ("Ann", 10 + app.public.scores[0])]


def test_a_stage_is_read_out_to_a_screen_reader_without_a_secret(app):
    Show(app, duel()).play(Ask(0, 1, "B"))
    said = " ".join(ScreenReader(app.window).said())
    assert "Ann has 5 points." in said and "slot 1, 5 points, B" in said
    assert "points, Z" not in said and "points, N" not in said


def test_a_match_runs_from_the_opening_to_its_champion_with_no_click(launch, headlines):
    app = launch(pace=replace(NO_PAUSES, opening=0.4, wait=0.05))
    evening, lead = open_room(app, Plan(rounds=2)).evening, Visitor("mum", "Mum", sleeps=True)
    evening.arrive(lead)
    evening.seat(character("rung2"))
    evening.obey(Start(), lead)
    app.until(lambda: "Hide a word" in headlines)
    app.until(lambda: app.on(StageScreen))
    for number in (1, 2):
        app.until(lambda number=number: evening.plan.games == number)
        evening.obey(Rest(True), lead)
        app.until(lambda: evening.shows_results)
        assert not app.sheet and app.play.stage.podium.isVisible()
        if number == 1:
            evening.obey(Rest(False), lead)
            evening.obey(Ready(True), lead)
    assert "champion" in headlines[-1]


def test_escape_skips_the_opening(launch):
    app = launch(pace=replace(NO_PAUSES, opening=600))
    evening = open_room(app, Plan()).evening
    for name in ("Mum", "Dad"):
        evening.arrive(Visitor(name, name))
    app.click("Start")
    app.until(lambda: app.on(Opening))
    app.press(Key.Key_Escape)
    assert app.on(StageScreen)


def test_reactions_never_crowd_the_stage_and_go_by_themselves(app):
    Show(app, duel())
    for _ in range(20):
        app.window.page.show_reaction(React("👏", "🦊"))
    assert len(app.visible(Reaction)) == 6
    app.until(lambda: not app.visible(Reaction))


def test_a_tip_is_the_stages_line_between_questions(app):
    show = Show(app, duel())
    show.play(Ask(0, 1, "B"))
    app.until(lambda: say(show.stage.spotlight.scene.note).startswith("Know a whole word?"))


@pytest.mark.parametrize("has_played", [False, True])
def test_a_seated_table_gives_tips_until_a_game_has_been_finished_here(app, has_played):
    if has_played:
        keep(app.data_folder, [finished("easy")])
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.type("b")
    app.until(lambda: app.public.scores[0])
    assert app.play.table.ribbon.text.startswith("Know a whole word?") != has_played
