"""Probe Desktop. The names in `__all__` are its whole public API; every submodule is internal."""

from typing import TYPE_CHECKING

from probe_desktop.errors import ProbeError
from probe_desktop.version import __version__

if TYPE_CHECKING:
    from probe_desktop.api import Definition, Standing, WordCheck, check_word, define, replay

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


def __getattr__(name: str) -> object:
    """The window and the commands pass through here too, and need none of the API."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from probe_desktop import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
