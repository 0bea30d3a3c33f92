"""Proposing to end a game now, and answering someone else's proposal."""

from collections.abc import Callable
from functools import partial

from probe_desktop.table.seat import Seat, Update, Vote
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Action
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.strip import News


class EarlyEnd:
    def __init__(self, context: AppContext, seat: Seat, others_must_agree: Callable[[], bool]) -> None:
        self._context, self._seat, self._others_must_agree = context, seat, others_must_agree
        self._proposed_at: int | None = None  # the number of the last view that had a proposal

    def propose(self) -> None:
        notes = [tr("The scores stand, and nobody scores for hidden cards.")]
        if len(self._seat.header.people) == 1:
            notes.append(tr("Against the computer, it counts as a loss."))
        elif self._others_must_agree():
            notes.append(tr("The others must agree."))
        answers = [(tr("End now and score"), partial(self._seat.send, Vote(True)))]
        self._context.sheets.open(
            MessageSheet(self._context.look, tr("End the game now?"), " ".join(notes), answers)
        )

    def news(self, update: Update) -> News | None:
        """What the strip should say of a proposal, if anything."""
        if not (proposal := update.proposal):
            dropped = self._proposed_at == update.public.number and not (
                update.public.winners or update.paused
            )
            return (
                News(tr("Not everyone agreed to end, so the game goes on."), urgent=True) if dropped else None
            )
        self._proposed_at = update.public.number
        if not (proposal.asked or self._others_must_agree()):
            return News(tr("The game ends once this card is turned up."), urgent=True)
        if not proposal.asked:
            return News(tr("The game ends once everyone agrees."), urgent=True)
        name = tr("Host") if proposal.player is None else self._seat.header.players[proposal.player].name
        answers: list[Action] = [
            (tr("Agree"), partial(self._seat.send, Vote(True))),
            (tr("Play on"), partial(self._seat.send, Vote(False))),
        ]
        return News(tr("{name} would like to end the game now, and score.", name=name), answers, urgent=True)
