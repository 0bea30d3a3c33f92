"""An application in a disk image, signed ad hoc or, given credentials, signed and notarised."""

import json
import os
import platform
import plistlib
import re
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from installers import sources, toolchain
from installers.product import BUILD, BUNDLE_ID, MIME_TYPE, NAME, ROOT, SLUG, TEMPLATES, VERSION, Package
from installers.smoke import Installed, try_out
from installers.tools import Argument, BuildError, announce, emptied, require, run

WORK = BUILD / "macos"
APP = f"{NAME}.app"
OLDEST_SYSTEM = "14.4"  # what Qt 6.12 needs
_BUSY_PAUSES = (2, 5, 10, 20, 40)  # seconds
_RECORD_TYPE = f"{BUNDLE_ID}.game"
ESSENTIALS = [
    "MacOS/probe",
    "Resources/probe.icns",
    "Frameworks/lib/libenchant-2.2.dylib",
    "Frameworks/lib/enchant-2/enchant_hunspell.so",
    "Frameworks/probe_desktop/resources/licences",
]


@dataclass(frozen=True)
class Signing:
    identity: str = ""  # ad hoc if there is none
    notary_profile: str = ""
    notary_keychain: str = ""

    @classmethod
    def given_in(cls, env: Mapping[str, str]) -> "Signing":
        signing = cls(
            *(
                env.get(f"MACOS_{name}", "")
                for name in ("SIGNING_IDENTITY", "NOTARY_PROFILE", "NOTARY_KEYCHAIN")
            )
        )
        complete = signing.identity or not signing.notary_profile
        require(complete, "Notarising needs MACOS_SIGNING_IDENTITY as well as MACOS_NOTARY_PROFILE.")
        return signing


def info_plist() -> dict[str, object]:
    record = "Probe game"
    translations = sorted((ROOT / "resources" / "translations").glob("probe_*.qm"))
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        # macOS offers an application only the languages that it declares.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": ["en", *(path.stem.removeprefix("probe_") for path in translations)],
        "LSApplicationCategoryType": "public.app-category.word-games",
        "LSMinimumSystemVersion": OLDEST_SYSTEM,
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Probe uses your network to find and host games nearby.",
        "NSBonjourServices": ["_probe._tcp"],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": record,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_RECORD_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _RECORD_TYPE,
                "UTTypeDescription": record,
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["probe"],
                    "public.mime-type": MIME_TYPE,
                },
            }
        ],
    }


def build() -> list[Package]:
    require(sys.platform == "darwin", "It needs a Mac.")
    signing = Signing.given_in(os.environ)
    tools = toolchain.for_unix(WORK / "toolchain")
    enchant = {"PYENCHANT_LIBRARY_PATH": str(tools / "lib" / "libenchant-2.2.dylib")}
    app = toolchain.freeze([tools / "bin" / "python"], WORK, enchant).with_name(APP)
    check_layout(app)
    image = emptied(WORK / "out") / f"{SLUG}-{VERSION}-macos-{platform.machine()}.dmg"
    sign(app, signing)
    make_image(app, image, signing)
    try_image(image, tools)
    return [Package(image), sources.recipes(tools, image.parent, f"macos-{platform.machine()}")]


def check_layout(app: Path) -> None:
    missing = [place for place in ESSENTIALS if not (app / "Contents" / place).exists()]
    require(not missing, f"The application lacks {', '.join(missing)}.")
    dangling = [path.name for path in app.rglob("*") if not path.exists()]
    require(not dangling, f"These links lead nowhere, so signing would fail: {', '.join(dangling)}.")
    written = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    wrong = [key for key, value in info_plist().items() if written.get(key) != value]
    require(not wrong, f"Info.plist is wrong about {', '.join(wrong)}.")


def sign(app: Path, signing: Signing) -> None:
    """From the inside out, since each signature covers those within it."""
    announce("Signing")
    options = ["--force", "--sign", signing.identity or "-"]
    if signing.identity:
        entitlements = TEMPLATES / "entitlements.plist"
        options += ["--timestamp", "--options", "runtime", "--entitlements", str(entitlements)]
    inner = [path for path in (app / "Contents" / "Frameworks").rglob("*") if not path.is_symlink()]
    for suffixes in ([".so", ".dylib"], [".framework"]):
        if code := sorted(path for path in inner if path.suffix in suffixes):
            run("codesign", *options, *code)
    run("codesign", *options, app)
    run("codesign", "--verify", "--deep", "--strict", app)


def make_image(app: Path, image: Path, signing: Signing) -> None:
    announce("Compressing")
    folder = emptied(app.parent / "image")
    run("ditto", app, folder / APP)
    (folder / "Applications").symlink_to("/Applications")
    _hdiutil("create", "-ov", "-volname", NAME, "-srcfolder", folder, "-fs", "HFS+", "-format", "ULMO", image)
    if signing.identity:
        run("codesign", "--sign", signing.identity, "--timestamp", image)
    if signing.notary_profile:
        announce("Notarising")
        options = ["--keychain-profile", signing.notary_profile, "--wait", "--output-format", "json"]
        options += ["--keychain", signing.notary_keychain] if signing.notary_keychain else []
        verdict = json.loads(run("xcrun", "notarytool", "submit", image, *options))
        require(verdict.get("status") == "Accepted", f"Apple did not notarise it: {verdict}")
        run("xcrun", "stapler", "staple", image)


def _hdiutil(*arguments: Argument) -> None:
    """It finds a new volume busy while the system's scanners look it over, often so on build servers."""
    for pause in (*_BUSY_PAUSES, None):
        try:
            run("hdiutil", *arguments)
            return
        except BuildError as error:
            if pause is None or not re.search("Resource (busy|temporarily unavailable)", str(error)):
                raise
            announce(f"The volume is busy. Trying again in {pause} s")
            time.sleep(pause)


def try_image(image: Path, tools: Path) -> None:
    trial = emptied(WORK / "trial")
    volume = emptied(trial / "volume")
    _hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", volume, image)
    try:
        run("ditto", volume / APP, trial / APP)
    finally:
        _hdiutil("detach", "-force", volume)
    with toolchain.hidden(tools):
        try_out(Installed([trial / APP / "Contents" / "MacOS" / "probe"], trial, {"PROBE_DATA_DIR": "data"}))
