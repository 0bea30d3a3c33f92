"""The four seats of a new game."""

from enum import Enum, auto

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from probe_desktop.computer.player import LEVELS
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS
from probe_desktop.storage.header import MAX_NAME_LENGTH, Header, Player
from probe_desktop.ui.levels import level_names
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Badge, Label
from probe_desktop.ui.widgets.layout import STRETCH, column, row
from probe_desktop.ui.widgets.options import Choice


class Occupant(Enum):
    PERSON = auto()
    COMPUTER = auto()
    NOBODY = auto()


def default_header() -> Header:
    return Header(players=(Player("", badge=0), Player("", LEVELS[0], badge=1)))


def _occupant_of(player: Player | None) -> Occupant:
    if player is None:
        return Occupant.NOBODY
    return Occupant.COMPUTER if player.computer else Occupant.PERSON


class SeatsForm(QWidget):
    changed = Signal()

    def __init__(self, look: Look, last: Header) -> None:
        super().__init__()
        seated = dict(zip(last.badges, last.players, strict=True))
        self.names: list[QLineEdit] = []
        self.levels: list[Choice[str]] = []
        self.occupants: list[Choice[Occupant]] = []
        layout = column(look, Label(tr("Players"), "heading"), gap=10)
        kinds = {
            Occupant.PERSON: tr("Person"),
            Occupant.COMPUTER: tr("Computer"),
            Occupant.NOBODY: tr("Empty"),
        }
        for badge in range(MAX_PLAYERS):
            name, occupant, player = (
                QLineEdit(maxLength=MAX_NAME_LENGTH),
                Choice(look, kinds, tr("Player {number}", number=badge + 1)),
                seated.get(badge),
            )
            name.setAccessibleName(tr("Name of player {number}", number=badge + 1))
            occupant.select(_occupant_of(player))
            level = Choice(look, level_names(), tr("Level of player {number}", number=badge + 1))
            level.select(player.computer if player and player.computer in LEVELS else LEVELS[0])
            self.levels.append(level)
            name.setText(player.name if player and not player.computer else "")
            name.textChanged.connect(self.changed)
            occupant.chosen.connect(self._refresh)
            self.names.append(name)
            self.occupants.append(occupant)
            layout.add(
                STRETCH, row(look, Badge(look, badge, 28), column(look, occupant, name, level, gap=4), gap=14)
            )
        self.setLayout(layout)
        # A name that the form made up is left as a placeholder, so that it follows the seat's occupant.
        for name, made_up in zip(self.names, self._made_up_names(), strict=True):
            if name.text() == made_up:
                name.clear()
        self._refresh()

    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(
                (" ".join(name.text().split()) if name.isEnabled() else "") or name.placeholderText(),
                self.levels[badge].value if occupant.value is Occupant.COMPUTER else None,
                badge,
            )
            for badge, (name, occupant) in enumerate(zip(self.names, self.occupants, strict=True))
            if occupant.value is not Occupant.NOBODY
        )

    def people(self) -> list[Player]:
        return [player for player in self.players() if player.computer is None]

    def problem(self) -> str | None:
        names = [player.name.casefold() for player in self.players()]
        if len(names) < MIN_PLAYERS:
            return tr("A game needs at least two players.")
        if not self.people():
            return tr("At least one player must be a person.")
        if len(set(names)) < len(names):
            return tr("Give each player a different name.")
        return None

    def _made_up_names(self) -> list[str]:
        kinds = [occupant.value for occupant in self.occupants]
        names = {
            Occupant.PERSON: lambda seat: (
                tr("Player {number}", number=seat) if kinds.count(Occupant.PERSON) > 1 else tr("You")
            ),
            Occupant.COMPUTER: lambda seat: (
                tr("Computer {number}", number=seat) if kinds.count(Occupant.COMPUTER) > 1 else tr("Computer")
            ),
        }
        return [names[kind](seat) if kind in names else "" for seat, kind in enumerate(kinds, 1)]

    def _refresh(self) -> None:
        for name, occupant, made_up in zip(self.names, self.occupants, self._made_up_names(), strict=True):
            name.setPlaceholderText(made_up)
            name.setEnabled(occupant.value is Occupant.PERSON)
        for name, level, occupant in zip(self.names, self.levels, self.occupants, strict=True):
            # A computer player has a level where a person has a name.
            shown, hidden = (level, name) if occupant.value is Occupant.COMPUTER else (name, level)
            hidden.hide()
            shown.show()
        self.changed.emit()
