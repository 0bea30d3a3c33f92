"""What goes into a bundle. PyInstaller finds much that is never used, and misses what is loaded by name."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from installers.product import ROOT
from installers.tools import require

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, and the kind

UNUSED_MODULES = [
    *["_hashlib", "_ssl", "ssl"],  # nothing is encrypted, and hashlib has its own digests
    *["curses", "readline", "sqlite3", "tkinter", "_uuid", "setuptools", "pydoc_data", "enchant.checker"],
    *["numpy.f2py", "numpy.testing"],
]

# The LGPL lets a user swap these for other builds, so they stay files and are not packed into the program.
REPLACEABLE = ["enchant", "zeroconf", "PySide6", "shiboken6"]

_QT_MODULES = {"Core", "Gui", "Widgets", "Network", "WebSockets", "Multimedia", "Svg", "TextToSpeech"}
_QT_HELPERS = {"Concurrent", "DBus", "OpenGL", "WaylandClient", "XcbQpa"}
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\.|platformthemes/libqxdgdesktopportal"
    r"|platforminputcontexts/lib(compose|ibus)|wayland-decoration-client/libbradient"
    r"|wayland-shell-integration/libxdg-shell|tls/(lib)?q(certonly|schannel|securetransport)"
    r"|texttospeech/(lib)?qtexttospeech_(speechd|sapi|winrt|darwin)"
)
_UNUSED = re.compile(
    r"(lib)?(avcodec|avformat|avutil|swresample|swscale|opengl32sw|ssl|crypto)\b"
    r"|libuuid\."  # found in the toolchain, for a fontconfig that is itself left to the system
    r"|api-ms-win-|ucrtbase\.|icuuc\.dll"  # part of Windows
    r"|libstdc\+\+\.so|libgcc_s\.so"  # Linux's graphics drivers need the system's own
)
_WINDOWS_ENCHANT = re.compile(
    r"enchant_hunspell\.dll|(lib(enchant|hunspell|glib|gmodule|intl|iconv|pcre2-8|stdc|gcc_s|winpthread)).*\.dll"
)
# Qt needs these, and many desktops lack them.
_FROM_LINUX = re.compile(
    r"lib(xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb)|xkbcommon(-x11)?|va(-drm)?)\.so"
)

# Every bundled library must match one of these. Each is a file in resources/licences/.
LICENCES = {
    "qt": r"(^|/)(lib)?(Qt6?[A-Z]|pyside6|shiboken6)|^PySide6/",
    "icu": r"libicu",
    "numpy": r"^numpy|openblas|gfortran",
    "libquadmath": r"quadmath",
    "msgspec": r"^msgspec/",
    "chardet": r"^chardet/|__mypyc",
    "python-calamine": r"^python_calamine/",
    "zeroconf": r"^zeroconf/",
    "python": r"(^|/)(lib)?python3|lib-dynload/|^\w+\.pyd$",
    "enchant": r"(lib)?enchant[-_]",
    "hunspell": r"libhunspell",
    "glib": r"libg(lib|module|object|io|thread)-2",
    "libiconv-and-libintl": r"lib(iconv|intl|charset)",
    "pcre2": r"libpcre2",
    "libffi": r"(^|/)(lib)?ffi[-.]",
    "zlib": r"(^|/)(libz|zlib)\.",
    "bzip2": r"libbz2",
    "xz": r"liblzma",
    "zstd": r"libzstd",
    "expat": r"libexpat",
    "xcb": r"libxcb-",
    "xkbcommon": r"libxkbcommon",
    "libva": r"libva[-.]",
    "gcc-runtime": r"libstdc\+\+|libgcc_s",
    "winpthreads": r"libwinpthread",
    "libcxx": r"libc\+\+",
    "visual-cpp-runtime": r"(?i)(vcruntime|msvcp)140",
}


def own_modules() -> list[str]:
    return [name for name in _modules_in(ROOT / "probe_desktop") if not name.endswith("__main__")]


def discovery_modules(toolchain: Path) -> list[str]:
    """zeroconf is compiled, which hides its imports."""
    folders = [
        *toolchain.glob("lib/python3.*/site-packages/zeroconf"),
        toolchain / "Lib/site-packages/zeroconf",
    ]
    return ["ifaddr", *(name for folder in folders for name in _modules_in(folder))]


def _modules_in(package: Path) -> list[str]:
    paths = (path.relative_to(package.parent).with_suffix("") for path in sorted(package.rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def enchant_libraries(system: str, toolchain: Path) -> list[tuple[str, str]]:
    """Enchant looks for its providers in a folder beside itself."""
    if system == "windows":
        wheel = toolchain / "Lib" / "site-packages"
        needed = filter(lambda dll: _WINDOWS_ENCHANT.fullmatch(dll.name), wheel.glob("enchant/data/**/*.dll"))
        return [(str(dll), str(dll.parent.relative_to(wheel))) for dll in needed]
    library = "libenchant-2.2.dylib" if system == "macos" else "libenchant-2.so.2"
    files = [PurePosixPath("lib", library), PurePosixPath("lib/enchant-2/enchant_hunspell.so")]
    return [(str(toolchain / file), str(file.parent)) for file in files]


def choose(found: Iterable[Entry], system: str, toolchain: Path) -> list[Entry]:
    chosen = [entry for entry in found if _wanted(entry, system, toolchain)]
    libraries = [_posix(place) for place, _, kind in chosen if kind in ("BINARY", "EXTENSION")]
    unknown = [
        place for place in libraries if not any(re.search(known, place) for known in LICENCES.values())
    ]
    require(not unknown, f"No licence is listed in contents.py for {', '.join(unknown)}.")
    return chosen


def _wanted(entry: Entry, system: str, toolchain: Path) -> bool:
    place, source, kind = _posix(entry[0]), entry[1], entry[2]
    name = PurePosixPath(place).name
    if place.startswith(("probe_desktop/", "enchant/data/")):
        return True
    if system == "windows" and "enchant/data/" in _posix(source):
        return False  # a second copy
    if "/plugins/" in place:
        return bool(_QT_PLUGINS.search(place))
    if "/translations/" in place:
        return name.startswith("qtbase_")
    if module := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z3][A-Za-z0-9]+)", place):
        return module[1] in _QT_MODULES | _QT_HELPERS
    if system == "linux" and kind == "BINARY" and not Path(source).is_relative_to(toolchain):
        return bool(_FROM_LINUX.match(name))
    return not _UNUSED.match(name.lower())


def _posix(path: str) -> str:
    return path.replace("\\", "/")
