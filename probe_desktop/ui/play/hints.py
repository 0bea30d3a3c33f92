"""The coach at the table: on request, the best move and why."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Interrupt
from probe_desktop.game.view import SeatView
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import dotted, tr
from probe_desktop.ui.play.controls import TableControls
from probe_desktop.ui.play.presenter import Presenter
from probe_desktop.ui.review.coaching import percent_of, why_not_the_surer_card
from probe_desktop.words.language import Language

if TYPE_CHECKING:
    from probe_desktop.computer.coach import Hint


def ask_for_hint(
    context: AppContext, controls: TableControls, presenter: Presenter, language: Language
) -> None:
    from probe_desktop.computer.coach import hint

    update = presenter.settled
    if update is None or controls.asking.target is None:
        return
    asker = update.public.turn
    hand = next(hand for hand in update.hands if hand.player == asker)
    view = SeatView(update.public, hand, tuple(presenter.history))
    open_racks = update.open_racks(asker)

    def show(found: "Future[Hint | None]") -> None:
        if presenter.settled is update and (best := found.result()):
            card = None if isinstance(best.move, Interrupt) else best.move.card
            controls.suggest(best.move.target, card, _reason(best, controls.prompts.names))

    context.runtime.in_background(lambda: hint(view, open_racks, language), show, owner=controls)


def _reason(hint: "Hint", names: list[str]) -> str:
    name, percent = names[hint.move.target], percent_of(hint.chance)
    if isinstance(hint.move, Interrupt):
        return tr(
            "Interrupt {name} with {word}: it is {percent}% likely.",
            name=name,
            word=dotted(hint.move.cards),
            percent=percent,
        )
    if not hint.words:
        return tr(
            "No known word fits. By spelling, ask {name} for {card}.", name=name, card=dotted(hint.move.card)
        )
    if hint.surer:
        ask = tr("Ask {name} for {card}", name=name, card=dotted(hint.move.card))
        return f"{ask} ({tr('{percent}%', percent=percent)}). {why_not_the_surer_card(hint)}"
    if hint.move.card == BLANK:
        return tr(
            "Ask {name}: a blank fits {percent}% of the likely words. Enter asks.", name=name, percent=percent
        )
    return tr(
        "Ask {name}: {letter} fits {percent}% of the likely words. Enter asks.",
        name=name,
        letter=hint.move.card,
        percent=percent,
    )
