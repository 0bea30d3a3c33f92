"""`probe replay`: checks records, and prints each as a score sheet."""

import argparse
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from probe_desktop.api import standing_of
from probe_desktop.cli.output import complain, print_json, printable
from probe_desktop.errors import ProbeError
from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK
from probe_desktop.game.view import Phase
from probe_desktop.storage.race_record import RaceRecord, read_race
from probe_desktop.storage.records import IsARace, Record, read_record

_AWAITED = {Phase.DRAW: "draw", Phase.ASK: "ask", Phase.EXPOSE: "turn up a card"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            record = _read(path)
        except ProbeError as error:
            complain(str(error))
            status = 1
            continue
        if record.warning:
            complain(f"warning: {record.warning}")
        if isinstance(record, RaceRecord):
            _print_race(path, record, as_json=arguments.json)
        elif arguments.json:
            print_json(asdict(standing_of(record.game.public)))
        else:
            print(*map(printable, [str(path), *_score_sheet(record), "", *_outcome(record), ""]), sep="\n")
    return status


def _read(path: Path) -> Record | RaceRecord:
    try:
        return read_record(path)
    except IsARace:
        return read_race(path)


def _print_race(path: Path, record: RaceRecord, *, as_json: bool) -> None:
    race, names = record.race, [entrant.name for entrant in record.entrants]
    if as_json:
        print_json({"scores": race.scores, "rack": race.word and race.word.face, "winners": race.winners})
        return
    words = (
        f"{word.face if word is race.word else word.cards}: spelled by "
        f"{sum(effort.spelled_in is not None for effort in word.efforts.values())}"
        for word in race.words
    )
    totals = (
        f"{name:<{max(map(len, names))}} {score:>5}" for name, score in zip(names, race.scores, strict=True)
    )
    outcome = (
        f"Won by {' and '.join(names[racer] for racer in race.winners) or 'nobody'}."
        if race.over
        else "Unfinished."
    )
    print(*map(printable, [str(path), *words, "", *totals, outcome, ""]), sep="\n")


def _score_sheet(record: Record) -> Iterator[str]:
    names = [player.name for player in record.header.players]
    scores = [0] * len(names)
    rows: list[tuple[str, list[object]]] = [("", list(names))]
    for event in record.game.history:
        if isinstance(event, ev.Scored):
            scores[event.player] += event.points
            if event.source is ev.Source.SURVIVAL:
                rows.append((f"{names[event.player]} scores a rack that still hides cards", []))
            rows[-1] = rows[-1][0], list(scores)
        elif text := _describe(event, names):
            rows.append((text, []))
    width = max(len(text) for text, _ in rows)
    for text, cells in rows:
        columns = (f"{cell:>{max(len(name), 5) + 2}}" for cell, name in zip(cells, names, strict=False))
        yield f"{text:<{width}}{''.join(columns)}".rstrip()


def _describe(event: ev.Event, names: list[str]) -> str | None:
    match event:
        case ev.Laid():
            return f"{names[event.player]} lays {event.size} cards"
        case ev.Drew():
            return f"{names[event.player]} draws {event.card}"
        case ev.Asked():
            card = "a blank" if event.card == BLANK else event.card
            return (
                f"{names[event.player]} asks {names[event.target]} for {card}: {'yes' if event.yes else 'no'}"
            )
        case ev.Passed():
            return f"{names[event.player]} runs out of time"
        case ev.Interrupted():
            verdict = "right" if event.right else "wrong"
            return f"{names[event.player]} interrupts {names[event.target]} with {event.cards}: {verdict}"
        case ev.TurnedUp():
            slots = ", ".join(map(str, event.slots))
            return f"  {names[event.owner]} turns up {event.cards} (slot {slots})"
        case ev.EndedEarly():
            return f"{names[event.player]} proposes to end the game, and the table agrees"
        case ev.LastRoundsBegan():
            return f"Last rounds: only {names[event.survivor]} still hides cards"
    return None


def _outcome(record: Record) -> Iterator[str]:
    public, names = record.game.public, [player.name for player in record.header.players]
    for player, name in enumerate(names):
        racks = public.racks[player]
        if public.words:
            racks = tuple(w.cards + " (not in the dictionary)" * w.insisted for w in public.words[player])
        yield f"{name:<{max(map(len, names))}} {public.scores[player]:>5}  {'  '.join(racks)}"
    if public.winners:
        yield f"Won by {' and '.join(names[winner] for winner in public.winners)}."
    elif public.waiting_for is None:
        yield "Unfinished: words are still being laid."
    else:
        yield f"Unfinished: waiting for {names[public.waiting_for]} to {_AWAITED[public.phase]}."
