"""The translations, and the script that keeps them."""

import runpy
from types import SimpleNamespace

from tests.support import ROOT

script = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "translate.py")))


def catalogue(code, folder=script.FOLDER):
    return script.read(folder / f"probe_{code}.ts")
