"""Enough of Windows to build and try the installer on Linux. Nothing here goes into the bundle."""

import re
import shutil
from pathlib import Path

from start import install_system_packages

from installers import toolchain
from installers.tools import require, run

USER = "Zoë Жук"  # no one code page has all these letters
_ICU = "78"
_OVERRIDES = "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b;mscms=n"


class Wine:
    def __init__(self, work: Path, tools: Path, screen: str) -> None:
        install_system_packages(["wine", "wine64", "binutils"])
        require(shutil.which("wine"), "It needs Windows, or Wine.")
        self.prefix = work / "wine"
        self.profile = self.prefix / "drive_c" / "users" / USER
        self.env = {
            "DISPLAY": screen,
            "LC_ALL": "C.UTF-8",
            "USER": USER,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "WINEPREFIX": str(self.prefix),
        }
        recipe = [USER, _ICU, *toolchain.pins(toolchain.CONSTRAINTS)]
        toolchain.keep(self.prefix, recipe, lambda: self._set_up(tools))

    def _set_up(self, tools: Path) -> None:
        run("wine", "winecfg", "-v", "win10", env=self.env)
        run("wineserver", "--wait", env=self.env)
        system, icu = self.prefix / "drive_c" / "windows" / "system32", self.prefix / "icu"
        toolchain.create(icu, [f"icu={_ICU}"], "win-64")
        # NumPy needs Microsoft's C library, and Qt needs two more libraries that Wine 8 lacks.
        (system / "ucrtbase.dll").unlink()
        shutil.copy(tools / "ucrtbase.dll", system)
        for part in ("uc", "dt"):
            shutil.copy(icu / "Library" / "bin" / f"icu{part}{_ICU}.dll", system)
        qt = tools / "Lib" / "site-packages" / "PySide6"
        imports = run(
            "objdump", "-p", qt / "Qt6Core.dll", qt / "Qt6Gui.dll", qt / "plugins/platforms/qwindows.dll"
        )
        _stand_in(system / "icuuc.dll", imports, f"icuuc{_ICU}.{{name}}_{_ICU}")
        _stand_in(system / "mscms.dll", imports, "return_zero")


def _stand_in(library: Path, imports: str, target: str) -> None:
    """Links a library in which each function that Qt imports from it leads to `target`."""
    tables = re.findall(rf"DLL Name: {library.name}\n.*\n((?:.+\n)+)", imports, re.IGNORECASE)
    names = {line.split()[-1] for table in tables for line in table.splitlines()}
    exports, source, code = (library.with_suffix(suffix) for suffix in (".def", ".s", ".o"))
    exports.write_text("EXPORTS\n" + "".join(f"{name} = {target.format(name=name)}\n" for name in names))
    source.write_text(".text\n.globl return_zero\nreturn_zero:\nxor %eax, %eax\nret\n")
    run("as", "-o", code, source)
    run("objcopy", "--remove-section=.note.gnu.property", "--output-target=pe-x86-64", code)
    library.unlink(missing_ok=True)
    run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, code, exports)
