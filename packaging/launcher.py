"""Starts an installed program."""

import os
import sys
from pathlib import Path

from probe_desktop.cli.main import main


def prepare(bundle: Path) -> None:
    for library in bundle.glob("lib/libenchant-2.*"):  # on Windows, pyenchant finds its own
        os.environ["PYENCHANT_LIBRARY_PATH"] = str(library)
    os.environ.pop("PYENCHANT_ENCHANT_PREFIX", None)
    # The loader has read this by now, and programs that we start must not get our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    if sys.stdout is None or sys.stderr is None:  # Windows gives a program with no console neither
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115


if __name__ == "__main__":
    prepare(Path(__file__).parent)
    sys.exit(main())
