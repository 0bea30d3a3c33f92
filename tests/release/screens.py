"""All that these tests know of today's screens, beyond `Driver` and the words on buttons."""

from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit

from tests.release.programs import ADDRESS
from tests.ui.driver import Key

# Looking


def named(app, kind, name):
    def matches():
        return [widget for widget in app.visible(kind) if widget.accessibleName() == name]

    app.until(matches)
    return matches()[0]


def chosen(app):
    return {button.text() for button in app.visible(QAbstractButton) if button.isChecked()}


def rows(app, name):
    """The list of that name as a screen reader says it, once it has loaded."""
    model = named(app, QAbstractItemView, name).model()
    app.until(model.rowCount)
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def scores(app):
    return dict(zip(app.play.models.names, app.public.scores, strict=True))


def own_racks(app):
    [hand] = app.play.shown.hands
    return hand.racks


def has_a_game(app):
    return getattr(app.play, "shown", None) is not None


# Acting


def host_a_table(app, name):
    """Returns the address that the lobby shows."""
    app.settings.name = name
    app.click("Play together")
    app.click("Let others join")
    return ADDRESS.search(" ".join(app.texts()))[0]


def start_with(app, guest):
    app.until(lambda: guest in app.texts())
    app.click("Start")


def join(app, address, name):
    app.settings.name = name
    app.click("Join a table")
    named(app, QLineEdit, "Address").clear()
    app.type(address)
    app.press(Key.Key_Return)


def continue_game(app, title=""):
    """From Home, the one game that has these words in its title."""

    def matches():
        buttons = app.visible(QAbstractButton)
        return [b for b in buttons if b.text() == "Continue" and title in b.accessibleDescription()]

    app.until(matches)
    app.click(*matches())
    app.until(lambda: has_a_game(app))
