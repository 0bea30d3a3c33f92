"""Why an interrupt looks like a slip, so that a screen can ask before it costs anything."""

from collections.abc import Sequence

from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.events import Event, Interrupted, NothingTurnedUp
from probe_desktop.game.laying import names_rack, placements, rack_problem
from probe_desktop.game.moves import Interrupt
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header


def doubt_about(
    move: Interrupt, header: Header, public: PublicView, history: Sequence[Event]
) -> Phrase | None:
    """From what its player can see alone, so a table without notes remembers nothing for them.

    The move must name a rack that exists. It asks the dictionary: call it on a worker.
    """
    face, owner = public.racks[move.target][move.rack], header.players[move.target].name
    notes = history if public.rules.show_misses else ()
    layouts = [cards for cards in _layouts(move, public, len(face)) if _matches(face, cards)]
    if not layouts:
        return Phrase("That does not fit the cards on the rack.")

    referee = header.referee(move.target)
    if problem := rack_problem(layouts[0], referee.rules, referee.language.alphabet):
        return problem

    absent = set(public.misses[move.target])
    if NothingTurnedUp(move.target, blank_only=True) in notes:
        absent.add(BLANK)
    clashes = [_hidden_in(face, cards) & absent for cards in layouts]
    if all(clashes):
        if (card := min(clashes[0])) == BLANK:
            return Phrase("{name} hides no blank.", name=owner)
        return Phrase("{name} has said no to “{letter}”.", name=owner, letter=card)

    if all(_was_tried(cards, move, public, notes) for cards in layouts):
        return Phrase("That was tried before, and was wrong.")
    return referee.judge(layouts[0].strip(BLANK)).problem


def _layouts(move: Interrupt, public: PublicView, size: int) -> list[str]:
    """Every rack about which the move would be right."""
    if public.rules.for_player(move.player).interrupt_names_blanks:
        return [move.cards] if len(move.cards) == size else []
    return placements(move.cards.replace(BLANK, ""), size)


def _matches(face: str, cards: str) -> bool:
    return all(seen in (HIDDEN, card) for seen, card in zip(face, cards, strict=True))


def _hidden_in(face: str, cards: str) -> set[str]:
    return {card for seen, card in zip(face, cards, strict=True) if seen == HIDDEN}


def _was_tried(cards: str, move: Interrupt, public: PublicView, notes: Sequence[Event]) -> bool:
    return any(
        isinstance(event, Interrupted)
        and (event.target, event.rack) == (move.target, move.rack)
        and names_rack(event.cards, cards, public.rules.for_player(event.player))
        for event in notes
    )
