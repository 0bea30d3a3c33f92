"""Installs the release from this repository's history, once for a run of the tests."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from tests.release.programs import Command, Program
from tests.ui.conftest import *  # noqa: F403 (the window's fixtures)

COMMIT, VERSION = "80ff0f77572e9e278eae174c6be5b36bfb65efe1", "1.0.0"
HERE = Path(__file__).parent
ROOT = HERE.parent.parent


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Has a folder filled by the first of pytest-xdist's workers to need it, while the others wait."""
    own = tmp_path_factory.getbasetemp()
    common = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def once(name, fill):
        folder, lock = common / name, QLockFile(str(common / f"{name}.lock"))
        lock.setStaleLockTime(0)  # however long it takes; a dead owner's lock is still noticed
        assert lock.lock()
        try:
            if not folder.exists():
                fill(draft := tmp_path_factory.mktemp(name))
                draft.rename(folder)
        finally:
            lock.unlock()
        return folder

    return once


def call(*command):
    result = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace")
    assert result.returncode == 0, result.stdout + result.stderr


def history_has_the_release():
    lookup = ["git", "cat-file", "-e", COMMIT]
    return shutil.which("git") and subprocess.run(lookup, cwd=ROOT, capture_output=True).returncode == 0


def install(folder):
    """The release goes into `installed`, and beside it its own tests, for their driver."""
    archive, source, installed = folder / "source.zip", folder / "source", folder / "installed"
    call("git", "archive", "-0", "--output", archive, COMMIT)
    shutil.unpack_archive(archive, source)
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target", installed, source)
    (source / "tests").rename(installed / "tests")
    shutil.copy(HERE / "use_the_release.py", installed / "tests" / "ui")
    (installed / "pytest.ini").write_text("[pytest]\naddopts = --import-mode=importlib\nqt_api = pyside6\n")
    shutil.rmtree(source)
    archive.unlink()


@pytest.fixture(scope="session")
def release(once):
    if not history_has_the_release():
        reason = (
            f"Git cannot find release {VERSION} (commit {COMMIT[:7]}). It needs a clone with all history."
        )
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    release = Program(once("release", install) / "installed")
    release.check_that_its_own_code_runs()
    assert release.python("-m", "probe_desktop", "--version").split()[-1] == VERSION
    return release


@pytest.fixture(scope="session")
def today():
    today = Program(ROOT)
    today.check_that_its_own_code_runs()
    return today


@pytest.fixture
def run(tmp_path):
    """Starts `probe` commands, and ends any that are left."""
    commands = []

    def run(program, *arguments):
        commands.append(Command(program, tmp_path / f"command-{len(commands)}", *arguments))
        return commands[-1]

    yield run
    for command in commands:
        command.process.kill()
        command.process.wait()
        print(command.process.args, command.printed())  # shown if the test failed


@pytest.fixture(scope="session")
def left_by_the_release(release, once):
    def use(folder):
        script, variables = "tests/ui/use_the_release.py", {"LEAVE_IN": str(folder)}
        release.python("-m", "pytest", script, "--basetemp", folder / "temporary", variables=variables)

    return once("left-by-the-release", use)


@pytest.fixture
def stored(left_by_the_release, tmp_path):
    """A copy of the release's data folders, `host` and `guest`."""
    for name in ("host", "guest"):
        shutil.copytree(left_by_the_release / name, tmp_path / "stored" / name)
    return tmp_path / "stored"


@pytest.fixture
def seen(left_by_the_release):
    """Each game in those folders, as the release's window last showed it."""
    return json.loads((left_by_the_release / "seen.json").read_text())
