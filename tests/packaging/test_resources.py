import shutil

import pytest
from installers.toolchain import require_resources
from installers.tools import BuildError

from probe_desktop.paths import RESOURCES


def test_a_bundle_that_lacks_a_resource_fails_the_build(tmp_path):
    require_resources(RESOURCES)
    shutil.copytree(RESOURCES, tmp_path / "bundled", ignore=shutil.ignore_patterns("flip.wav"))
    with pytest.raises(BuildError, match=r"lacks: sounds.flip\.wav$"):
        require_resources(tmp_path / "bundled")


def test_a_bundle_that_lacks_a_dictionarys_grades_fails_the_build(tmp_path):
    shutil.copytree(RESOURCES, tmp_path / "bundled", ignore=shutil.ignore_patterns("probe_FR.grades"))
    with pytest.raises(BuildError, match=r"lacks: dictionaries.hunspell.probe_FR\.grades$"):
        require_resources(tmp_path / "bundled")
