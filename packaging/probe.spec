"""PyInstaller's recipe for all three systems. build.py runs it inside a toolchain."""

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
from installers import contents, product

system = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
toolchain = Path(sys.prefix)

found = Analysis(
    [str(product.PACKAGING / "launcher.py")],
    pathex=[str(product.ROOT)],
    binaries=contents.enchant_libraries(system, toolchain),
    datas=[(str(product.ROOT / "resources"), "probe_desktop/resources")],
    hiddenimports=contents.own_modules() + contents.discovery_modules(toolchain),
    excludes=contents.UNUSED_MODULES,
    hookspath=[str(product.PACKAGING / "hooks")],
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "py"),
)
files = contents.choose(found.binaries + found.datas, system, toolchain)
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


def version_resource(name):
    """What Windows calls the program, as in its firewall prompt."""
    from PyInstaller.utils.win32 import versioninfo

    numbers = (*map(int, product.VERSION.split(".")), 0)
    fields = {
        "FileDescription": product.NAME,
        "FileVersion": product.VERSION,
        "OriginalFilename": f"{name}.exe",
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
    }
    strings = [versioninfo.StringStruct(*field) for field in fields.items()]
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([versioninfo.StringTable("040904B0", strings)]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 1200])]),
        ],
    )


if system == "windows":
    icon = str(product.ICONS / "probe.ico")
    programs = [
        program(name, console=console, icon=icon, version=version_resource(name))
        for name, console in [("probe", True), (product.SLUG, False)]
    ]
else:
    programs = [program("probe", console=system == "linux")]

folder = COLLECT(*programs, files, name=product.SLUG, upx=False)

if system == "macos":
    from installers.macos import APP, info_plist

    icon = str(product.ICONS / "probe.icns")
    BUNDLE(folder, name=APP, icon=icon, bundle_identifier=product.BUNDLE_ID, info_plist=info_plist())
