"""How long Expert and the coach think, and the whole program's memory with three Experts. Linux only."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from report import Report, percentile

from probe_desktop.arena.series import play_out
from probe_desktop.arena.yardsticks import Solver, tally
from probe_desktop.computer import hiding
from probe_desktop.computer.belief import believe
from probe_desktop.computer.coach import hint, rate_word
from probe_desktop.computer.cunning import experts_racks, tricky_racks
from probe_desktop.computer.hiding import with_random_blanks
from probe_desktop.computer.layouts import sifter_for
from probe_desktop.computer.player import ComputerPlayer, create_player
from probe_desktop.computer.prior import sifter_facing
from probe_desktop.computer.toughness import toughness
from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.engine import Game
from probe_desktop.game.laying import with_blanks
from probe_desktop.game.moves import Lay, Move
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language
from probe_desktop.words.vocabulary import RECOGNISABLE, load_vocabulary

LANGUAGE = load_language(sys.argv[1] if sys.argv[1:] else DEFAULT_LANGUAGE)
RULES = Rules()
GAMES = 10
DUELS = 30
GAMES_IN_THE_WINDOW = 3
WORDS = 100

# Plays the records in the real window, with a few keys for the person, and reports the peak memory.
PLAY = """
import sys
from pathlib import Path
from random import Random
from string import ascii_uppercase
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from probe_desktop.game.view import Phase
from probe_desktop.storage.settings import Speed
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.shell.app import dress
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window
application, folder = QApplication([]), Path(sys.argv[1])
dress(application)
window = Window()
window.resize(1920, 1080)
navigator = Navigator(window, folder / "data", NO_PAUSES, Random(0))
navigator.context.settings.values.animations = Speed.OFF
navigator.go_home()
window.show()
window.activateWindow()
assert QTest.qWaitForWindowActive(window)
for path in sorted(folder.glob("*.probe")):
    navigator.open_record(path)
    while (public := window.page.play.shown.public).phase is not Phase.OVER:
        application.processEvents()
        controls = window.page.play.controls
        if controls.choosing.hand:
            QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
        elif (target := controls.asking.target) is not None:
            letters = [letter for letter in ascii_uppercase if letter not in public.misses[target]]
            QTest.keyClick(window.windowHandle(), letters[0].lower())
        QTest.qSleep(1)
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def cold_ms(work: Callable[[], object], also: Sequence[Any] = ()) -> float:
    """Processor time, with nothing remembered of earlier positions, nor by the caches in `also`."""
    for cached in believe, tally, sifter_for, sifter_facing, hiding.try_to_crack, *also:
        cached.cache_clear()
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


class Witness:
    """Plays as Expert, and keeps each position in which it made a move."""

    def __init__(self, random: Random) -> None:
        self.expert = create_player("expert", LANGUAGE, random)
        self.positions: list[tuple[SeatView, Sequence[tuple[int, int]]]] = []

    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        if move := self.expert.decide(view, open_racks):
            self.positions.append((view, open_racks))
        return move


def full_racks(games: int, level: str, random: Random) -> Iterator[Record]:
    players = (Player("You"), *(Player(f"Computer {seat}", level) for seat in (1, 2, 3)))
    for _ in range(games):
        record = Record.new(Header(language=LANGUAGE.code, players=players))
        for seat in range(len(players)):
            word = load_vocabulary(LANGUAGE).pick(RULES, random, RECOGNISABLE, range(7, RACK_SIZE + 1))
            before = random.randint(0, RACK_SIZE - len(word))
            record.game.apply(Lay(seat, with_blanks(word, before, RACK_SIZE - len(word) - before)))
        yield record


def peak_megabytes(level: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for number, record in enumerate(full_racks(GAMES_IN_THE_WINDOW, level, Random(0))):
            Path(folder, f"{number}.probe").write_bytes(record.to_bytes())
        return int(subprocess.check_output([sys.executable, "-c", PLAY, folder], timeout=300)) / 1024


def main() -> int:
    report, random, vocabulary = Report(), Random(0), load_vocabulary(LANGUAGE)

    def row(
        measure: str, ours: list[Callable[[], object]], solvers: list[Callable[[], object]], most: int
    ) -> None:
        p99 = percentile([cold_ms(work) for work in ours], 99)
        baseline = f"{percentile([cold_ms(work) for work in solvers], 99):.0f} ms" if solvers else ""
        report.row(f"p99 {measure}", f"{p99:.0f} ms", baseline, f"{most} ms", p99 <= most)

    witness, solver = Witness(random), Solver(vocabulary, random)
    for record in full_racks(GAMES, "expert", random):
        players: list[ComputerPlayer] = [witness] * 4
        play_out(record.game, players, random, random)
    positions = witness.positions
    row(
        "move, facing three full racks",
        [partial(witness.expert.decide, *position) for position in positions],
        [partial(solver.decide, *position) for position in positions],
        250,
    )
    row(
        "hint, in the same positions", [partial(hint, *position, LANGUAGE) for position in positions], [], 250
    )

    duellist = Witness(random)
    for _ in range(DUELS):
        play_out(Game(2, RULES, LANGUAGE.alphabet), [duellist] * 2, random, random)
    positions = [position for position in duellist.positions if position[0].public.phase is not Phase.LAY]
    row(
        "move in a duel of Experts",
        [partial(duellist.expert.decide, *position) for position in positions],
        [partial(solver.decide, *position) for position in positions],
        250,
    )

    empty = Game(2, RULES, LANGUAGE.alphabet).view(0)
    experts = [create_player("expert", LANGUAGE, random) for _ in range(GAMES)]
    tables = toughness, tricky_racks, experts_racks
    slowest = max(cold_ms(partial(expert.decide, empty, []), tables) for expert in experts)
    report.row("slowest choice of a first word", f"{slowest:.0f} ms", "", "1000 ms", slowest <= 1000)
    racks = [with_random_blanks(vocabulary.pick(RULES, random), RULES, random) for _ in range(WORDS)]
    row("rating of a word", [partial(rate_word, cards, RULES, LANGUAGE) for cards in racks], [], 150)
    strange = [
        "".join(random.sample(LANGUAGE.alphabet.letters, random.randint(4, RACK_SIZE))) for _ in range(WORDS)
    ]
    row(
        "rating of random letters", [partial(rate_word, cards, RULES, LANGUAGE) for cards in strange], [], 150
    )

    ours, easy = peak_megabytes("expert"), peak_megabytes("easy")
    report.row("peak memory with three Experts", f"{ours:.0f} MB", f"{easy:.0f} MB", "300 MB", ours <= 300)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
