"""A game on the window's stage, whose players sit elsewhere."""

from msgspec.structs import replace

from probe_desktop.game.moves import Interrupt
from probe_desktop.storage.records import Record
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.local_seat import SeatKind
from probe_desktop.table.plan import Plan
from probe_desktop.table.seat import Buzz, Choosing
from probe_desktop.ui.lobby.own_room import OwnRoom
from tests.table.sitting import Sitter


def open_room(app, plan):
    room = OwnRoom(app.navigator.context, plan, ("Home", app.navigator.go_home))
    app.window.show_page(room)
    return room


class Show:
    def __init__(self, app, record):
        self.app, header = app, record.header
        players = [replace(player, token_hash=f"{at:064}") for at, player in enumerate(header.players)]
        record = Record(replace(header, players=tuple(players)), record.game)
        self.evening = open_room(app, Plan.like(record.header, people_here=False)).evening
        self.evening.resume(record, None)
        for player in players:
            self.evening.arrive(Visitor(player.token_hash, player.name))
        self.phones = [Sitter(self.evening.table, at, kind=SeatKind.GUEST) for at in range(len(players))]
        for phone in self.phones:
            phone.send(Choosing(False))
        self.stage = app.play.stage

    def play(self, move):
        """And waits until it has been shown, with the card that it calls for."""
        phone = self.phones[move.player]
        if isinstance(move, Interrupt):
            phone.send(Buzz(move.player))
        phone.play(move)
        assert not phone.refusal
        game = self.evening.table.record.game
        self.app.until(lambda: not game.public.demand and self.app.public == game.public)
