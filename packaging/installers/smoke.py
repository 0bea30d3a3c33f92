"""The trial that every installed program must pass."""

import contextlib
import json
import os
import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from installers.page_trial import take_a_seat
from installers.product import VERSION
from installers.tools import Argument, BuildError, announce, require

LOOPBACK = "127.0.0.1"
_PATIENCE_SECONDS = 240
_BORROWED = ("PYTHON", "PYENCHANT_", "ENCHANT_", "QT_", "LD_LIBRARY_PATH", "PROBE_")


class Running:
    """Output comes through a pipe, since Python under Wine cannot start with a file in its place."""

    def __init__(self, title: str, process: subprocess.Popen[bytes]) -> None:
        self.title, self.process = title, process
        self._lines: list[bytes] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self._lines.append(line)

    def printed(self) -> str:
        return b"".join(self._lines).decode(errors="replace")

    def finish(self, expected: int = 0) -> str:
        try:
            status = self.process.wait(_PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            raise BuildError(f"`{self.title}` did not finish:\n{self.printed()}") from None
        self._reader.join(2)  # Wine's own services may hold the pipe open
        require(status == expected, f"`{self.title}` ended with {status}:\n{self.printed()}")
        require("Traceback" not in self.printed(), f"`{self.title}` raised an error:\n{self.printed()}")
        return self.printed()


@dataclass(frozen=True)
class Installed:
    """How to start a program, in a scratch folder and with nothing from the builder's own Python or Qt."""

    command: Sequence[Argument]
    folder: Path
    env: Mapping[str, str]

    @contextlib.contextmanager
    def start(self, *arguments: str) -> Iterator[Running]:
        env = {name: value for name, value in os.environ.items() if not name.startswith(_BORROWED)}
        process = subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env={**env, "PROBE_BIND": LOOPBACK, **self.env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        try:
            yield Running(" ".join(["probe", *arguments]), process)
        finally:
            process.kill()
            process.wait()

    def ask(self, *arguments: str, expected: int = 0) -> str:
        with self.start(*arguments) as running:
            return running.finish(expected)


def try_out(probe: Installed) -> None:
    announce(f"Trying {probe.command[-1]}")
    report = probe.ask("doctor", "--window")
    findings = "".join(re.findall(r"^(?:ok|note) .*\n", report, re.MULTILINE))
    print(findings.encode("ascii", "backslashreplace").decode(), end="", flush=True)
    check_report(report)
    require("colour: yes" in probe.ask("check", "colour"), "A word was not accepted.")
    require("zebra" in probe.ask("check", "zebar", expected=1), "A misspelling got no suggestion.")
    play_game(probe, probe)


def check_report(report: str) -> None:
    """`probe doctor` passes a program that can do without something. An installed one must lack nothing."""
    for line, otherwise in {
        rf"Probe Desktop {re.escape(VERSION)},": "It is another version.",
        r"ok +Spelling: Enchant \S+ with hunspell": "Enchant is not in use.",
        r"ok +Window: painted": "No window was painted.",
        r"(ok +Sound:|note +Sound: no audio device)": "Qt Multimedia is not usable.",
    }.items():
        require(re.search(f"^{line}", report, re.MULTILINE), f"{otherwise}\n{report}")
    require(not re.search("^note +Spelling", report, re.MULTILINE), f"A language lacks Enchant.\n{report}")


def play_game(host: Installed, guest: Installed) -> None:
    """A whole game on loopback. A phone comes and goes; then the host's program plays the guest's."""
    port, record = _free_port(), "trial.probe"
    (host.folder / record).unlink(missing_ok=True)
    table = ["--players", "2", "--bind", LOOPBACK, "--port", str(port), "--record", record, "--pause", "0"]
    join = ["join", f"{LOOPBACK}:{port}", "--computer", "medium", "--name"]
    with host.start("serve", *table) as server:
        _wait_until_listening(server, port)
        take_a_seat(f"http://{LOOPBACK}:{port}")
        nearby = guest.ask("tables", "--bind", LOOPBACK)
        if sys.platform == "linux":  # elsewhere a firewall may be waiting for an answer
            require(f":{port}" in nearby, f"The table was not discovered:\n{nearby}")
        with host.start(*join, "One") as one, guest.start(*join, "Two") as two:
            for running in (two, one, server):
                running.finish()
    result = json.loads(host.ask("replay", record, "--json"))
    require(result["phase"] == "over", f"The hosted game did not finish: {result}")
    print(f"A hosted game ended with the scores {result['scores']}.", flush=True)


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def _wait_until_listening(server: Running, port: int) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while str(port) not in server.printed():
        waiting = server.process.poll() is None and time.monotonic() < deadline
        require(waiting, f"`{server.title}` did not start listening:\n{server.printed()}")
        time.sleep(0.1)
