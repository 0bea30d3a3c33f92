import pytest

from probe_desktop.ui.app import dress
from tests.ui.driver import Driver


@pytest.fixture(scope="session")
def dressed(qapp):
    dress(qapp)


@pytest.fixture
def launch(dressed, qtbot, data_folder):
    drivers = []

    def launch(**options):
        drivers.append(Driver(qtbot, **{"data_folder": data_folder} | options))
        return drivers[-1]

    yield launch
    drivers.clear()


@pytest.fixture
def app(launch):
    return launch()
