"""Sitting at tables in the window, one's own or another's."""

from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton

from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.results.screen import ResultsScreen
from tests.ui.driver import Key


def open_table(host):
    host.together()
    host.click("Let others join")


def sit_down(host, guest, how="Connect"):
    guest.together("Join another table")
    guest.window.page.address.clear()
    guest.type(f" ws://127.0.0.1:{host.window.page.host.port} ")
    if how == "Connect":
        guest.press(Key.Key_Return)
    else:
        guest.click([button for button in guest.visible(Button) if button.text() == how][-1])


def start_table(launch, tmp_path):
    host, guest = launch(), launch(data_folder=tmp_path / "guest", name="<b>Ben")
    open_table(host)
    sit_down(host, guest)
    host.until(lambda: "<b>Ben" in host.texts())
    guest.until(lambda: "The host will start the game." in guest.texts())
    return host, guest


def lay_words(host, guest):
    host.click("Start")
    host.lay("zebra.")
    guest.until(lambda: guest.window.page.play)
    guest.lay("banana")


def must_move(app):
    return app.play.controls.asking.target is not None or app.play.controls.choosing.hand


def play_out(*apps, before_asking=lambda app: None):
    while not all(app.on(ResultsScreen) for app in apps):
        apps[0].until(lambda: any(map(must_move, apps)) or all(app.on(ResultsScreen) for app in apps))
        for app in filter(must_move, apps):
            app.come_forward()
            if not app.play.controls.choosing.hand:
                before_asking(app)
            before = app.play.shown
            app.make_a_move(mouse=before.public.number % 2 == 0)
            app.until(lambda app=app, before=before: app.play.shown is not before)


def buttons(app):
    return [button.text() for button in app.visible(QAbstractButton)]


def seats(app):
    """Without their ids and faces."""
    seated = app.window.page.evening.plan.occupants.values()
    return [replace(seat, id="", face="") if hasattr(seat, "id") else seat for seat in seated]


def set_rounds(app, rounds):
    app.window.page.lobby_screen.rounds.number.setFocus()
    for _ in range(rounds - 1):
        app.press(Key.Key_Up)


def scores(app):
    return dict(zip(app.play.models.names, app.public.scores, strict=True))


def end_now(app):
    app.press(Key.Key_Escape)
    for _ in range(2):
        app.click("End now and score")
