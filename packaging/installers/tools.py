"""Running other programs, with a plain message when one fails."""

import contextlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

Argument = str | Path


class BuildError(Exception):
    pass


def announce(step: str) -> None:
    print(f"== {step}", file=sys.stderr, flush=True)


def run(*command: Argument, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> str:
    """Returns what the program printed. `env` is added to our own."""
    try:
        result = subprocess.run(
            command,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise BuildError(f"{command[0]} could not be started: {error.strerror}.") from None
    if result.returncode:
        printed = f"{result.stdout[-3000:]}{result.stderr[-3000:]}"
        raise BuildError(f"`{shlex.join(map(str, command))}` ended with {result.returncode}:\n{printed}")
    return result.stdout


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BuildError(otherwise)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


@contextlib.contextmanager
def display() -> Iterator[str]:
    """The X display that we were given, or else a virtual one."""
    if given := os.environ.get("DISPLAY"):
        yield given
        return
    require(shutil.which("Xvfb"), "There is no display for the trial. Install Xvfb, or set DISPLAY.")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1440x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout and server.stdout.readline().strip()
            require(number, "Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()
