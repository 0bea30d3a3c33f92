import re

import pytest

from tests.desktops.desktop import Desktop, until


def geometry(desktop):
    report = desktop.run("xdotool", "getwindowgeometry", "--shell", desktop.window)
    return [int(re.search(rf"^{name}=(-?\d+)", report, re.M)[1]) for name in ("X", "Y", "WIDTH", "HEIGHT")]


def fits(desktop, screen_width, screen_height):
    x, y, width, height = geometry(desktop)
    return min(x, y) >= 0 and x + width <= screen_width and y + height <= screen_height


def leave_it_at(desktop, x, y, width, height):
    program = desktop.play()
    desktop.run("xdotool", "windowsize", "--sync", desktop.window, width, height)
    desktop.run("xdotool", "windowmove", "--sync", desktop.window, x, y)
    desktop.press("ctrl+q")
    assert program.wait(60) == 0


def test_the_window_opens_where_it_was_closed(desktop):
    leave_it_at(desktop, 210, 120, 900, 600)
    desktop.play()
    assert geometry(desktop) == [210, 120, 900, 600]


def test_a_window_left_on_a_larger_screen_comes_back(data_folder):
    with Desktop("2560x1440") as large:
        leave_it_at(large, 1400, 700, 1100, 700)
    with Desktop("1024x640") as small:
        small.play()
        assert until(lambda: fits(small, 1024, 640))


@pytest.mark.parametrize("stored", [b"", bytes(66)])
def test_it_fits_a_narrow_portrait_screen_at_scale_2_whatever_is_stored(data_folder, stored):
    data_folder.mkdir()
    (data_folder / "window.geometry").write_bytes(stored)
    with Desktop("720x1280") as desktop:
        desktop.environment["QT_SCALE_FACTOR"] = "2"
        desktop.play()
        assert fits(desktop, 720, 1280)
