"""An entrant in a junior's seat, who takes the help that a junior's screen gives."""

from collections.abc import Sequence
from random import Random

from probe_desktop.arena.people import Person
from probe_desktop.computer.junior_help import add_blanks, give_up, glow
from probe_desktop.computer.player import ComputerPlayer
from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Ask, Expose, Lay, Move
from probe_desktop.game.view import SeatView
from probe_desktop.words.language import Language


class Helped:
    """It presses any glowing key, unless it is a model of a person who has recognised a word."""

    def __init__(self, player: ComputerPlayer, language: Language, random: Random) -> None:
        self._player, self._language, self._random = player, language, random

    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        match move := self._player.decide(view, open_racks):
            case Lay():
                return Lay(move.player, add_blanks(move.cards.strip(BLANK), view.public.rules, self._random))
            case Expose():
                return give_up(view.hand, self._random)
            case Ask() if not self._sees_a_word(view, move.target) and (lit := glow(view, self._language)):
                return Ask(move.player, lit.target, self._random.choice(lit.cards))
        return move

    def _sees_a_word(self, view: SeatView, owner: int) -> bool:
        return isinstance(self._player, Person) and self._player.sees_a_word(view, owner)
