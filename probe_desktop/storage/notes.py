"""What a record keeps beside its moves. A note has no `do`, and changes no score."""

from enum import StrEnum

from msgspec import Struct


class Remark(StrEnum):
    HINT = "hint"
    JUNIOR_HINT = "junior_hint"  # one of a junior's few
    TAKEN_OVER = "taken_over"  # someone else, or the computer, played this seat for a while


HINTS = (Remark.HINT, Remark.JUNIOR_HINT)


class Note(Struct, frozen=True):
    note: Remark
    player: int
