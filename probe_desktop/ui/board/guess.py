"""Fits what an interrupter types to the cards that are already face up."""

from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.laying import placements


def fill_in(face: str, typed: str, *, names_blanks: bool) -> str:
    """The rack with the typed cards in its hidden slots, and `?` in those that are left.

    Some people type only the missing cards and some the whole word, so both are understood.
    """
    fills_every_slot = names_blanks and len(typed) == face.count(HIDDEN)
    if not fills_every_slot and (whole := _as_whole_word(face, typed, names_blanks)):
        return whole
    remaining = iter(typed)
    return "".join(next(remaining, HIDDEN) if card == HIDDEN else card for card in face)


def has_room(face: str, typed: str, *, names_blanks: bool) -> bool:
    return len(typed) <= face.count(HIDDEN) or _as_whole_word(face, typed, names_blanks) is not None


def with_its_blanks(face: str, typed: str) -> str | None:
    """The rack if what was typed is its word, where the face-up cards leave that only one place."""
    word = typed.strip(BLANK)
    racks = placements(word, len(face))
    fitting = [rack for rack in racks if _agrees(face, rack)]
    return fitting[0] if word and len(fitting) == 1 else None


def _as_whole_word(face: str, typed: str, names_blanks: bool) -> str | None:
    leading_blanks = len(face) - len(face.lstrip(BLANK))
    starts = [0, leading_blanks]
    if not names_blanks:
        # The word alone may lie anywhere that accounts for every face-up letter.
        ends = {start: start + len(typed) for start in range(len(face))}
        starts[:0] = [
            start for start, end in ends.items() if not (face[:start] + face[end:]).strip(BLANK + HIDDEN)
        ]
    for start in starts:
        under = face[start : start + len(typed)]
        if len(under) == len(typed) and _agrees(under, typed):
            return face[:start] + typed + face[start + len(typed) :]
    return _behind_blanks(face, typed)


def _behind_blanks(face: str, typed: str) -> str | None:
    """A word that is still being typed, and agrees with the face-up letters only if blanks come first."""
    room, first_letter = face.count(HIDDEN), len(face) - len(face.lstrip(BLANK + HIDDEN))
    finished = len(typed) == room or (len(typed) > room and with_its_blanks(face, typed))
    if finished or typed.startswith(BLANK) or first_letter == len(face):
        return None
    for start in range(1, min(first_letter, len(face) - len(typed)) + 1):
        if _agrees(face[start : start + len(typed)], typed):
            return BLANK * start + typed + face[start + len(typed) :]
    return None


def _agrees(face: str, cards: str) -> bool:
    return all(old in (HIDDEN, new) for old, new in zip(face, cards, strict=True))
