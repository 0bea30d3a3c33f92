"""Whether a move may be made now. Checked in full before anything changes."""

from collections.abc import Sequence

from probe_desktop.game.activity import ACTIVITY_CARDS
from probe_desktop.game.cards import RACK_SIZE, Alphabet, Place
from probe_desktop.game.laying import rack_problem
from probe_desktop.game.moves import Ask, Draw, Expose, IllegalMove, Interrupt, Lay, Move, Pass
from probe_desktop.game.rules import INTERRUPT_MIN_HIDDEN
from probe_desktop.game.view import Phase, PublicView

_AWAITED = {
    Phase.LAY: "Not every word has been laid yet.",
    Phase.DRAW: "The game is waiting for player {} to draw an activity card.",
    Phase.ASK: "The game is waiting for player {} to ask.",
    Phase.EXPOSE: "The game is waiting for player {} to turn up a card.",
    Phase.OVER: "The game is over.",
}


def check_move(
    move: Move, view: PublicView, alphabet: Alphabet, deck: Sequence[str], choices: Sequence[Place]
) -> None:
    """Raise `IllegalMove` with the reason. `choices` are the cards that may be turned up now."""
    _require_player(move.player, view)
    match move:
        case Lay():
            _require(view.racks_to_lay(move.player) > 0, f"Player {move.player} has no rack left to lay.")
            if problem := rack_problem(move.cards, view.rules, alphabet):
                raise IllegalMove(str(problem))
        case Draw():
            _require(view.rules.activity_deck, "This game is played without activity cards.")
            _require_awaited(move, Phase.DRAW, view)
            _require(move.card in ACTIVITY_CARDS, f"There is no activity card “{move.card}”.")
            _require(move.card in deck, f"No “{move.card}” card is left in the deck.")
        case Ask():
            _require_awaited(move, Phase.ASK, view)
            _require_opponent(move, view)
            _require(alphabet.is_card(move.card), f"“{move.card}” is not a card.")
        case Expose():
            _require_awaited(move, Phase.EXPOSE, view)
            _require(
                Place(move.rack, move.slot) in choices,
                f"Slot {move.slot} of rack {move.rack} does not hide a card that may be turned up now.",
            )
        case Interrupt():
            _check_interrupt(move, view, alphabet)
        case Pass():
            _require_awaited(move, Phase.ASK, view)


def _check_interrupt(move: Interrupt, view: PublicView, alphabet: Alphabet) -> None:
    _require(view.rules.interrupts, "This game is played without interrupts.")
    _require(view.phase in (Phase.DRAW, Phase.ASK), _AWAITED[view.phase].format(view.waiting_for))
    _require_opponent(move, view)
    _require(
        view.rules.interrupt_own_turn or move.player != view.turn,
        "In this game a player may not interrupt in their own turn.",
    )
    _require(0 <= move.rack < view.rules.racks_each, f"There is no rack {move.rack}.")
    _require(
        (move.target, move.rack) in view.interruptible(move.player),
        f"Only a rack with {INTERRUPT_MIN_HIDDEN} or more hidden cards can be interrupted.",
    )
    _require(1 <= len(move.cards) <= RACK_SIZE, f"An interrupt names 1 to {RACK_SIZE} cards.")
    for card in move.cards:
        _require(alphabet.is_card(card), f"“{card}” is not a card.")


def _require_awaited(move: Move, phase: Phase, view: PublicView) -> None:
    awaited = view.phase is phase and view.waiting_for == move.player
    _require(awaited, _AWAITED[view.phase].format(view.waiting_for))


def _require_opponent(move: Ask | Interrupt, view: PublicView) -> None:
    _require_player(move.target, view)
    _require(move.target != move.player, "The target must be an opponent.")
    _require(move.target in view.askable(move.player), f"Player {move.target} has no hidden card.")


def _require_player(player: int, view: PublicView) -> None:
    _require(player in view.players, f"There is no player {player}.")


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise IllegalMove(reason)
