"""Counts the hints that players take, as notes in the record."""

from probe_desktop.storage.notes import Note, Remark
from probe_desktop.storage.records import Record
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.seat import UseHint

JUNIOR_HINTS = 3  # in a game


def hints_left(record: Record, player: int) -> int:
    """A junior has a few, whatever the table allows others."""
    allowed = JUNIOR_HINTS if record.header.rules.is_junior(player) else 0
    return max(0, allowed - record.count_notes(player, Remark.JUNIOR_HINT))


def note_hint(record: Record, hint: UseHint) -> None:
    if not (hint.free or hints_left(record, hint.player)):
        raise Refusal("no_hints", "You have no hint left.")
    note = Note(Remark.HINT if hint.free else Remark.JUNIOR_HINT, hint.player)
    repeated = hint.free and (len(record.game.moves), note) in record.notes
    if not (record.game.public.winners or repeated):
        record.add_note(note)
