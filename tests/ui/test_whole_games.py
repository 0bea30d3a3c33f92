from probe_desktop.storage.records import read_record
from probe_desktop.story.figures import number
from probe_desktop.ui.board.rack_view import RackView
from probe_desktop.ui.home.screen import HomeScreen
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.results.screen import ResultsScreen
from tests.ui.driver import Key


def finish(app):
    """Play on, and check the results screen against the saved record, which is returned."""
    app.play_to_the_end()
    assert app.on(ResultsScreen)
    [record] = map(read_record, (app.data_folder / "history").glob("*.probe"))
    public = record.game.public
    assert {number(score) for score in public.scores} <= set(app.texts())
    assert sorted(view.rack.face for view in app.visible(RackView)) == sorted(
        w.cards for ws in public.words for w in ws
    )
    assert sum(entry.points for entry in app.play.models.log.rows) == sum(public.scores)
    return record


def test_alone_against_the_computer_and_a_rematch(app):
    app.play_alone()
    app.lay(".zebra.")
    first = finish(app).header.players[0].name
    app.click("Rematch")
    assert app.on(LayScreen)
    assert app.play.models.names[1] == first


def test_three_at_one_screen(app):
    app.set_table("<b>&Ben", "Cleo")
    app.click("Start")
    for word in ["jinx..", "Rhythm", "..banana"]:
        app.lay(word)
    record = finish(app)
    racks = {player.name: record.game.hand(seat).racks for seat, player in enumerate(record.header.players)}
    assert racks == {"Ann": ("JINX..",), "<b>&Ben": ("RHYTHM",), "Cleo": ("..BANANA",)}


def test_the_double_game(app):
    app.set_table(None)
    app.change_rules("Two racks each (two players)")
    app.click("Start")
    app.lay("antidote.")
    app.lay("quixotically")
    record = finish(app)
    assert record.game.hand(record.header.people[0]).racks == ("ANTIDOTE.", "QUIXOTICALLY")


def test_a_game_that_is_left_continues_where_it_was(app):
    app.play_alone()
    app.lay("zebra")
    for _ in range(4):
        app.wait_for_turn()
        app.make_a_move(mouse=False)
    app.wait_for_turn()
    app.press(Key.Key_Escape)
    public, log = app.public, app.play.models.log.rows
    app.click("Leave the game")
    assert app.on(HomeScreen)
    app.click("Continue")
    assert (app.public, app.play.models.log.rows) == (public, log)
    finish(app)
