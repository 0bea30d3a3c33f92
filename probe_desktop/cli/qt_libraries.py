"""What Qt needs from the system, and how to get it. The window and `probe doctor` give the same advice."""

import sys

# What Qt's X11 plugin loads beyond Qt's own needs, with Debian's package for each.
_X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_QT_PACKAGES = "libgl1 libegl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0"
QT_REMEDY = f"`sudo apt install {_QT_PACKAGES}`" if sys.platform == "linux" else "Reinstall PySide6."


def x11_remedy() -> str:
    """Empty if nothing is missing."""
    libraries = _X11_LIBRARIES if sys.platform == "linux" else {}
    missing = " ".join(package for library, package in libraries.items() if not _loads(library))
    return missing and f"`sudo apt install {missing}`"


def _loads(library: str) -> bool:
    import ctypes  # most starts do without it

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
