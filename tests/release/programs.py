"""The release and today's program, each run as real processes."""

import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 120  # seconds; only a failing test waits for so long
ADDRESS = re.compile(r"127\.0\.0\.1:\d+")


@dataclass(frozen=True)
class Program:
    folder: Path  # holds its `probe_desktop`

    def start(self, *arguments, variables=None, **options):
        """Start Python, which finds this program before any that is installed."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        environment |= {"PYTHONPATH": str(self.folder)} | (variables or {})
        command = [sys.executable, "-X", "utf8", *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=environment, encoding="utf-8", **options)

    def python(self, *arguments, **options):
        """Run Python to a good end, and return what it printed."""
        with self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options) as process:
            try:
                output, errors = process.communicate(timeout=3 * PATIENCE)
            finally:
                process.kill()
        assert process.returncode == 0, output + errors
        return output

    def check_that_its_own_code_runs(self):
        found = self.python("-c", "import probe_desktop; print(probe_desktop.__file__)").strip()
        assert Path(found).samefile(self.folder / "probe_desktop" / "__init__.py"), found

    def replay(self, record):
        return json.loads(self.python("-m", "probe_desktop", "replay", "--json", record))


class Command:
    """A running `probe` command, with a data folder of its own."""

    def __init__(self, program, folder, *arguments):
        folder.mkdir()
        self._output, self._errors = folder / "output.txt", folder / "errors.txt"
        with self._output.open("wb") as output, self._errors.open("wb") as errors:
            self.process = program.start(
                *("-m", "probe_desktop", *arguments, "--bind", "127.0.0.1"),
                variables={"PROBE_DATA_DIR": str(folder / "data")},
                stdout=output,
                stderr=errors,
            )

    def has_ended(self):
        return self.process.poll() is not None

    def address(self):
        """Where `probe serve` says that it hosts."""
        deadline = time.monotonic() + PATIENCE
        while not (found := ADDRESS.search(self._output.read_text("utf-8"))):
            assert not self.has_ended() and time.monotonic() < deadline, self.printed()
            time.sleep(0.02)
        return found[0]

    def final_scores(self):
        """By name, once the command has ended well."""
        assert self.process.wait(PATIENCE) == 0, self.printed()
        [scores] = re.findall(r"^Game over: (.+)$", self._output.read_text("utf-8"), re.MULTILINE)
        return {name: int(score) for name, score in map(str.split, scores.split(", "))}

    def printed(self):
        return self._output.read_text("utf-8") + self._errors.read_text("utf-8")
