"""How soon the history shows its games when there are 1,000, beside replaying every record."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
from report import Report

from probe_desktop.computer.choosing import choose_card
from probe_desktop.game.moves import Ask, Draw, Expose, Lay
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.history import History
from probe_desktop.storage.records import Record, read_record
from probe_desktop.table.pace import Pace
from probe_desktop.ui.history.screen import HistoryScreen
from probe_desktop.ui.shell.app import dress
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window
from probe_desktop.words.language import load_language
from probe_desktop.words.vocabulary import load_vocabulary

GAMES = 1000
RUNS = 5
TARGET_MS = 250


def played_game(random: Random) -> Record:
    """Two to four players, who ask for letters in the order of their frequency."""
    seats = random.sample(range(1, 7), random.randint(2, 4))
    record = Record.new(Header(players=tuple(Player(f"Player {seat}") for seat in seats)))
    game = record.game
    for player in game.public.players:
        game.apply(Lay(player, load_vocabulary(load_language()).pick(game.rules, random)))
    while (public := game.public).phase is not Phase.OVER:
        if public.demand:
            place = choose_card(game.hand(public.demand.owner).choices, random)
            game.apply(Expose(public.demand.owner, place.slot, place.rack))
        elif public.phase is Phase.DRAW:
            game.apply(Draw(public.turn, random.choice(game.deck)))
        else:
            target = random.choice(public.askable(public.turn))
            card = next(card for card in "ESIARNTOLCDUGPMHBYFVKWZXQJ" if card not in public.misses[target])
            game.apply(Ask(public.turn, target, card))
    return record


def milliseconds_to_open(
    window: Window, navigator: Navigator, ready: Callable[[HistoryScreen], object]
) -> float:
    navigator.go_home()
    QApplication.processEvents()
    started = time.perf_counter()
    window.show_page(screen := HistoryScreen(navigator.context))
    while not ready(screen):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    window.repaint()
    return (time.perf_counter() - started) * 1000


def main(folder: Path) -> int:
    application, report, random = QApplication([]), Report(), Random(0)
    dress(application)
    window = Window()
    window.resize(1280, 800)
    navigator = Navigator(window, folder, Pace(), random)
    history = History(navigator.context.saves.history)
    history.folder.mkdir(parents=True)
    for game in range(GAMES):
        (history.folder / f"{game}.probe").write_bytes(played_game(random).to_bytes())
    window.show()

    started = time.perf_counter()
    for path in history.folder.iterdir():
        read_record(path)
    baseline = f"{(time.perf_counter() - started) * 1000:.0f} ms"

    def without_a_cache() -> float:
        navigator.go_home()
        time.sleep(0.2)  # the last screen's work stops, and leaves its cache
        history.cache.unlink(missing_ok=True)
        return milliseconds_to_open(window, navigator, lambda screen: screen.games.source.rows)

    first = statistics.median(without_a_cache() for _ in range(RUNS))
    rest = milliseconds_to_open(window, navigator, lambda screen: screen.players.source.rows)
    usual = statistics.median(
        milliseconds_to_open(window, navigator, lambda screen: screen.players.source.rows)
        for _ in range(RUNS)
    )
    for measure, ours in {
        f"all {GAMES:,} games and the players": usual,
        "the newest games, with no cache": first,
    }.items():
        report.row(measure, f"{ours:.0f} ms", baseline, f"{TARGET_MS} ms", ours <= TARGET_MS)
    print(f"\nRebuilding the cache in the background took {rest / 1000:.1f} s.")
    window.close()
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
