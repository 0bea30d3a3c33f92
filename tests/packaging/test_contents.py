import pkgutil
import re
from pathlib import Path

import pytest
from installers import contents, toolchain
from installers.tools import BuildError

import probe_desktop
from probe_desktop.paths import RESOURCES

TOOLS = Path("/tools")


def kept(system, place, source=None, kind="BINARY"):
    return bool(contents.choose([(place, source or str(TOOLS / place), kind)], system, TOOLS))


@pytest.mark.parametrize(
    ("system", "place", "wanted"),
    [
        ("linux", "PySide6/Qt/lib/libQt6WebSockets.so.6", True),
        ("linux", "PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("linux", "PySide6/Qt/lib/libavcodec.so.61", False),
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("linux", "PySide6/Qt/plugins/platformthemes/libqgtk3.so", False),
        ("linux", "libstdc++.so.6", False),
        ("windows", r"PySide6\plugins\platforms\qwindows.dll", True),
        ("windows", r"PySide6\opengl32sw.dll", False),
        ("windows", r"enchant\data\mingw64\bin\libstdc++-6.dll", True),
        ("windows", "icuuc.dll", False),
        ("macos", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("macos", "PySide6/Qt/lib/QtMultimedia.framework/Versions/A/QtMultimedia", True),
        ("macos", "PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
        ("macos", "QtQml", False),
        ("macos", "libintl.8.dylib", True),
    ],
)
def test_a_bundle_has_only_what_the_game_uses(system, place, wanted):
    assert kept(system, place) is wanted


def test_linux_keeps_its_own_libraries_but_for_those_that_desktops_lack():
    assert kept("linux", "libxcb-cursor.so.0", "/usr/lib/libxcb-cursor.so.0")
    assert not kept("linux", "libfontconfig.so.1", "/usr/lib/libfontconfig.so.1")


def test_no_resource_is_mistaken_for_part_of_qt():
    assert kept("linux", "probe_desktop/resources/translations/probe_fr.qm", kind="DATA")


def test_a_library_with_no_licence_stops_the_build():
    with pytest.raises(BuildError, match="libstranger"):
        kept("linux", "libstranger.so.1")
    assert set(contents.LICENCES) <= {file.stem for file in (RESOURCES / "licences").iterdir()}


def test_every_module_of_ours_is_bundled():
    found = {module.name for module in pkgutil.walk_packages(probe_desktop.__path__, "probe_desktop.")}
    assert found - set(contents.own_modules()) == {"probe_desktop.__main__"}


def test_every_part_of_qt_that_we_import_is_bundled():
    sources = [path.read_text(encoding="utf-8") for path in Path(probe_desktop.__path__[0]).rglob("*.py")]
    modules = set(re.findall(r"PySide6\.Qt(\w+)", "".join(sources)))
    assert "Widgets" in modules
    assert [name for name in modules if not kept("windows", f"PySide6/Qt6{name}.dll")] == []


def test_every_dependency_is_pinned():
    pinned = {pin.split("==")[0] for pin in toolchain.pins(toolchain.CONSTRAINTS)}
    assert {re.match(r"[\w-]+", wanted)[0] for wanted in toolchain.requirements()} <= pinned


def test_what_only_the_systems_fontconfig_needs_is_left_out():
    assert not kept("linux", "libuuid.so.1")


def test_no_minimum_is_from_an_older_series_than_the_pin_that_is_tested():
    def series(version):
        return [*version.split("."), "0"][:2]

    pinned = dict(pin.split("==") for pin in toolchain.pins(toolchain.CONSTRAINTS))
    minimums = dict(re.findall(r"([\w-]+)>=([\d.]+)", " ".join(toolchain.requirements())))
    assert "zeroconf" in minimums
    assert {name: series(minimums[name]) for name in minimums} == {
        name: series(pinned[name]) for name in minimums
    }
