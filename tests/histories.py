"""Histories of games against the computer, made of real records."""

import json
import shutil
import socket
import time

from msgspec.structs import replace

from probe_desktop.game.moves import Ask, End, Interrupt, Lay
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header, Origin, Player, TableOptions
from probe_desktop.storage.notes import Note
from probe_desktop.storage.records import Record
from tests.support import EXAMPLES


def finished(*levels, winner=0, name="Ann", notes=(), insisted=False, give_up=False, table=None, **rules):
    """The winner names every other rack. A level of None is a second person."""
    players = (Player(name), *(Player("Computer" if level else "Ben", level) for level in levels))
    rules = Rules(activity_deck=False, **rules)
    record = Record.new(Header(players=players, rules=rules, table=table or TableOptions()))
    game = record.game
    for player in game.public.players:
        game.apply(Lay(player, "ZEBRA", insisted=insisted and player == 0))
    for remark in notes:
        record.add_note(Note(remark, 0))
    for target in game.public.players:
        if target != winner:
            game.apply(Interrupt(winner, target, "ZEBRA"))
    while game.public.phase is not Phase.OVER:
        game.apply(End(0) if give_up else Ask(game.public.turn, winner, "Q"))
    return record


def duels(level, results, **options):
    """`results` is such as "WWL", the oldest first."""
    return [finished(level, winner=int(result == "L"), **options) for result in results]


def keep(data_folder, records):
    """Adds them to the history, as the latest games."""
    (folder := data_folder / "history").mkdir(parents=True, exist_ok=True)
    for number, record in enumerate(records, len(list(folder.iterdir()))):
        origin = Origin("0" * 16, 1, 1_700_000_000_000 + 3_600_000 * number)
        (folder / f"{number}.probe").write_bytes(
            record.with_header(replace(record.header, origin=origin)).to_bytes()
        )
    return folder


def sample_folder(release, tmp_path):
    """What a release stored, with a port that is free, and as if it had been in this time zone."""
    folder = shutil.copytree(EXAMPLES / f"stored-{release}", tmp_path / "stored", copy_function=shutil.copy)
    [host_file] = folder.glob("host/games/*.host")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        stored, free = json.loads(host_file.read_bytes())["port"], spare.getsockname()[1]
    for path in (host_file, *folder.glob("guest*/seats/*.json")):
        path.write_bytes(
            path.read_bytes()
            .replace(b":%d," % stored, b":%d," % free)
            .replace(b",%d]" % stored, b",%d]" % free)
        )
    settings = json.loads((folder / "host" / "settings.json").read_bytes())
    for rename in settings.get("renames", []):
        rename["at_ns"] -= time.localtime(rename["at_ns"] // 10**9).tm_gmtoff * 10**9
    (folder / "host" / "settings.json").write_text(json.dumps(settings))
    return folder
