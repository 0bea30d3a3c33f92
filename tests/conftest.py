import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PROBE_BIND"] = "127.0.0.1"  # no test may be heard on a real network
# The menus follow the system.
os.environ["LANGUAGE"] = os.environ["LC_ALL"] = os.environ.get("PROBE_TEST_LOCALE", "C.UTF-8")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own games and settings."""
    folder = tmp_path / "data"
    monkeypatch.setenv("PROBE_DATA_DIR", str(folder))
    return folder


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "desktops" or {"browser", "network"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
