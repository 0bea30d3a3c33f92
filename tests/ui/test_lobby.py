from PySide6.QtNetwork import QTcpServer
from PySide6.QtWebSockets import QWebSocketServer

from probe_desktop.table.plan import Computer, Here
from probe_desktop.table.seat import Refused
from probe_desktop.ui.home.alone import AloneScreen
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.lobby.screen import LobbyScreen
from tests.support import EXAMPLES
from tests.ui.driver import Key
from tests.ui.tables import buttons, lay_words, seats, sit_down, start_table

WAYS = ["Alone", "Together", "Today’s rack"]
LINKS = ["Learn", "History", "Words", "Settings"]


def listening(app):
    servers = app.window.findChildren(QWebSocketServer) + app.window.findChildren(QTcpServer)
    return any(server.isListening() for server in servers)


def test_home_offers_the_lesson_until_it_is_taken_and_learn_always_does(launch):
    app = launch(name="")
    assert sorted(buttons(app)) == sorted(["Take the first lesson", *WAYS, *LINKS])
    app.click("Take the first lesson")
    app = launch()
    app.click("Take the first lesson")  # a lesson that was only begun is offered still
    app.lay("zebra")
    app.play_to_the_end()
    again = launch()
    assert sorted(buttons(again)) == sorted(WAYS + LINKS)
    again.click("Learn")
    again.click("Take the first lesson")
    assert again.on(LayScreen)


def test_a_name_is_asked_for_once_and_used_everywhere(launch):
    app = launch(name="")
    app.play_alone()
    app.press(Key.Key_Escape)
    assert app.on(AloneScreen)
    app.click("Play")
    app.answer("Zoë")
    assert set(app.play.models.names) == {"Zoë", "Pip"}
    for way in ("All at this computer", "Join another table"):
        again = launch(name="")
        again.together(way)
        assert (again.sheet, "Zoë" in again.texts()) == (None, True)


def test_history_counts_one_person_under_their_old_names_unless_they_say_otherwise(launch, data_folder):
    (data_folder / "history").mkdir(parents=True)
    worked = (EXAMPLES / "worked.probe").read_text()
    for name in ("You", "Toi", "Ann"):
        (data_folder / "history" / f"{name}.probe").write_text(worked.replace("Player 1", name))
    (data_folder / "settings.json").write_text('{"version": 1, "name": "Ann"}')
    app = launch()

    def careers_after_renaming(name, *switches):
        for button in ("Settings", "Change", *switches):
            app.click(button)
        app.answer(name)
        for button in ("Done", "History"):
            app.click(button)
        app.until(lambda: app.window.page.players.source.rows)
        careers = {career.name: career.won + career.lost for career in app.window.page.players.source.rows}
        app.click("Back")
        return careers

    assert careers_after_renaming("Annie") == {"Annie": 3, "Player 2": 3}
    assert careers_after_renaming("Ben", "Count my earlier games under this name") == {
        "Annie": 3,
        "Player 2": 3,
    }


def test_the_program_listens_only_once_others_may_join_and_remembers_that(launch):
    app = launch()
    app.set_table("Ben")
    assert not listening(app)
    app.click("Let others join")
    assert listening(app)
    app.navigator.go_home()
    again = launch()
    again.play_alone()
    assert not listening(again)
    again.click("Leave")
    again.together()
    assert listening(again)
    again.click("Close to others")
    assert not listening(again)
    last = launch()
    last.together()
    assert not listening(last)


def test_closing_the_table_to_others_sends_its_guests_home(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    host.click("Close to others")
    guest.until(lambda: "The host has closed the table." in guest.texts())
    assert seats(host) == [Here("Ann")]


def test_a_host_with_guests_is_asked_before_esc_closes_the_table(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    for _ in range(2):
        host.press(Key.Key_Escape)
    assert (host.sheet, len(seats(host))) == (None, 2)
    host.press(Key.Key_Escape)
    host.click("Close the table")
    guest.until(lambda: "The host has closed the table." in guest.texts())


def test_renaming_ones_own_seat_renames_one_everywhere_unless_it_is_someone_else(app):
    app.set_table(None)
    app.open_person("Ann")
    app.answer("Annie")
    assert app.settings.name == "Annie"
    app.open_person("Annie")
    app.type("Ben")
    for button in ("Still me: use this name everywhere", "Done"):
        app.click(button)
    assert (app.settings.name, seats(app)[0]) == ("Annie", Here("Ben"))


def test_a_game_is_continued_under_the_name_of_today(app):
    app.play_alone()
    app.lay("zebra")
    app.navigator.go_home()
    for button in ("Settings", "Change"):
        app.click(button)
    app.answer("Annie")
    for button in ("Done", "Continue"):
        app.click(button)
    assert Here("Annie") in seats(app)


def test_a_game_left_before_any_word_was_laid_is_not_offered(app):
    app.play_alone()
    app.click("Leave")
    app.click("Settings")
    app.click("Done")
    assert "Continue" not in buttons(app)


def test_computer_players_alone_cannot_start(app):
    app.set_table(None, None)
    app.open_person("Ann")
    app.click("Remove")
    assert "At least one player must be a person." in app.texts()
    assert not app.button("Start").isEnabled()


def test_seats_and_rules_are_changed_and_remembered(launch):
    app = launch()
    app.set_table(None, "Cleo")
    app.open_person("Ann")
    app.answer("Zoe")
    app.open_person("Tilda")
    app.sheet.ladder.setFocus()
    for key in (Key.Key_End, Key.Key_Return):
        app.press(key)
    app.open_person("Cleo")
    app.click("Remove")
    app.change_rules("Family", "30 s")
    app.click("Start")
    again = launch()
    again.together()
    assert seats(again) == [Here("Zoe"), Computer("Ember", "rung10")]
    assert again.button("Family").isChecked()
    assert "English · 30 s a move · 3 letters or more, up to 5 blanks" in again.texts()


def test_a_table_that_cannot_start_says_why(app):
    app.together()
    assert "A game needs at least two players." in app.texts()
    assert not app.button("Start").isEnabled()


def test_a_rematch_of_a_finished_timed_game_shows_its_timer(app, tmp_path):
    timed = (
        (EXAMPLES / "worked.probe")
        .read_text()
        .replace('"rules": {}', '"rules": {}, "table": {"turn_seconds": 30}')
    )
    (tmp_path / "timed.probe").write_text(timed)
    app.navigator.open_record(tmp_path / "timed.probe")
    app.click("Rematch")
    assert "90 s" in app.texts()
    app.lay("zebra")
    app.lay("banana")
    app.until(lambda: "30 s" in app.texts())


def test_any_finished_game_leads_back_to_the_lobby(app):
    app.play_alone()
    app.lay("zebra")
    app.play_to_the_end()
    app.click("Change seats or rules")
    assert app.on(LobbyScreen)
    assert seats(app) == [Here("Ann"), Computer("Pip", "rung1")]


def test_a_spectator_reads_the_rules_and_is_refused_nothing(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    watcher = launch(data_folder=tmp_path / "watcher", name="Dev")
    sit_down(host, watcher, "Watch")
    lay_words(host, guest)
    watcher.until(lambda: watcher.window.page.play and watcher.public.phase != "lay")
    heard, seat = [], watcher.window.page.guest.seat
    listener, seat.listener = seat.listener, lambda notice: (heard.append(notice), listener(notice))
    for key in (Key.Key_F1, Key.Key_F1, Key.Key_Escape):
        watcher.press(key)
    assert "Choose which card to turn up" not in buttons(watcher)
    watcher.press(Key.Key_Escape)
    watcher.window.page.guest.say("Anything before this has been answered")
    watcher.until(lambda: watcher.window.page.chat.rows)
    assert not [notice for notice in heard if isinstance(notice, Refused)]
    assert not host.play.shown.paused


def test_the_host_removes_a_spectator_and_gives_an_empty_seat_away(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    watcher = launch(data_folder=tmp_path / "watcher", name="Dev")
    sit_down(host, watcher, "Watch")
    host.until(lambda: "Watching" in host.texts())
    host.open_person("Dev")
    host.click("Remove")
    watcher.until(lambda: "The host has removed you from the table." in watcher.texts())
    lay_words(host, guest)
    guest.navigator.go_home()
    newcomer = launch(data_folder=tmp_path / "newcomer", name="Eve")
    host.until(lambda: host.play.shown.away)
    sit_down(host, newcomer)
    for button in ("Give the seat to…", "Eve"):
        host.click(button)
    newcomer.until(lambda: newcomer.play.shown and newcomer.play.shown.hands)
    assert newcomer.play.shown.hands[0].racks == ("BANANA",)


def test_the_lobby_adds_the_character_last_met_alone(launch):
    app = launch()
    app.click("Alone")
    for key in (Key.Key_End, Key.Key_Return):
        app.press(key)
    again = launch()
    again.set_table(None)
    assert seats(again)[1] == Computer("Ember", "rung10")


def test_the_computers_words_are_chosen_among_the_rules_and_remembered(launch):
    app = launch()
    app.settings.level = "rung4"  # the turtle below lays long words of any kind
    app.set_table(None)
    app.change_rules("The computer’s words: Its own", "Cunning")
    app.click("Start")
    app.lay("zebra")
    app.play_to_the_end()
    [word] = app.public.words[app.play.models.names.index("Koko")]
    assert len(word.cards.strip(".")) <= 6
    assert app.play.models.header.table.computer_words == "cunning"
    again = launch()
    again.set_table()
    again.change_rules("The computer’s words: Cunning", "Its own")
    assert not again.window.page.evening.plan.options.computer_words
