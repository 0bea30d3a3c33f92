"""The options that change how a game is played, their presets, and the amounts that never change."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from probe_desktop.game.activity import DECKS, FIRST_DECK, Deck

MIN_PLAYERS = 2
MAX_PLAYERS = 6
LAST_CARD_BONUS = 50
SURVIVOR_BONUS = 50
INTERRUPT_BONUS = 100
INTERRUPT_PENALTY = 50
INTERRUPT_MIN_HIDDEN = 5
LAST_ROUNDS = 2
JUNIOR_MIN_LETTERS = 3
MAX_BLANK_PENALTY = 1_000_000

# Any score or total. No game comes near the limit, and a float or a phone's number holds it exactly.
Points = Annotated[int, Meta(ge=-(10**15), le=10**15)]


class Rules(Struct, frozen=True, kw_only=True):
    """A record may leave any option out, so these defaults must never change."""

    activity_deck: bool = True
    racks_each: Annotated[int, Meta(ge=1, le=2)] = 1
    min_letters: Annotated[int, Meta(ge=2, le=12)] = 4
    max_blanks: Annotated[int, Meta(ge=0, le=6)] = 5
    letter_limits: bool = True
    interrupts: bool = True
    interrupt_own_turn: bool = True
    interrupt_names_blanks: bool = True
    blank_penalty: Annotated[int, Meta(ge=0, le=MAX_BLANK_PENALTY)] = 50
    show_misses: bool = True
    juniors: tuple[int, ...] = ()  # players
    deck: str | UnsetType = UNSET  # one of `DECKS`; the first, unless it is named

    @property
    def activity_cards(self) -> Deck:
        return DECKS[self.deck or FIRST_DECK]

    @property
    def fewest_letters(self) -> int:
        """That anyone at the table may lay."""
        return min(self.min_letters, JUNIOR_MIN_LETTERS) if self.juniors else self.min_letters

    def is_junior(self, player: int) -> bool:
        return player in self.juniors

    def for_player(self, player: int) -> "Rules":
        """The options as they hold for one player's moves."""
        if not self.is_junior(player):
            return self
        return replace(self, min_letters=self.fewest_letters, blank_penalty=0, interrupt_names_blanks=False)

    def interrupt_penalty(self, player: int) -> int:
        return 0 if self.is_junior(player) else INTERRUPT_PENALTY


PRESETS = {
    "classic": Rules(),
    "family": Rules(min_letters=3, blank_penalty=0, letter_limits=False, interrupt_names_blanks=False),
    "strict": Rules(show_misses=False, interrupt_own_turn=False),
    "skill": Rules(activity_deck=False),
    "1976": Rules(letter_limits=False),
}


def preset_of(rules: Rules) -> str | None:
    """None for house rules. Any preset may be played as the double game, or with juniors."""
    single = replace(rules, racks_each=1, juniors=())
    return next((name for name, preset in PRESETS.items() if preset == single), None)
