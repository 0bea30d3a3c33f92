"""Reading a file that a user named."""

from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase


def read_limited(path: Path, limit: int, too_large: Phrase) -> bytes:
    """The file's bytes, or a refusal that names it. Never reads much past `limit`, even from a pipe."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise ProbeError(f"{path}: {error.strerror or 'It cannot be read'}.") from None
    if len(data) > limit:
        raise ProbeError(too_large)
    return data
