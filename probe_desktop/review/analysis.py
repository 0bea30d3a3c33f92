"""Replays a record into positions to show, and finds each player's best move and those to learn from."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from probe_desktop.computer.clues import Evidence
from probe_desktop.game.events import Asked, Event, Interrupted, Scored, Source
from probe_desktop.game.moves import Ask, Expose, Interrupt, Lay, Move
from probe_desktop.game.view import PublicView, SeatView
from probe_desktop.storage.records import Record
from probe_desktop.table.lockouts import InterruptLockouts

if TYPE_CHECKING:
    from probe_desktop.computer.coach import Judgement

LESSONS_EACH = 3
_WORTH_MENTIONING = 5.0  # points; less is within the error of the estimate
_NOT_FOR_A_MOVE = (Source.ACTIVITY, Source.SURVIVAL)


@dataclass(frozen=True)
class Position:
    """The table after a move, and after the card that it turned up."""

    move: Move | None  # None once the words are laid
    events: tuple[Event, ...]
    public: PublicView


@dataclass(frozen=True)
class Moment:
    position: int  # the one that the player faced
    move: Ask | Interrupt
    judgement: "Judgement"
    succeeded: bool
    points: int  # that it scored
    best: bool = False  # the player's best move; any other is one to learn from


def _begins_a_position(move: Move) -> bool:
    return not isinstance(move, Lay | Expose)


def positions(record: Record) -> list[Position]:
    game = Record.new(record.header).game
    found = [Position(None, (), game.public)]
    for move in record.game.moves:
        events = tuple(game.apply(move))
        if _begins_a_position(move):
            found.append(Position(move, events, game.public))
        else:
            found[-1] = Position(found[-1].move, found[-1].events + events, game.public)
    return found


def key_moments(record: Record, progress: Callable[[float], None]) -> list[Moment]:
    """By seat: each person's best move, then their costliest few. Everyone's if no person played. Slow."""
    players = record.header.people or tuple(record.game.public.players)
    judged = list(_judge(record, players, progress))
    return [moment for player in players for moment in _pick([m for m in judged if m.move.player == player])]


def _pick(moments: list[Moment]) -> list[Moment]:
    """The best move is the one that scored most. Where none scored, a sound try will do."""
    good = [moment for moment in moments if moment.succeeded or moment.judgement.cost < _WORTH_MENTIONING]
    best = max(good, key=lambda moment: (moment.points, -moment.judgement.cost), default=None)
    costly = [m for m in moments if m is not best and m.judgement.cost >= _WORTH_MENTIONING]
    costly.sort(key=lambda moment: -moment.judgement.cost)
    return [*([replace(best, best=True)] if best else []), *costly[:LESSONS_EACH]]


def _points(player: int, events: Iterable[Event]) -> int:
    scored = (event for event in events if isinstance(event, Scored) and event.player == player)
    return sum(event.points for event in scored if event.source not in _NOT_FOR_A_MOVE)


def _judge(record: Record, players: tuple[int, ...], progress: Callable[[float], None]) -> Iterator[Moment]:
    from probe_desktop.computer.coach import judge_move  # NumPy is slow to load

    referee, habits, moves = record.header.referee(), record.header.habits, record.game.moves
    game, position = Record.new(record.header).game, 0
    made: Moment | None = None  # a question scores only with the next move, which turns its card up
    lockouts, evidence = InterruptLockouts(game), Evidence()
    for count, move in enumerate(moves):
        progress(count / len(moves))
        view = SeatView(game.public, game.hand(move.player), tuple(evidence.events))
        open_racks, events = lockouts.open_racks(move.player), game.apply(move)
        for event in events:
            evidence.note(event)
        answer = events[0]
        if made and made.succeeded and isinstance(made.move, Ask) and isinstance(move, Expose):
            yield replace(made, points=_points(made.move.player, events))
        elif made:
            yield made
        made = None
        if isinstance(move, Ask | Interrupt) and move.player in players:
            succeeded = (isinstance(answer, Asked) and answer.yes) or (
                isinstance(answer, Interrupted) and answer.right
            )
            judgement = judge_move(view, open_racks, move, referee, habits)
            made = Moment(position, move, judgement, succeeded, _points(move.player, events))
        position += _begins_a_position(move)
    if made:
        yield made
