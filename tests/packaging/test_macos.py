"""Apple's tools exist only on a Mac, so these check what they would be asked to do."""

import contextlib
import plistlib
import re
import sys

import pytest
from installers import macos
from installers.macos import Signing
from installers.product import ICONS, ROOT, TEMPLATES
from installers.tools import BuildError
from PySide6.QtGui import QImageReader

from probe_desktop.storage.records import SUFFIX
from probe_desktop.ui.kit.translation import interface_languages

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
PROVIDER = "Contents/Frameworks/lib/enchant-2/enchant_hunspell.so"


@pytest.fixture
def app(tmp_path):
    app = tmp_path / macos.APP
    for place in [*macos.ESSENTIALS, "Frameworks/QtCore.framework/Versions/A/QtCore"]:
        (app / "Contents" / place).parent.mkdir(parents=True, exist_ok=True)
        (app / "Contents" / place).touch()
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(macos.info_plist()))
    return app


@pytest.fixture
def apple(monkeypatch):
    class Tools:
        verdict = "Accepted"

        def __init__(self):
            self.commands = []

        def __call__(self, *command):
            self.commands.append(" ".join(map(str, command)))
            return f'{{"status": "{self.verdict}"}}'

    monkeypatch.setattr(macos, "run", tools := Tools())
    return tools


def test_the_plist_asks_for_the_network_and_the_file_type_that_the_game_uses():
    plist = macos.info_plist()
    lan = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "probe_desktop/lan").glob("*.py"))
    [service], [declared] = plist["NSBonjourServices"], plist["UTExportedTypeDeclarations"]
    assert f'"{service}.local."' in lan
    assert plist["NSLocalNetworkUsageDescription"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX.lstrip(".")]
    assert plist["CFBundleDocumentTypes"][0]["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert plistlib.loads((TEMPLATES / "entitlements.plist").read_bytes())


def test_the_plist_declares_every_language_of_the_interface():
    plist = macos.info_plist()
    assert plist["CFBundleLocalizations"] == interface_languages()
    assert {plist["CFBundleDevelopmentRegion"], "fr", "es", "de"} <= set(interface_languages())


@pytest.mark.parametrize(("name", "largest"), [("probe.icns", 512), ("probe.ico", 256)])
def test_the_icons_are_readable(qapp, name, largest):
    reader = QImageReader(str(ICONS / name))
    widths = [reader.read().width() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert min(widths) > 0
    assert max(widths) == largest


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda app: (app / PROVIDER).unlink(), "enchant_hunspell"),
        (lambda app: (app / "Contents/Frameworks/QtQml").symlink_to("gone"), "QtQml"),
        (lambda app: (app / "Contents/Info.plist").write_bytes(plistlib.dumps({})), "NSBonjourServices"),
    ],
)
def test_a_faulty_application_stops_the_build(app, damage, message):
    macos.check_layout(app)
    damage(app)
    with pytest.raises(BuildError, match=message):
        macos.check_layout(app)


def test_with_no_credentials_it_is_signed_ad_hoc_from_the_inside_out(app, apple):
    macos.sign(app, Signing.given_in({}))
    libraries, frameworks, whole, _verify = apple.commands
    assert str(app / PROVIDER) in libraries
    assert frameworks.endswith("QtCore.framework")
    assert whole == f"codesign --force --sign - {app}"
    macos.make_image(app, app.with_name("game.dmg"), Signing())
    assert apple.commands[-1].startswith("hdiutil create")
    assert str((app.parent / "image/Applications").readlink()) == "/Applications"


def test_with_credentials_it_is_hardened_notarised_and_stapled(app, apple):
    signing = Signing.given_in({"MACOS_SIGNING_IDENTITY": "Developer ID", "MACOS_NOTARY_PROFILE": "probe"})
    macos.sign(app, signing)
    assert all("--sign Developer ID --timestamp --options runtime" in line for line in apple.commands[:3])
    macos.make_image(app, app.with_name("game.dmg"), signing)
    assert [line.split()[1] for line in apple.commands[-4:]] == ["create", "--sign", "notarytool", "stapler"]
    apple.verdict = "Invalid"
    with pytest.raises(BuildError, match="did not notarise"):
        macos.make_image(app, app.with_name("game.dmg"), signing)


def test_notarising_without_an_identity_is_refused():
    with pytest.raises(BuildError, match="MACOS_SIGNING_IDENTITY"):
        Signing.given_in({"MACOS_NOTARY_PROFILE": "probe"})


def test_the_docs_and_the_plist_ask_for_the_macos_that_qt_needs():
    assert macos.info_plist()["LSMinimumSystemVersion"] == "14.4"
    pages = [ROOT / "README.md", ROOT / "docs/installing.md", ROOT / "docs/development/building.md"]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert set(re.findall(r"macOS ([\d.]+) or later", text)) == {"14.4"}


@pytest.mark.parametrize(
    ("failures", "complaint", "tries", "succeeds"),
    [(2, "Resource busy", 3, True), (99, "Resource busy", 6, False), (1, "No space left", 1, False)],
)
def test_a_busy_volume_is_tried_again(app, monkeypatch, failures, complaint, tries, succeeds):
    asked = []

    def run(tool, *arguments):
        if tool == "hdiutil":
            asked.append(arguments)
            if len(asked) <= failures:
                raise BuildError(f"hdiutil: create failed - {complaint}")

    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos, "_BUSY_PAUSES", [0] * len(macos._BUSY_PAUSES))
    with contextlib.nullcontext() if succeeds else pytest.raises(BuildError, match=complaint):
        macos.make_image(app, app.with_name("game.dmg"), Signing())
    assert len(asked) == tries
    assert "-ov" in asked[0]  # a failed try may leave a file behind


def test_the_toolchain_is_out_of_reach_during_the_trial_and_back_after_it(tmp_path, apple, monkeypatch):
    (tools := tmp_path / "toolchain").mkdir()

    def fail(program):
        raise BuildError(f"toolchain in reach: {tools.exists()}")

    monkeypatch.setattr(macos, "WORK", tmp_path)
    monkeypatch.setattr(macos, "try_out", fail)
    with pytest.raises(BuildError, match="in reach: False"):
        macos.try_image(tmp_path / "game.dmg", tools)
    assert tools.is_dir()
