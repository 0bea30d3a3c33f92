import pytest

from tests.desktops.desktop import Desktop


@pytest.fixture
def desktop(data_folder):
    with Desktop() as desktop:
        yield desktop
