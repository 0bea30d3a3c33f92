"""What a checkout and the build servers take, and what they run."""

import re

import pytest
from installers import toolchain
from installers.product import ROOT
from packaging.requirements import Requirement

WORKFLOW = (ROOT / ".github/workflows/ci.yml").read_text(encoding="utf-8")
ALLOWED = {wanted.name: wanted.specifier for wanted in map(Requirement, toolchain.requirements())}
FIRST_ON_NODE_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}


@pytest.mark.parametrize("name", ["PySide6-Essentials", "PySide6-Addons"])
def test_no_qt_is_taken_that_drops_windows_10(name):
    assert list(ALLOWED[name].filter(["6.12.9", "6.13.0", "7.0.0"])) == ["6.12.9"]


def test_the_installers_pins_are_versions_that_a_checkout_may_take():
    pinned = dict(pin.split("==") for pin in toolchain.pins(toolchain.CONSTRAINTS))
    assert [name for name, allowed in ALLOWED.items() if pinned[name] not in allowed] == []


def test_none_of_githubs_actions_runs_on_node_20():
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", WORKFLOW)
    assert {name for name, _ in used} == FIRST_ON_NODE_24.keys()
    assert [name for name, major in used if int(major) < FIRST_ON_NODE_24[name]] == []


def test_both_tiers_run_on_every_system():
    assert re.findall(r"- run: python packaging/start.py (test\S*)", WORKFLOW) == ["test", "test-slow"]
