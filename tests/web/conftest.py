import os

import pytest

from tests.lan.conftest import connect, open_table, run  # noqa: F401
from tests.ui.conftest import *  # noqa: F403
from tests.web.browser import CHROMIUM, Browser


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("PROBE_REQUIRE_DESKTOP") else pytest.skip)(f"This needs {what}.")


@pytest.fixture(scope="session")
def browser(qapp):
    require(CHROMIUM, "Chromium")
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
