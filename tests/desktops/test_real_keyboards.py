"""Physical keys, through X11's own layouts, into the real program. Its saved game shows what they did."""

import pytest

from probe_desktop.game.moves import Ask
from probe_desktop.storage.records import read_record
from tests.desktops.desktop import until
from tests.support import record_with

# X11's codes, named as on a US keyboard.
TWO, THREE, SEVEN, Q, W, S, L_SHIFT, R_ALT = 11, 12, 16, 24, 25, 39, 50, 108


@pytest.mark.parametrize(
    ("layout", "keys", "question"),
    [
        ("fr", [THREE, TWO, Q], Ask(0, 1, "A")),  # " and é
        ("fr", [SEVEN, THREE, W], Ask(0, 2, "Z")),  # è is nobody's seat
        ("fr", [f"{L_SHIFT}+{THREE}", Q], Ask(0, 2, "A")),
        ("cz", [THREE, Q], Ask(0, 2, "Q")),  # š
        ("pl", [f"{R_ALT}+{S}"], Ask(0, 1, "S")),  # ś
        ("ru", [Q, THREE, "us", W], Ask(0, 2, "W")),  # й asks for nothing
    ],
)
def test_keys_mean_what_the_player_meant(desktop, data_folder, tmp_path, layout, keys, question):
    path = tmp_path / "three.probe"
    path.write_bytes(record_with("ZEBRAS", "BANANA", ".LEVEL", activity_deck=False).to_bytes())
    desktop.press(L_SHIFT)  # X forgets a layout that is set before its test keyboard is first used
    desktop.run("setxkbmap", layout)
    desktop.play(path)
    [save] = until(lambda: list(data_folder.rglob("*.probe")))
    for key in keys:
        if key == "us":
            desktop.run("setxkbmap", key)
        else:
            desktop.press(key)
    assert until(lambda: read_record(save).game.moves[3:])[0] == question
