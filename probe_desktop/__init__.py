"""Probe Desktop. The names in `__all__` are its whole public API; every submodule is internal."""

from probe_desktop.api import Definition, Standing, WordCheck, check_word, define, replay
from probe_desktop.errors import ProbeError
from probe_desktop.version import __version__

__all__ = [
    "Definition",
    "ProbeError",
    "Standing",
    "WordCheck",
    "__version__",
    "check_word",
    "define",
    "replay",
]
