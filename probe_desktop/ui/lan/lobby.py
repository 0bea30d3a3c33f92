"""Before a game on the network: the seats, the rules and the chat."""

from collections.abc import Callable

from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import preset_of
from probe_desktop.lan.messages import Room, one_line
from probe_desktop.ui.lan.chat import ChatModel, ChatPanel
from probe_desktop.ui.lan.seat_list import SeatList
from probe_desktop.ui.screens.screen import Screen
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Action, Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.widgets.rules_form import preset_texts
from probe_desktop.words.language import load_language


class LobbyScreen(Screen):
    """A guest's lobby. The host adds its own controls to `rule_buttons` and `footer`."""

    def __init__(
        self,
        look: Look,
        chat: ChatModel,
        actions_for: Callable[[int], list[Action]],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._title = Label(tr("Connecting…"), "title", elide=True)
        self.seats = SeatList(look, actions_for)
        self._rules = Label(role="note", wrap=True)
        self.rule_buttons = row(look, gap=6)
        self.note = Label(role="note", wrap=True)
        self._leave = Button(tr("Leave"), leave, large=True)
        self.footer = row(look, self._leave, (self.note, 1), gap=20)
        self.chat = ChatPanel(look, chat)
        seats = column(look, Label(tr("Players"), "heading"), self.seats, margin=18, gap=6)
        rules = column(
            look, Label(tr("Rules"), "heading"), self._rules, STRETCH, self.rule_buttons, margin=18, gap=6
        )
        left = column(look, panel(look, seats), (panel(look, rules), 1), gap=12)
        right = panel(look, column(look, Label(tr("Chat"), "heading"), (self.chat, 1), margin=18), width=400)
        page = column(look, self._title, (row(look, (left, 1), right, gap=12), 1), self.footer, gap=12)
        body = centred(look, Frame(look, page, width=1104, height=650), gap=0)
        self.setLayout(column(look, STRETCH, body, STRETCH, gap=0))

    def take_focus(self) -> None:
        self.chat.field.setFocus()

    def show_room(self, room: Room) -> None:
        self._title.setText(one_line(room.name))
        self.seats.show_room(room)
        self._rules.setText("  ·  ".join(_summary(room)))


def _summary(room: Room) -> list[str]:
    rules = room.rules
    preset = preset_of(rules)
    try:
        language = load_language(room.language).name
    except ProbeError:
        language = tr("A language that this release lacks")
    notes = [language, preset_texts()[preset][0] if preset else tr("House rules")]
    notes.append(
        tr(
            "{fewest} letters or more, up to {blanks} blanks",
            fewest=rules.min_letters,
            blanks=rules.max_blanks,
        )
    )
    optional = {
        tr("Two racks each (two players)"): rules.racks_each > 1,
        tr("No activity cards"): not rules.activity_deck,
        tr("No interrupts"): not rules.interrupts,
        tr("No notes"): not rules.show_misses,
        tr("{seconds} s a move", seconds=round(room.turn_seconds)): room.turn_seconds > 0,
    }
    return notes + [note for note, applies in optional.items() if applies]
