import pytest

from tests.desktops.desktop import require
from tests.lan.conftest import connect, open_table, run  # noqa: F401
from tests.support import record_with
from tests.ui.conftest import app, checked_models, dressed, launch  # noqa: F401
from tests.web.browser import Browser
from tests.web.peers import Poller, page_of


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
def seated(open_table, new_phone, connect):  # noqa: F811
    """Ann on a phone, and the others as programs."""

    def seated(*racks, **options):
        host = open_table(record_with(*racks, activity_deck=False, **options))
        phone = new_phone().sit(page_of(host), "Ann")
        others = [connect(host).hello(name) for name in ["Ben", "Cleo"][: len(racks) - 1]]
        phone.sees(" for a letter.", "h1")
        return host.evening.table.record.game, phone, *others

    return seated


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
