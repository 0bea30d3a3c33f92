import subprocess
import sys
from pathlib import Path

import pytest

from probe_desktop.storage.lock import Lock
from probe_desktop.storage.saves import Saves
from probe_desktop.storage.tickets import Tickets
from tests.support import EXAMPLES

left_behind = pytest.mark.parametrize(
    "content",
    [b"", b"\0" * 90, b"4242\nprobe\nanother-computer\n0123456789abcdef\nanother-boot\n"],
    ids=["empty", "zero-filled", "from another computer"],
)
HOLDER = """
import sys
from probe_desktop.storage.lock import Lock
lock = Lock(sys.argv[1])
print(lock.take(), flush=True)
input()
"""


@left_behind
def test_a_lock_that_nobody_holds_shuts_no_game(data_folder, content):
    saves = Saves(data_folder)
    saves.folder.mkdir(parents=True)
    path, lock = saves.folder / "game.probe", saves.folder / "game.probe.lock"
    path.write_bytes((EXAMPLES / "unfinished.probe").read_bytes())
    lock.write_bytes(content)
    saves.open(path)[1].close()
    lock.write_bytes(content)
    saves.discard(path)
    assert list(saves.folder.iterdir()) == []


@left_behind
def test_a_lock_that_nobody_holds_costs_no_guest_their_seat(data_folder, content):
    first = Tickets(data_folder).take("0123456789abcdef", "Kitchen", "Ann")
    first.save()
    first.release(spent=False)
    Path(f"{first.path}.lock").write_bytes(content)
    assert Tickets(data_folder).take("0123456789abcdef", "Kitchen", "Ann").ticket.token == first.ticket.token


@left_behind
def test_a_running_program_keeps_its_lock_whatever_the_file_says(tmp_path, content):
    path, pipe = tmp_path / "game", subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", HOLDER, path], stdin=pipe, stdout=pipe, text=True) as holder:
        assert holder.stdout.readline() == "True\n"
        Path(f"{path}.lock").write_bytes(content)
        assert not Lock(path).take()
        holder.kill()
    assert Lock(path).take()


READ_ONLY_LOCK = """
import os, tempfile
from pathlib import Path
from probe_desktop.storage.lock import Lock
if os.name == "posix" and os.getuid() == 0:  # no file is read-only to root
    os.setuid(65534)
with tempfile.TemporaryDirectory() as folder:
    Path(folder, "game.lock").touch(0o444)
    lock = Lock(Path(folder, "game"))
    print(lock.take())
    lock.release()
"""


def test_a_lock_that_a_backup_made_read_only_shuts_no_game():
    run = subprocess.run([sys.executable, "-c", READ_ONLY_LOCK], capture_output=True, text=True)
    assert run.stdout == "True\n", run.stderr
