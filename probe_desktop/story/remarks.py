"""What the ladder's characters say during a game. Hearing only public events, it can tell no secret."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from probe_desktop.computer.ladder import LADDER
from probe_desktop.game import events as ev
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header

_CHANCE = 0.6  # that an occasion is taken
_QUIET_TURNS = 4  # after a remark
_MOST = 3  # in a game, before its end
_REMEMBERED = 15  # remarks, none of which is made again
_STREAK = 4  # "yes"es in a row
_TOUGH = 6  # "no"s that one person gave one character

# None may say how near a guess came, or what is left to find.
_RIGHT_GUESS = (
    Phrase("Well spotted, {name}!"),
    Phrase("How did you see that, {name}?"),
    Phrase("What a buzz, {name}!"),
)
_WRONG_GUESS = (Phrase("That was a brave try, {name}."), Phrase("I like your daring, {name}."))
_ON_A_STREAK = (
    Phrase("You’re on a roll, {name}!"),
    Phrase("One after another, {name}!"),
    Phrase("There’s no stopping you, {name}!"),
)
_TOUGH_WORD = (
    Phrase("You’re making me think, {name}."),
    Phrase("What have you hidden there, {name}?"),
    Phrase("You chose your word well, {name}."),
)
_LAST_CARD = (Phrase("Nicely finished, {name}!"), Phrase("Down to the last card. Bravo, {name}!"))
_MULTIPLIED = (Phrase("You made that card count, {name}!"), Phrase("Just the moment for a “yes”, {name}!"))
_WON = (
    Phrase("Well played, {name}!"),
    Phrase("You earned that win, {name}."),
    Phrase("Hats off to you, {name}!"),
    Phrase("This one is yours, {name}. Congratulations!"),
)
_THANKS = (
    Phrase("Thank you for the game!"),
    Phrase("That was fun. Shall we play again?"),
    Phrase("I enjoyed that. Come back soon!"),
    Phrase("It’s a pleasure to play with you."),
)


class Remark(NamedTuple):
    player: int  # who says it
    text: Phrase


class Remarks:
    """Give each game the `said` of the one before, and nothing is heard again for several games."""

    def __init__(self, header: Header, random: Random, said: Iterable[str] = ()) -> None:
        self.said = deque(said, maxlen=_REMEMBERED)
        self._names, self._people, self._random = header.names, header.people, random
        levels = enumerate(player.computer or "" for player in header.players)
        self._characters = {player: LADDER[level] for player, level in levels if level in LADDER}
        self._turn = self._quiet_until = self._streak = self._made = 0
        self._misses = Counter[tuple[int, int]]()  # by asker and owner
        self._ended_early = False

    def hear(self, event: ev.Event) -> Remark | None:
        self._note(event)
        fresh = [remark for remark in self._fitting(event) if remark.text.template not in self.said]
        if not fresh or not (isinstance(event, ev.Ended) or self._feels_like_it()):
            return None
        remark = self._random.choice(fresh)
        self.said.append(remark.text.template)
        self._made, self._quiet_until = self._made + 1, self._turn + _QUIET_TURNS
        return remark

    def _feels_like_it(self) -> bool:
        return self._made < _MOST and self._turn >= self._quiet_until and self._random.random() < _CHANCE

    def _note(self, event: ev.Event) -> None:
        match event:
            case ev.TurnBegan():
                self._turn, self._streak = self._turn + 1, 0
            case ev.Asked(yes=True):
                self._streak += 1
            case ev.Asked():
                self._misses[event.player, event.target] += 1
            case ev.EndedEarly():
                self._ended_early = True

    def _fitting(self, event: ev.Event) -> list[Remark]:
        match event:
            case ev.TurnBegan() if self._turn == 1:
                return [Remark(player, character.hello) for player, character in self._characters.items()]
            case ev.Interrupted(right=True):
                return self._to(event.player, _RIGHT_GUESS) or self._own(event.player, glad=True)
            case ev.Interrupted():
                return self._to(event.player, _WRONG_GUESS) or self._own(event.player, glad=False)
            case ev.Asked(yes=True) if self._streak == _STREAK:
                return self._to(event.player, _ON_A_STREAK) or self._own(event.player, glad=True)
            case ev.Asked(yes=False) if self._misses[event.player, event.target] == _TOUGH:
                return [r for r in self._to(event.target, _TOUGH_WORD) if r.player == event.player]
            case ev.Scored(source=ev.Source.LAST_CARD):
                return self._to(event.player, _LAST_CARD) or self._own(event.player, glad=True)
            case ev.Scored(source=ev.Source.MULTIPLIER):
                return self._to(event.player, _MULTIPLIED)
            case ev.Scored(source=ev.Source.BLANK_PENALTY):
                return self._own(event.player, glad=False)
            case ev.Ended(winners=[winner]) if winner in self._people and not self._ended_early:
                return self._to(winner, _WON)
            case ev.Ended():
                return [Remark(player, line) for player in self._characters for line in _THANKS]
        return []

    def _to(self, player: int, lines: Sequence[Phrase]) -> list[Remark]:
        """From any character, if this player is a person."""
        speakers = self._characters if player in self._people else ()
        name = self._names[player]
        return [Remark(speaker, Phrase(line.template, name=name)) for speaker in speakers for line in lines]

    def _own(self, player: int, *, glad: bool) -> list[Remark]:
        """A catchphrase, if this player is a character."""
        character = self._characters.get(player)
        return [Remark(player, character.cheer if glad else character.sigh)] if character else []
