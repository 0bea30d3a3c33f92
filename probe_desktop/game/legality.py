"""Whether a move may be made now. Checked in full before anything changes."""

from collections.abc import Sequence

from probe_desktop.game.cards import RACK_SIZE, Alphabet, Place
from probe_desktop.game.laying import rack_problem
from probe_desktop.game.moves import Ask, Draw, End, Expose, IllegalMove, Interrupt, Lay, Move, Pass
from probe_desktop.game.rules import INTERRUPT_MIN_HIDDEN
from probe_desktop.game.view import Phase, PublicView
from probe_desktop.phrases import Phrase

_AWAITED = {
    Phase.LAY: Phrase("Not every word has been laid yet."),
    Phase.DRAW: Phrase("The game is waiting for player {player} to draw an activity card."),
    Phase.ASK: Phrase("The game is waiting for player {player} to ask."),
    Phase.EXPOSE: Phrase("The game is waiting for player {player} to turn up a card."),
    Phase.OVER: Phrase("The game is over."),
}


def check_move(
    move: Move, view: PublicView, alphabet: Alphabet, deck: Sequence[str], choices: Sequence[Place]
) -> None:
    """Raise `IllegalMove` with the reason. `choices` are the cards that may be turned up now."""
    _require_player(move.player, view)
    match move:
        case Lay():
            _require(
                view.racks_to_lay(move.player) > 0,
                Phrase("Player {player} has no rack left to lay.", player=move.player),
            )
            if problem := rack_problem(move.cards, view.rules.for_player(move.player), alphabet):
                raise IllegalMove(problem)
        case Draw():
            _require(view.rules.activity_deck, Phrase("This game is played without activity cards."))
            _require_awaited(move, Phase.DRAW, view)
            _require(
                move.card in view.rules.activity_cards,
                Phrase("There is no activity card “{card}”.", card=move.card),
            )
            _require(move.card in deck, Phrase("No “{card}” card is left in the deck.", card=move.card))
        case Ask():
            _require_awaited(move, Phase.ASK, view)
            _require_opponent(move, view)
            _require(alphabet.is_card(move.card), Phrase("“{card}” is not a card.", card=move.card))
        case Expose():
            _require_awaited(move, Phase.EXPOSE, view)
            _require(
                Place(move.rack, move.slot) in choices,
                Phrase(
                    "Slot {slot} of rack {rack} does not hide a card that may be turned up now.",
                    slot=move.slot,
                    rack=move.rack,
                ),
            )
        case Interrupt():
            _check_interrupt(move, view, alphabet)
        case Pass():
            _require_awaited(move, Phase.ASK, view)
        case End():
            _require(view.phase in (Phase.DRAW, Phase.ASK), _awaited(view))


def _check_interrupt(move: Interrupt, view: PublicView, alphabet: Alphabet) -> None:
    _require(view.rules.interrupts, Phrase("This game is played without interrupts."))
    _require(view.phase in (Phase.DRAW, Phase.ASK), _awaited(view))
    _require_opponent(move, view)
    _require(
        view.rules.interrupt_own_turn or move.player != view.turn,
        Phrase("In this game a player may not interrupt in their own turn."),
    )
    _require(0 <= move.rack < view.rules.racks_each, Phrase("There is no rack {rack}.", rack=move.rack))
    _require(
        (move.target, move.rack) in view.interruptible(move.player),
        Phrase(
            "Only a rack with {count} or more hidden cards can be interrupted.", count=INTERRUPT_MIN_HIDDEN
        ),
    )
    _require(
        1 <= len(move.cards) <= RACK_SIZE, Phrase("An interrupt names 1 to {count} cards.", count=RACK_SIZE)
    )
    for card in move.cards:
        _require(alphabet.is_card(card), Phrase("“{card}” is not a card.", card=card))


def _require_awaited(move: Move, phase: Phase, view: PublicView) -> None:
    awaited = view.phase is phase and view.waiting_for == move.player
    _require(awaited, _awaited(view))


def _awaited(view: PublicView) -> Phrase:
    return Phrase(_AWAITED[view.phase].template, player=view.waiting_for)


def _require_opponent(move: Ask | Interrupt, view: PublicView) -> None:
    _require_player(move.target, view)
    _require(move.target != move.player, Phrase("The target must be an opponent."))
    _require(
        move.target in view.askable(move.player),
        Phrase("Player {player} has no hidden card.", player=move.target),
    )


def _require_player(player: int, view: PublicView) -> None:
    _require(player in view.players, Phrase("There is no player {player}.", player=player))


def _require(condition: bool, reason: Phrase) -> None:
    if not condition:
        raise IllegalMove(reason)
