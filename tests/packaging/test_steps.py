import hashlib
import os
import shutil
import subprocess
import sys

import pytest
from installers import linux, smoke, toolchain
from installers.product import ROOT, VERSION, Package, publish
from installers.tools import BuildError, run

from probe_desktop.version import __version__

HEALTHY = f"""Probe Desktop {__version__}, on Python 3.11.16
ok     Window: painted at 1152 x 720, through xcb.
ok     Spelling: Enchant 2.8.2 with hunspell; "syzygy" accepted, "blvd" refused.
ok     Spelling in fr_FR: Enchant 2.8.2 with hunspell
note   Sound: no audio device.
"""


def test_a_toolchain_is_made_again_only_if_its_recipe_changed_or_it_was_left_unfinished(tmp_path):
    folder, made = tmp_path / "tools", []

    def make(name):
        folder.mkdir()
        made.append(name)
        if name == "fails":
            raise BuildError

    toolchain.keep(folder, ["a==1"], lambda: make("first"))
    toolchain.keep(folder, ["a==1"], lambda: make("same"))
    with pytest.raises(BuildError):
        toolchain.keep(folder, ["a==2"], lambda: make("fails"))
    toolchain.keep(folder, ["a==2"], lambda: make("again"))
    assert made == ["first", "fails", "again"]


def test_a_missing_micromamba_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("MAMBA_EXE", raising=False)
    with pytest.raises(BuildError, match="needs micromamba"):
        toolchain.micromamba()


def test_a_package_is_published_with_its_checksum_unless_it_is_too_large(tmp_path):
    (package := tmp_path / "game.deb").write_bytes(content := bytes(2_000_000))
    dist = tmp_path / "dist"
    with pytest.raises(BuildError, match="limit is 1 MB"):
        publish([Package(package, 1)], dist)
    assert not dist.exists()
    publish([Package(package, 2)], dist)
    assert (dist / "game.deb").read_bytes() == content
    assert (dist / "game.deb.sha256").read_text() == f"{hashlib.sha256(content).hexdigest()}  game.deb\n"


@pytest.mark.parametrize(
    ("healthy", "ailing"),
    [
        (__version__, "0.0.1"),
        ("ok     Spelling: Enchant 2.8.2 with hunspell", "note   Spelling: the built-in word list"),
        ("ok     Window: painted", "BROKEN Window: it stayed hidden"),
        ("ok     Spelling in fr_FR", "note   Spelling in fr_FR"),
        ("no audio device", "Qt Multimedia does not load"),
    ],
)
def test_the_trial_refuses_a_program_that_lacks_something(healthy, ailing):
    smoke.check_report(HEALTHY)
    with pytest.raises(BuildError):
        smoke.check_report(HEALTHY.replace(healthy, ailing))


def test_the_trial_reports_a_command_that_fails(tmp_path):
    env = {"PYTHONPATH": str(ROOT), "PROBE_DATA_DIR": "data"}
    with pytest.raises(BuildError, match=r"ended with 1:\n.*missing\.probe"):
        smoke.Installed([sys.executable, "-m", "probe_desktop"], tmp_path, env).ask("replay", "missing.probe")


@pytest.mark.parametrize(
    ("damage", "status", "finding"),
    [("", 0, "ok     Window: painted"), ("Window.show_page = lambda *_: None", 1, "BROKEN Window")],
)
@pytest.mark.slow
def test_doctor_tells_a_painted_window_from_bare_felt(damage, status, finding):
    program = f"from probe_desktop.ui.shell.window import Window\n{damage}\nimport probe_desktop.__main__"
    command = [sys.executable, "-c", program, "doctor", "--window"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == status
    assert finding in result.stdout


@pytest.fixture
def deb_tree(tmp_path):
    if sys.platform != "linux":
        pytest.skip("a .deb is made on Linux")
    (program := tmp_path / "program").mkdir()
    shutil.copy("/bin/true", program / "probe")
    linux.lay_out_deb(program, tmp_path / "tree", ["libc6 (>= 2.34)", "libgl1"])
    return tmp_path / "tree"


def test_the_deb_has_a_command_a_menu_entry_and_a_file_type(deb_tree):
    assert os.access(deb_tree / "usr/bin/probe", os.X_OK)
    lines = (deb_tree / "usr/share/applications/probe-desktop.desktop").read_text().splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    assert (deb_tree / entry["Exec"].split()[0].lstrip("/")).is_file()
    assert (deb_tree / f"usr/share/icons/hicolor/48x48/apps/{entry['Icon']}.png").is_file()
    assert (
        entry["MimeType"].rstrip(";") in (deb_tree / "usr/share/mime/packages/probe-desktop.xml").read_text()
    )
    assert f"Version: {__version__}\n" in (deb_tree / "DEBIAN/control").read_text()


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_menu_entry_is_valid(deb_tree):
    assert run("desktop-file-validate", *deb_tree.glob("usr/share/applications/*")) == ""


@pytest.mark.skipif(not shutil.which("appstreamcli"), reason="needs appstream")
def test_the_appstream_data_is_readable(deb_tree, tmp_path):
    run("appstreamcli", "convert", *deb_tree.glob("usr/share/metainfo/*"), tmp_path / "catalogue.yml")
    assert f"version: {VERSION}" in (tmp_path / "catalogue.yml").read_text()
