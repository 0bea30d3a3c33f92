"""`probe arena`: lets computer players meet, and measures who wins."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from probe_desktop.arena.people import PEOPLE
from probe_desktop.arena.scorecard import Scorecard
from probe_desktop.arena.series import Bout, Series
from probe_desktop.arena.yardsticks import YARDSTICKS
from probe_desktop.cli.output import complain, print_json
from probe_desktop.cli.word_style import add_word_style
from probe_desktop.computer.player import LEVELS
from probe_desktop.errors import ProbeError
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from probe_desktop.storage.records import SUFFIX
from probe_desktop.words.language import DEFAULT_LANGUAGE, Language, load_language
from probe_desktop.words.word_list import read_word_list

_ENTRANTS = (*LEVELS, *YARDSTICKS, *PEOPLE)
_MOST_GAMES = 1_000_000
_BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "entrants",
        nargs="+",
        choices=_ENTRANTS,
        metavar="PLAYER",
        help=f"two to six of: {', '.join(_ENTRANTS)}",
    )
    parser.add_argument("--games", type=_count, default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed repeats the games")
    parser.add_argument("--words", type=Path, metavar="FILE", help="deal these words, with random blanks")
    add_word_style(parser)
    parser.add_argument(
        "--junior",
        type=int,
        action="append",
        default=[],
        metavar="N",
        help="the player named Nth, from 0, has a junior's rules and help",
    )
    parser.add_argument("--learn", action="store_true", help="Expert remembers the earlier games' racks")
    parser.add_argument("--records", type=Path, metavar="DIR", help="keep a record of each game here")
    parser.add_argument("--language", default=DEFAULT_LANGUAGE, metavar="L", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print the results as one JSON object")
    parser.set_defaults(misused=parser.error)


def run(arguments: argparse.Namespace) -> int:
    if not MIN_PLAYERS <= len(arguments.entrants) <= MAX_PLAYERS:
        arguments.misused(f"name {MIN_PLAYERS} to {MAX_PLAYERS} players")
    if not set(arguments.junior) <= set(range(len(arguments.entrants))):
        arguments.misused(f"--junior must be from 0 to {len(arguments.entrants) - 1}")
    language, games = load_language(arguments.language), arguments.games
    words = _words_to_deal(arguments.words, language) if arguments.words else []
    series = Series(
        arguments.entrants,
        language,
        arguments.seed,
        words,
        word_style=arguments.word_style,
        juniors=sorted(set(arguments.junior)),
        learning=arguments.learn,
    )
    bouts = series.play(games)
    if arguments.records:
        bouts = _recorded(bouts, arguments.records, games)
    scorecards = [Scorecard(level) for level in arguments.entrants]
    for bout in _with_progress(bouts, games):
        for entrant, scorecard in enumerate(scorecards):
            scorecard.add(bout, entrant)
    if arguments.json:
        print_json({"games": games, "seed": arguments.seed, "players": list(map(_fields, scorecards))})
    else:
        print(f"{'player':<10}{'wins':>7}  {'95% interval':<16}{'score':>6}  thinking: mean, p99, longest")
        print(*map(_row, scorecards), sep="\n")
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _MOST_GAMES:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {_MOST_GAMES}")
    return int(text)


def _words_to_deal(path: Path, language: Language) -> list[str]:
    listed, rules = read_word_list(path, language), Rules()
    words = [word for word in listed.words if not word_problem(word, rules, language.alphabet)]
    if not words:
        raise ProbeError(f"{path}: None of these words may be laid under the Classic rules.")
    if left_out := len(listed.skipped) + len(listed.words) - len(words):
        complain(f"{path}: Left out {left_out} that cannot be laid, or came twice.")
    return words


def _recorded(bouts: Iterable[Bout], folder: Path, games: int) -> Iterator[Bout]:
    paths = [folder / f"game-{number:0{len(str(games))}}{SUFFIX}" for number in range(1, games + 1)]
    try:
        if taken := next((path for path in paths if path.exists()), None):
            raise ProbeError(f"{taken} is already there. Choose another folder for the records.")
        folder.mkdir(parents=True, exist_ok=True)
        for bout, path in zip(bouts, paths, strict=True):
            path.write_bytes(bout.record.to_bytes())
            yield bout
    except OSError as error:
        raise ProbeError(f"{folder}: The records cannot be written here ({error.strerror}).") from None


def _with_progress(bouts: Iterable[Bout], games: int) -> Iterator[Bout]:
    for done, bout in enumerate(bouts, 1):
        if sys.stderr.isatty():
            bar = "#" * (_BAR_WIDTH * done // games)
            end = "\n" if done == games else ""
            print(f"\r[{bar:<{_BAR_WIDTH}}] {done}/{games}", end=end, file=sys.stderr, flush=True)
        yield bout


def _fields(scorecard: Scorecard) -> dict[str, object]:
    return {
        "level": scorecard.level,
        "wins": round(scorecard.wins, 4),
        "win_rate": round(scorecard.win_rate, 4),
        "interval": [round(end, 4) for end in scorecard.interval],
        "mean_score": round(scorecard.points / scorecard.games, 1),
        "thinking_ms": {name: round(time, 2) for name, time in scorecard.thinking_ms.items()},
    }


def _row(scorecard: Scorecard) -> str:
    interval = "{:.1%} to {:.1%}".format(*scorecard.interval)
    times = ", ".join(f"{time:.1f}" for time in scorecard.thinking_ms.values())
    score = scorecard.points / scorecard.games
    return f"{scorecard.level:<10}{scorecard.win_rate:>7.1%}  {interval:<16}{score:>6.0f}  {times} ms"
