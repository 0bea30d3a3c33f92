"""Works the window as a person does: keys and clicks go in through the window system's door."""

from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from probe_desktop.game.view import Phase
from probe_desktop.storage.settings import Speed
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.lobby.crowd import Crowd
from probe_desktop.ui.play.curtain import CurtainScreen
from probe_desktop.ui.results.screen import ResultsScreen
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window
from tests.support import PATIENCE_MS

Key = Qt.Key
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Driver:
    """`name` is the person's own, as if they had given it before."""

    def __init__(
        self, qtbot, data_folder, *, pace=NO_PAUSES, speed=Speed.OFF, size=(1024, 640), seed=1, name="Ann"
    ):
        self.qtbot, self.data_folder = qtbot, data_folder
        self.window = Window()
        self.window.resize(*size)
        self.navigator = Navigator(self.window, data_folder, pace, Random(seed))
        self.settings = self.navigator.context.settings.values
        self.settings.animations, self.settings.name = speed, self.settings.name or name
        self.navigator.go_home()
        qtbot.addWidget(self.window)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    # Looking

    @property
    def play(self):
        return getattr(self.window.page, "play", None) or self.window.page

    @property
    def public(self):
        return self.play.shown.public

    @property
    def sheet(self):
        return self.window.sheets.top

    def on(self, screen):
        page = self.play
        while not isinstance(page, screen) and hasattr(page, "page"):
            page = page.page
        return isinstance(page, screen)

    def visible(self, kind):
        return [widget for widget in (self.sheet or self.window).findChildren(kind) if widget.isVisible()]

    def texts(self):
        people = [line for crowd in self.visible(Crowd) for line in crowd.source.rows]
        return [label.text() for label in self.visible(QLabel)] + [
            say(text) for line in people for text in (line.name, line.note)
        ]

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def button(self, text):
        def matches():
            return [b for b in self.visible(QAbstractButton) if text in (b.text(), b.accessibleName())]

        self.until(matches)
        return matches()[0]

    # Acting

    def come_forward(self):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.until(self.window.isActiveWindow)

    def press(self, key, modifiers=PLAIN):
        self.come_forward()
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def type(self, text):
        self.come_forward()
        for character in text:
            QTest.sendKeyEvent(
                QTest.KeyAction.Click,
                self.window.windowHandle(),
                Key(ord(character.upper())) if character.isascii() else Key.Key_unknown,
                character,
                PLAIN,
            )

    def click(self, target, point=None, *, double=False):
        widget = self.button(target) if isinstance(target, str) else target
        self.come_forward()
        QTest.qWait(1)  # a new screen is laid out before anyone could click it
        where = widget.mapTo(self.window, point or widget.rect().center())
        (QTest.mouseDClick if double else QTest.mouseClick)(self.window.windowHandle(), LEFT, PLAIN, where)

    def click_card(self, owner, rack, slot):
        view = self.play.table.board.racks[owner][rack]
        self.click(view.viewport(), view.card_rect(slot).center())

    # Playing

    def open(self, record):
        path = self.data_folder.parent / "opened.probe"
        path.write_bytes(record.to_bytes())
        self.navigator.open_record(path)

    def answer(self, text):
        self.until(lambda: self.sheet)
        self.type(text)
        self.press(Key.Key_Return)

    def play_alone(self):
        self.click("Alone")
        self.click("Play")

    def together(self, how="All at this computer"):
        self.click("Together")
        self.click(how)

    def open_person(self, name):
        crowd = self.window.page.lobby_screen.crowd
        self.until(lambda: name in [line.name for line in crowd.source.rows])
        QTest.qWait(1)
        index = crowd.source.index([line.name for line in crowd.source.rows].index(name))
        self.click(crowd.viewport(), crowd.visualRect(index).center())

    def set_table(self, *others):
        """Opens the lobby, and adds each name as someone here, or with None a computer player."""
        self.together()
        for name in others:
            self.click("+ Someone here" if name else "+ Computer")
            if name:
                self.answer(name)

    def change_rules(self, *controls):
        """Clicks each: a button's text, or a function that finds it in the form."""
        self.click("More rules…")
        for control in controls:
            self.click(control if isinstance(control, str) else control(self.sheet.form))
        self.click("Done")

    def lay(self, word):
        self.until(lambda: self.on(CurtainScreen) or self.on(LayScreen))
        if self.on(CurtainScreen):
            self.press(Key.Key_Return)
        page = self.play.page
        self.type(word)
        self.press(Key.Key_Return)
        self.until(lambda: self.play.page is not page)

    def wait_for_turn(self):
        """Until this screen must act, or the game is over."""
        controls = self.play.controls
        self.until(
            lambda: (
                controls.asking.target is not None
                or controls.choosing.hand
                or self.on(CurtainScreen)
                or self.on(ResultsScreen)
            )
        )

    def make_a_move(self, *, mouse):
        controls = self.play.controls
        if self.on(CurtainScreen):
            self.press(Key.Key_Return)
        elif (hand := controls.choosing.hand) and mouse:
            self.click_card(hand.player, *hand.choices[-1])
        elif hand:
            self.press(Key.Key_Right)
            self.press(Key.Key_Return)
        elif (target := controls.asking.target) is not None:
            alphabet = dict.fromkeys("EARIOTNS." + "".join(self.play.table.keyboard.keys))
            card = next(card for card in alphabet if card not in self.public.misses[target])
            if mouse:
                self.click(self.play.table.keyboard.keys[card])
            else:
                self.type(card.lower())
                if card == ".":
                    self.press(Key.Key_Return)

    def play_to_the_end(self, *, mouse=True):
        for move in range(1000):
            self.wait_for_turn()
            if self.public.phase is Phase.OVER:
                return
            self.make_a_move(mouse=mouse and move % 2 == 0)
        raise AssertionError("The game does not end")
