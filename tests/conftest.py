import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PROBE_BIND"] = "127.0.0.1"  # no test may be heard on a real network
os.environ["LANGUAGE"] = os.environ["LC_ALL"] = "C.UTF-8"  # the menus follow the system
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own games and settings."""
    folder = tmp_path / "data"
    monkeypatch.setenv("PROBE_DATA_DIR", str(folder))
    return folder
