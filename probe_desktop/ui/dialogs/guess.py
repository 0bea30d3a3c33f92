"""Fits what an interrupter types to the cards that are already face up."""

from probe_desktop.game.cards import BLANK, HIDDEN


def fill_in(face: str, typed: str, *, names_blanks: bool) -> str:
    """The rack with the typed cards in its hidden slots, and `?` in those that are left.

    Some people type only the missing cards and some the whole word, so both are understood.
    """
    if len(typed) != face.count(HIDDEN) and (whole := _as_whole_word(face, typed, names_blanks)):
        return whole
    remaining = iter(typed)
    return "".join(next(remaining, HIDDEN) if card == HIDDEN else card for card in face)


def has_room(face: str, typed: str, *, names_blanks: bool) -> bool:
    return len(typed) <= face.count(HIDDEN) or _as_whole_word(face, typed, names_blanks) is not None


def _as_whole_word(face: str, typed: str, names_blanks: bool) -> str | None:
    leading_blanks = len(face) - len(face.lstrip(BLANK))
    for start in sorted({0, leading_blanks}) if names_blanks else range(len(face)):
        before, under, after = face[:start], face[start : start + len(typed)], face[start + len(typed) :]
        fits = len(under) == len(typed) and all(
            old in (HIDDEN, new) for old, new in zip(under, typed, strict=True)
        )
        # A word that starts part-way along must account for every face-up letter.
        shifted_wrongly = start > leading_blanks and (before + after).strip(BLANK + HIDDEN)
        if fits and not shifted_wrongly:
            return before + typed + after
    return None
