"""Matches, juniors, and people who come and go, as the window has them."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton

from probe_desktop.table.match import earlier_points
from probe_desktop.table.plan import Here
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.lobby.chat import ChatLines
from probe_desktop.ui.results.champion import ChampionScreen
from probe_desktop.ui.results.screen import ResultsScreen
from probe_desktop.ui.review.screen import ReviewScreen
from probe_desktop.ui.settings.own_name import ask_name
from tests.ui.driver import Key
from tests.ui.screens import show_history
from tests.ui.tables import (
    buttons,
    end_now,
    lay_words,
    open_table,
    play_out,
    scores,
    seats,
    set_rounds,
    start_table,
)


def test_a_match_survives_a_restart_between_rounds_and_crowns_the_highest_total(launch):
    app = launch()
    app.set_table(None)
    set_rounds(app, 2)
    app.click("Start")
    app.lay("zebra")
    assert "Round 1 of 2" in app.play.strip.message.text()
    app.play_to_the_end()
    first = scores(app)
    app.window.close()

    app = launch()
    app.click("Continue")
    app.click("Round 2")
    app.lay("banana")
    app.play_to_the_end()
    totals = {name: points + first[name] for name, points in scores(app).items()}
    assert {f"Total {points}".replace("-", "−") for points in totals.values()} <= set(app.texts())
    app.click("And the champion is…")
    assert app.on(ChampionScreen)
    assert {f"{max(totals, key=totals.get)} is the champion!", "Toughest word"} <= set(app.texts())

    for button in ("Home", "History"):
        app.click(button)
    games = app.window.page.games
    app.until(lambda: games.source.rows)
    assert len(games.source.rows) == 1
    app.click("Show rounds")
    assert len(games.source.rows) == 3
    app.click("Back")
    assert "Continue" not in buttons(app)


@pytest.mark.parametrize("where", ["in the lobby", "between rounds", "in a round"])
def test_a_new_name_keeps_ones_total_which_the_home_screen_shows(app, where):
    app.set_table(None)
    set_rounds(app, 3)
    app.click("Start")
    app.lay("zebra")
    app.play_to_the_end()
    first = scores(app)
    if where == "in the lobby":
        app.click("Change seats or rules")
        app.open_person("Ann")
        app.answer("Mum")
        app.click("Start")
    else:
        if where == "in a round":
            app.click("Round 2")
        app.navigator.go_home()
        app.until(lambda: any(f"Ann: {first['Ann']}".replace("-", "−") in text for text in app.texts()))
        ask_name(app.navigator.context, lambda: None)
        app.answer("Mum")
        app.click("Continue")
        if where == "between rounds":
            app.click("Round 2")
    header = app.play.models.header
    totals = dict(zip(app.play.models.names, earlier_points(header), strict=True))
    assert first["Ann"] != 0
    assert totals == {"Mum": first["Ann"], "Tilda": first["Tilda"]}


def test_a_plain_rematch_keeps_the_tally(app):
    app.play_alone()
    app.lay("zebra")
    app.play_to_the_end()
    first = scores(app)
    app.click("Rematch")
    app.lay("banana")
    assert {total.name: total.points for total in app.play.models.header.match.totals} == first


def test_a_guest_in_the_review_stays_there_until_ready_or_until_the_host_starts_anyway(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    play_out(host, guest)
    guest.until(lambda: guest.window.page.guest.record)
    guest.click("Review")
    host.click("Rematch")
    guest.until(lambda: "Ann is ready." in guest.play.strip.message.text())
    assert guest.on(ReviewScreen)
    assert "Waiting for <b>Ben." in host.play.strip.message.text()
    host.click("Start anyway")
    guest.until(lambda: guest.on(LayScreen))


def test_a_rematch_asks_what_to_do_about_a_guest_who_has_gone(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    host.click("+ Computer")
    lay_words(host, guest)
    play_out(host, guest)
    guest.window.close()
    host.until(lambda: host.window.page.evening.who.absent)
    for button in ("Rematch", "Play without them"):
        host.click(button)
    assert sorted(host.play.models.names) == ["Ann", "Tilda"]


def test_six_sit_down_and_one_switch_makes_a_junior(launch):
    app = launch()
    app.set_table("Cleo", None, None, None, None)
    assert "+ Computer" not in buttons(app)
    app.open_person("Tilda")
    assert "Junior" not in buttons(app)
    app.click("Done")
    app.open_person("Cleo")
    for button in ("Junior", "Done", "Start"):
        app.click(button)
    header = app.play.models.header
    assert (len(header.players), [header.players[p].name for p in header.rules.juniors]) == (6, ["Cleo"])
    again = launch()
    again.together()
    assert seats(again)[:2] == [Here("Ann"), Here("Cleo", junior=True)]


def test_ending_early_against_the_computer_is_a_loss(app):
    for _ in range(2):  # as the seed deals, a card is owed the second time
        app.play_alone()
        app.lay("zebra")
        app.wait_for_turn()
        end_now(app)
        app.click("Home")
    players = show_history(app).players.source.rows
    assert [(career.won, career.lost) for career in players if career.name == "Ann"] == [(0, 2)]


def test_a_game_ends_early_only_if_everyone_agrees(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    guest.until(lambda: guest.public.phase != "lay")
    end_now(guest)
    host.click("Play on")
    guest.until(lambda: "Not everyone agreed" in guest.play.strip.message.text())
    end_now(host)
    guest.click("Agree")
    guest.until(lambda: guest.on(ResultsScreen) and host.on(ResultsScreen))


def test_the_computer_plays_for_someone_here_and_gives_the_seat_back(app):
    app.set_table("Ben", None)
    app.click("Start")
    for word in ("zebra", "banana"):
        app.lay(word)
    app.wait_for_turn()
    for button, here in (("Let the computer play", 1), ("Give the seat back", 2)):
        app.press(Key.Key_Escape)
        app.click("Seats")
        app.click([each for each in app.visible(QAbstractButton) if each.text() == button][-1])
        app.until(lambda here=here: len(app.play.shown.hands) == here)
        app.wait_for_turn()


def test_a_table_that_nobody_can_join_asks_only_for_the_newcomers_name(app):
    app.play_alone()
    app.lay("zebra")
    app.wait_for_turn()
    app.press(Key.Key_Escape)
    for button in ("Seats", "Give the seat to…"):
        app.click(button)
    app.answer("Gran")
    assert sorted(app.play.models.names) == ["Ann", "Gran"]


@pytest.mark.parametrize("who", ["host", "guest"])
def test_someone_on_a_break_need_not_agree_to_end_and_may_come_back_in_the_lobby(launch, tmp_path, who):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    for button in ("Seats", "Let the computer play"):
        guest.click(button)
    host.until(lambda: "The computer plays for <b>Ben" in host.play.strip.message.text())
    host.wait_for_turn()
    host.press(Key.Key_Escape)
    host.click("End now and score")
    host.click("End now and score")
    host.click("Change seats or rules")
    guest.until(lambda: not guest.window.page.play)
    if who == "host":
        host.open_person("<b>Ben")
        host.click("Give the seat back")
    else:
        guest.click("Take my seat back")
    host.until(lambda: not seats(host)[1].resting)


def test_six_results_leave_room_below_their_buttons_at_a_hosted_table(app):
    open_table(app)
    for _ in range(5):
        app.click("+ Computer")
    app.click("Start")
    app.lay("zebra")
    app.wait_for_turn()
    if app.play.controls.choosing.hand:
        app.make_a_move(mouse=False)
    end_now(app)
    home = app.button("Home")
    app.qtbot.wait(50)
    assert app.window.height() - home.mapTo(app.window, QPoint(0, home.height())).y() >= 5


def test_a_line_of_chat_of_any_length_is_shown_whole(app):
    open_table(app)
    app.click("+ Computer")
    app.click("Start")
    app.lay("zebra")
    chat = app.window.page.chat
    chat.say("hello")
    app.until(lambda: app.visible(ChatLines))
    [lines] = app.visible(ChatLines)
    margins = 2 * (lines.style().pixelMetric(lines.style().PixelMetric.PM_FocusFrameHMargin) + 1)
    for length in range(10, 25):
        chat.replace_all([])
        chat.say("i" * length + " it is a bit of a line")
        app.qtbot.wait(5)
        given, text = lines.visualRect(chat.index(0)), chat.index(0).data()
        room = QRect(0, 0, lines.viewport().width() - 2 * lines.spacing() - margins, 1000)
        needed = lines.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        assert needed.height() <= given.height(), text


def test_a_guest_takes_a_break_and_comes_back(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    for button in ("Seats", "Let the computer play"):
        guest.click(button)
    host.until(lambda: "The computer plays for <b>Ben" in host.play.strip.message.text())
    guest.click("Take my seat back")
    guest.until(lambda: guest.play.shown and guest.play.shown.hands)
    assert guest.play.shown.hands[0].racks == ("BANANA",)


def test_chat_keeps_the_keyboard_while_the_game_moves_on(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    host.click("Start")
    guest.until(lambda: guest.window.page.play)
    guest.lay("banana")
    guest.press(Key.Key_F4)
    guest.type("hurry ")
    host.lay("zebra")
    guest.until(lambda: guest.public.phase != "lay")
    guest.type("up")
    guest.press(Key.Key_Return)
    host.until(lambda: host.window.page.chat.rows)
    assert [line.text for line in host.window.page.chat.rows] == ["hurry up"]
    assert not any(host.public.misses)


def test_a_chat_draft_survives_the_focus_coming_back_as_by_tab(launch, tmp_path):
    _, guest = start_table(launch, tmp_path)
    field = guest.window.page.chat_panel.field
    guest.click(field)
    guest.type("hurry ")
    field.clearFocus()
    field.setFocus(Qt.FocusReason.TabFocusReason)  # as when a widget that had it is hidden
    guest.type("up")
    assert field.text() == "hurry up"


@pytest.mark.parametrize(("old", "new"), [("Bem", "Ben"), ("Ann", "Mum")])
def test_a_total_follows_a_new_name_between_rounds_and_through_a_restart(launch, old, new):
    app = launch()
    app.set_table("Bem")
    set_rounds(app, 2)
    app.click("Start")
    for word in ("zebra", "tiger"):
        app.lay(word)
    app.play_to_the_end()
    earned = scores(app)[old]
    app.click("Change seats or rules")
    app.open_person(old)
    app.answer(new)
    app.window.close()
    app = launch()
    app.click("Continue")
    app.click("Round 2")
    app.until(lambda: app.play.models.header.match.round == 2)
    assert {row.name: row.earlier for row in app.play.models.scores.rows}[new] == earned
