import pytest

from probe_desktop.computer.ladder import LADDER
from probe_desktop.storage.notes import Remark
from probe_desktop.storage.settings import SettingsFile
from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.translation import use_language
from tests.histories import duels, finished, keep
from tests.support import record_with
from tests.ui.driver import Key
from tests.ui.looking import cut_short
from tests.ui.screens import show_history


def level_played(app):
    app.lay("zebra")
    [level] = {player.computer for player in app.play.models.header.players} - {None}
    return level


def test_a_newcomer_sees_no_chart(app, data_folder):
    keep(data_folder, duels("easy", "WW") + duels("easy", "WWW", name="Ben"))
    app.click("Alone")
    app.until(lambda: app.window.page.title.text().startswith("Next"))
    assert app.visible(Tile) == []
    assert not show_history(app).progress.isVisible()


def test_alone_rates_every_game_with_no_cache_and_leads_to_the_chart(launch, data_folder):
    keep(data_folder, duels("easy", "WL" * 6))
    app = launch()
    app.click("Alone")
    tile = app.button("Your rating: 853")
    spoken = "From 853 to 853 in the last 12 games. The best was 913. About as strong as Tilda."
    assert tile.accessibleDescription() == spoken
    app.click(tile)
    app.until(lambda: f"Ann’s rating: 853. {spoken}" in app.texts())


@pytest.mark.parametrize(("results", "level"), [("WWW", "rung4"), ("LLLL", "rung2")])
def test_one_click_plays_the_suggested_level_and_keeps_it(launch, data_folder, results, level):
    keep(data_folder, duels("rung3", results))
    app = launch()
    app.settings.level = "rung3"
    app.click("History")
    app.click(f"Play against {LADDER[level].name}")
    assert level_played(app) == SettingsFile(data_folder).values.level == level


def test_history_charts_each_person_but_offers_a_level_only_to_its_own(app, data_folder):
    keep(data_folder, duels("easy", "WWWW", name="Ben") + duels("easy", "WWW"))
    screen = show_history(app)
    offer = app.button("Play against Pablo")
    assert "Ann’s rating" in app.texts()
    screen.players.setFocus()
    app.press(Key.Key_Up)
    assert ("Ben’s rating" in app.texts(), offer.isVisible()) == (True, False)


def test_history_names_the_level_and_marks_what_is_not_rated(app, data_folder):
    hinted = {"notes": [Remark.HINT]}
    keep(data_folder, [finished(None, **hinted), finished("easy", juniors=(0,)), finished("hard", **hinted)])
    games = show_history(app).games.source
    assert [games.describe(game).partition(": Ann 260 (ZEBRA), ")[2] for game in games.rows] == [
        "With hints, not rated · Computer 0 (ZEBRA), Hard",
        "Not rated · Computer 0 (ZEBRA), Easy",
        "With hints · Ben 0 (ZEBRA)",
    ]


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.usefixtures("english_afterwards")
def test_the_longest_suggestion_fits_in_the_largest_text(app, data_folder, code):
    keep(data_folder, duels("easy", "LLLL"))
    for button in ("Settings", "Larger", "Done"):
        app.click(button)
    use_language(code)
    assert show_history(app).progress.isVisible()
    assert cut_short(app) == []


def test_a_hint_is_still_marked_after_continue(launch):
    app = launch()
    app.open(record_with("JINX", "QUIZ", computers=[1], activity_deck=False))
    app.press(Key.Key_F5)
    app.until(lambda: app.play.controls.asking.selected)
    app.navigator.go_home()
    app.click("Continue")
    app.play_to_the_end()
    assert "With hints, not rated" in show_history(app).games.currentIndex().data()
