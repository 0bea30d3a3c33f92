"""Reading a file that a user named, and saying why the system refused one."""

import errno
from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase

_CAUSES = {
    (errno.ENOSPC, errno.EDQUOT): Phrase("The disk is full"),
    (errno.EACCES, errno.EPERM): Phrase("Permission is denied"),
    (errno.EROFS,): Phrase("The disk is read-only"),
    (errno.ENOENT,): Phrase("There is no such file or folder"),
    (errno.EISDIR,): Phrase("This is a folder, not a file"),
    (errno.ENOTDIR, errno.EEXIST): Phrase("A file is in the place of a folder"),
    (errno.ENAMETOOLONG,): Phrase("The name is too long"),
    (errno.EFBIG,): Phrase("The file is too large for this disk"),
    (errno.EBUSY,): Phrase("Another program is using the file"),
    (errno.EMFILE, errno.ENFILE): Phrase("Too many files are open"),
    (errno.EIO, errno.ENODEV, errno.ENXIO, errno.ESTALE): Phrase("The disk is faulty or disconnected"),
}


def cause_of(error: OSError) -> Phrase:
    """Without a full stop. Commands give the system's own words."""
    detail = error.strerror or str(error)
    causes = (cause for numbers, cause in _CAUSES.items() if error.errno in numbers)
    return next(causes, Phrase("The system reports “{detail}”", detail=detail)).in_commands(detail)


def file_error(path: Path, error: OSError) -> ProbeError:
    return ProbeError(Phrase("{path}: {cause}.", path=path, cause=cause_of(error)))


def read_limited(path: Path, limit: int, too_large: Phrase) -> bytes:
    """The file's bytes, or a refusal that names it. Never reads much past `limit`, even from a pipe."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise file_error(path, error) from None
    if len(data) > limit:
        raise ProbeError(too_large)
    return data
