"""Opens screens that are several steps from Home."""

from probe_desktop.game.moves import Ask
from probe_desktop.ui.history.screen import HistoryScreen
from probe_desktop.ui.review.screen import ReviewScreen
from tests.support import find, record_with


def review(app, record):
    app.window.show_page(screen := ReviewScreen(app.navigator.context, record))
    return screen


def blunder(word):
    """Ann has found most of Ben's word, and asks for a Q. So does Ben, who is a computer."""
    record = record_with("ZEBRA", word, computers=[1], activity_deck=False)
    find(record.game, 0, 1, "GARD")
    record.game.apply(Ask(0, 1, "Q"))
    record.game.apply(Ask(1, 0, "Q"))
    return record


def show_history(app):
    app.window.show_page(screen := HistoryScreen(app.navigator.context))
    app.until(lambda: not screen.bar.busy)
    return screen
