"""Real hosts, and clients written from docs/development/protocol.md alone."""

import json
import secrets
import subprocess
import sys
from random import Random

from PySide6.QtCore import QUrl
from PySide6.QtWebSockets import QWebSocket

from probe_desktop.lan.protocol.messages import Began
from probe_desktop.storage.records import Record, read_record
from probe_desktop.table.pace import Pace
from probe_desktop.table.table import Table
from tests.clock import SteppedRuntime
from tests.support import EXAMPLES, PATIENCE_MS, ROOT


class Client:
    def __init__(self, qtbot, port, origin=""):
        self.qtbot, self.heard, self.closed = qtbot, [], False
        self.token = secrets.token_hex(16)
        self.socket = QWebSocket(origin)
        self.socket.textMessageReceived.connect(lambda text: self.heard.append(json.loads(text)))
        self.socket.disconnected.connect(lambda: setattr(self, "closed", True))
        self.socket.open(QUrl(f"ws://127.0.0.1:{port}/"))

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def expect(self, kind, **fields):
        """Wait for such a message, and take it off the pile."""

        def found():
            return [message for message in self.all(kind) if fields.items() <= message.items()]

        self.until(found)
        self.heard.remove(message := found()[0])
        return message

    def send(self, kind, **fields):
        self.socket.sendTextMessage(json.dumps({"type": kind, **fields}))

    def hello(self, name, **fields):
        self.until(lambda: self.all("greeting"))
        self.send("hello", **{"protocol": 1, "name": name, "token": self.token} | fields)
        return self

    @property
    def update(self):
        return self.all("update")[-1]

    def play(self, **move):
        self.send("play", move=move, number=self.update["public"]["number"])

    @property
    def room(self):
        self.until(lambda: self.all("room"))
        return self.all("room")[-1]

    @property
    def player(self):
        self.until(lambda: self.all("update"))
        return self.update["hands"][0]["player"]

    def lay(self, cards):
        self.play(do="lay", player=self.player, cards=cards)

    def offered(self, text):
        """Waits for an action with this text in the latest stories, however deep, and returns it."""

        def within(part):
            if isinstance(part, dict) and part.get("text") == text and "command" in part:
                yield part
            for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
                yield from within(inner)

        def found():
            return [a for a in within(self.all("eveningstory")[-1:] + self.all("story")[-1:]) if a["command"]]

        self.until(found)
        return found()[0]

    def press(self, text):
        self.socket.sendTextMessage(json.dumps(self.offered(text)["command"]))

    def reach(self, number):
        self.until(lambda: self.all("update") and self.update["public"]["number"] >= number)


def launch(*arguments, inside=(), **options):
    command = [*inside, sys.executable, "-m", "probe_desktop", *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )


def port_of(server):
    return int(server.stdout.readline().rpartition(":")[2])


def close(host):
    if host.evening.listeners:
        host.close()
        host.evening.close()
        host.evening.runtime.close()


def update_after(moves):
    whole = read_record(EXAMPLES / "double-game.probe")
    record, heard = Record.new(whole.header), []
    for move in whole.game.moves[:moves]:
        record.game.apply(move)
    Table(record, SteppedRuntime(), None, Pace(), Random(0)).seat((0,)).listen(heard.append)
    return Began(game=1, header=record.header, players=(0,), question_pause=0, interrupt_pause=0), heard[0]
