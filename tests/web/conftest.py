import pytest

from tests.desktops.desktop import require
from tests.lan.conftest import connect, open_table, run  # noqa: F401
from tests.ui.conftest import app, checked_models, dressed, launch  # noqa: F401
from tests.web.browser import Browser
from tests.web.peers import Poller


@pytest.fixture(scope="session")
def browser(qapp):
    require("chromium")
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def new_phone(browser):
    phones = []

    def new_phone(**options):
        phones.append(browser.phone(**options))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def poll(qtbot):
    """Like `connect`, over HTTP."""
    pollers = []

    def poll(host):
        pollers.append(Poller(qtbot, host.port))
        return pollers[-1]

    yield poll
    for poller in pollers:
        poller.closed = True
