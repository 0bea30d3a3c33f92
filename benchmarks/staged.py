"""For the benchmarks of the stage: a game whose people play from elsewhere."""

from msgspec.structs import replace

from probe_desktop.storage.records import Record
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.plan import Plan
from probe_desktop.ui.lobby.own_room import OwnRoom
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window

_TOKEN_HASH = "1" * 64


def put_on_stage(window: Window, navigator: Navigator, record: Record) -> OwnRoom:
    """The first player is a guest, and the others are computers."""
    guest, *computers = record.header.players
    header = replace(record.header, players=(replace(guest, token_hash=_TOKEN_HASH), *computers))
    room = OwnRoom(navigator.context, Plan.like(header, people_here=False), ("Home", navigator.go_home))
    window.show_page(room)
    room.evening.resume(record.with_header(header), None)
    room.evening.arrive(Visitor(_TOKEN_HASH, guest.name))
    return room
