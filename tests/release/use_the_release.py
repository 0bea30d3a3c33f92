"""A household uses the release's window, and leaves two data folders in `$LEAVE_IN`.

This file runs among the release's own tests, in another process. Every name here is the release's, and must
stay as it is when today's code is renamed.
"""

import json
import os
from functools import partial
from pathlib import Path

from probe_desktop.ui.lan import hosting

import probe_desktop
from tests.ui.driver import Key
from tests.ui.test_network import sit_down


def test_a_household_uses_the_release(launch, monkeypatch, tmp_path):
    assert Path(probe_desktop.__file__).parent.samefile(Path(__file__).parents[2] / "probe_desktop")
    # Any free port: by the time the game goes on, another test may have the usual one.
    monkeypatch.setattr(hosting, "Plan", partial(hosting.Plan, port=0))
    folder = Path(os.environ["LEAVE_IN"])
    host = launch(data_folder=folder / "host")
    change_settings(host)
    add_words(host, tmp_path / "zoo.txt")
    seen = {"finished": [play_now(host), play_a_new_game(host)], "local": leave_a_new_game(host)}
    seen["hosted"] = leave_a_hosted_game(host, launch(data_folder=folder / "guest"))
    (folder / "seen.json").write_text(json.dumps(seen))


def change_settings(app):
    for button in ("Medium", "Settings", "Light", "Mute", "120 s", "Done"):
        app.click(button)


def add_words(app, file):
    app.click("Own words")
    app.type("quidditch")
    app.press(Key.Key_Return)
    app.until(lambda: "Added QUIDDITCH." in app.texts())
    file.write_text("okapi\ngruffalo\nemu\n")
    app.window.page.import_file(str(file))  # what the system's file dialog calls
    app.until(lambda: app.sheet.taken.source.rows and not app.sheet.bar.busy)
    app.type("Week 3")
    app.press(Key.Key_Return)
    app.until(lambda: not app.sheet)
    app.click("Back")


def play_now(app):
    app.click("Play now")
    app.lay("quidditch")
    return finish(app)


def play_a_new_game(app):
    app.click("New game")
    app.click(app.session.seats.names[0])
    app.type("Zoë")
    for button in ("Family", "Word lists: 0", "Week 3 · 3 words", "Done", "Start"):
        app.click(button)
    app.lay("emu.")
    return finish(app)


def leave_a_new_game(app):
    app.click("New game")
    app.click("Start")
    app.lay("..gruffalo.")
    for _ in range(3):
        app.wait_for_turn()
        app.make_a_move(mouse=False)
    while (
        app.wait_for_turn() or app.session.controls.asking.target is None
    ):  # so that nothing moves on opening
        app.make_a_move(mouse=False)
    return leave(app)


def leave_a_hosted_game(host, guest):
    def must_move(app):
        return app.session.controls.asking.target is not None or app.session.controls.choosing.hand

    def next_to_move():
        host.until(lambda: host.public == guest.public and (must_move(host) or must_move(guest)))
        return host if must_move(host) else guest

    host.click("Host a table")
    host.click("Rename")
    host.type("Ann")
    host.press(Key.Key_Return)
    sit_down(host, guest, "Ben")
    host.until(lambda: "Ben" in host.texts())
    host.click("Start")
    host.lay("zebra.")
    guest.lay(".banana")
    for _ in range(6):
        app, number = next_to_move(), host.public.number
        app.make_a_move(mouse=False)
        app.until(lambda app=app, number=number: app.public.number > number)
    next_to_move()
    game = leave(host)
    leave(guest)
    return game


def finish(app):
    app.play_to_the_end(mouse=False)
    game = on_show(app) | {"words": [word.cards for [word] in app.public.words]}
    app.click("Home")
    return game


def leave(app):
    game = on_show(app)
    assert app.public.phase != "over"
    app.press(Key.Key_Escape)
    app.click("Leave the game")
    return game


def on_show(app):
    return {"names": app.session.models.names, "scores": app.public.scores, "racks": app.public.racks}
