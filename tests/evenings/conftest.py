"""One table, as `probe serve` hosts it and as the window does. Its guests speak the protocol."""

from dataclasses import replace

import pytest

from probe_desktop.game.rules import PRESETS
from probe_desktop.storage.header import TableOptions
from probe_desktop.table.commands import Remove, Start
from probe_desktop.table.pace import NO_PAUSES
from tests.lan.conftest import connect, run  # noqa: F401
from tests.lan.peers import port_of
from tests.ui.conftest import checked_models, dressed, launch  # noqa: F401
from tests.ui.tables import open_table

PHONE = ["end", "matches", "sleeps", "advice"]
WAIT = 1


class Place:
    def __init__(self, connect):  # noqa: F811
        self._connect = connect

    def phone(self, name, like=None, **hello):
        """With `like`, the same browser again."""
        phone = self._connect(self)
        phone.token = like.token if like else phone.token
        phone.device = like.device if like else phone.token[::-1]
        return phone.hello(name, **{"features": PHONE, "person": f"{phone.device} {name}"} | hello)

    def seated(self, *names):
        phones = []
        for name in names:
            phones.append(phone := self.phone(name))
            phone.until(lambda phone=phone: phone.all("room"))
        return phones

    def game(self, *names, words=("ZEBRA", "TIGER", "HORSE")):
        phones = self.seated(*names)
        self.start()
        for phone, word in zip(phones, words, strict=False):
            phone.lay(word)
        for phone in phones:
            phone.reach(min(len(words), len(phones)))
        return phones


class Served(Place):
    def __init__(self, connect, run, record):  # noqa: F811
        super().__init__(connect)
        self._run, self.record, self.port = run, record, 0

    def open(self, players=2, rounds=1, timer=0):
        self._options = "--players", players, "--rounds", rounds, "--timer", timer, "--record", self.record
        self._serve()

    def start(self):
        """It does so itself, once it is full."""

    def restart_without_its_host_file(self):
        self.process.kill()
        self.process.wait()
        self.record.with_suffix(".probe.host").unlink()
        self._serve()

    def _serve(self):
        fixed = "--bind", "127.0.0.1", "--port", 0, "--pause", 0, "--wait", WAIT, "--rules", "skill"
        self.process = self._run("serve", *fixed, *self._options)
        self.port = port_of(self.process)


class InTheWindow(Place):
    def __init__(self, connect, launch):  # noqa: F811
        super().__init__(connect)
        self._launch = launch

    @property
    def port(self):
        return self.app.window.page.host.port

    def open(self, players=2, rounds=1, timer=0):
        self.app = self._launch(name="Host", pace=replace(NO_PAUSES, wait=WAIT))
        open_table(self.app)
        evening = self.app.window.page.evening
        evening.obey(Remove("Host"))
        evening.change_plan(rounds=rounds, rules=PRESETS["skill"], options=TableOptions(turn_seconds=timer))

    def start(self):
        self.app.window.page.send(Start())

    def restart_without_its_host_file(self):
        record = self.app.window.page.evening.rounds.record_path
        self.app.navigator.go_home()
        record.with_suffix(".probe.host").unlink()
        self.app.navigator.open_record(record)


@pytest.fixture(params=["serve", "window"])
def place(request, tmp_path):
    connect = request.getfixturevalue("connect")  # noqa: F811
    if request.param == "serve":
        return Served(connect, request.getfixturevalue("run"), tmp_path / "night.probe")
    return InTheWindow(connect, request.getfixturevalue("launch"))
