import pytest
from PySide6.QtTest import QAbstractItemModelTester

from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.translation import use_language
from probe_desktop.ui.shell.app import dress
from tests.ui.driver import Driver


@pytest.fixture(scope="session")
def dressed(qapp):
    dress(qapp)


@pytest.fixture
def checked_models(monkeypatch):
    """Qt's tester watches every model from its creation. What it finds is a warning, which fails the test."""
    create, checked = RowsModel.__init__, []

    def create_and_check(model, *arguments):
        create(model, *arguments)
        checked.append(type(model).__name__)
        QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)

    monkeypatch.setattr(RowsModel, "__init__", create_and_check)
    return checked


@pytest.fixture
def english_afterwards(qapp):
    yield
    use_language("en")


@pytest.fixture
def launch(dressed, checked_models, qtbot, data_folder):
    drivers = []

    def launch(**options):
        drivers.append(Driver(qtbot, **{"data_folder": data_folder} | options))
        return drivers[-1]

    yield launch
    drivers.clear()


@pytest.fixture
def app(launch):
    return launch()
