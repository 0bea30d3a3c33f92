"""How each racer did with each word."""

import csv
import io
import re
from typing import NamedTuple

from probe_desktop.phrases import one_line
from probe_desktop.race.word import MOST_BEATS, Effort, Word
from probe_desktop.storage.race_record import RaceRecord, RaceWord

_FEWEST_AGAIN = 3
# A spreadsheet runs such a cell, or makes a number or a date of it. Some also split a line at semicolons.
_NOT_TEXT = re.compile(r"(^|;)(?=[\s\"]*[-=+@\d\uff1d\uff0b\uff0d\uff20])")


class Column(NamedTuple):
    word: RaceWord
    efforts: dict[int, Effort]  # by racer, of those who were there

    @property
    def spelled(self) -> int:
        return sum(effort.spelled_in is not None for effort in self.efforts.values())


def hardest_first(record: RaceRecord) -> list[Column]:
    """By the share who missed it, then by wrong spellings, then by beats. A skipped word comes last."""
    people = record.people

    def column(number: int, word: Word) -> Column:
        there = [racer for racer in people if racer < word.racers or word is record.race.word]
        return Column(record.about(number), {racer: word.efforts[racer] for racer in there})

    return sorted((column(*laid) for laid in enumerate(record.race.words)), key=_hardness, reverse=True)


def to_race_again(record: RaceRecord) -> list[RaceWord]:
    """The harder half."""
    columns = hardest_first(record)
    return [column.word for column in columns[: max(_FEWEST_AGAIN, len(columns) // 2)]]


def as_csv(record: RaceRecord) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(["racer", "word", "spelled", "points", "wrong", "team"])
    for racer, entrant in enumerate(record.entrants):
        name, team = (
            _NOT_TEXT.sub(r"\1'", one_line(entrant.name)),
            "" if entrant.team is None else entrant.team + 1,
        )
        for word in record.race.words:
            effort = word.efforts[racer]
            writer.writerow(
                [name, word.letters, effort.spelled_in, effort.points, " ".join(effort.wrong), team]
            )
    return text.getvalue()


def _hardness(column: Column) -> tuple[float, ...]:
    efforts, count = column.efforts.values(), max(1, len(column.efforts))
    return (
        any(effort.picked or effort.wrong or effort.spelled_in for effort in efforts),
        1 - column.spelled / count,
        sum(len(effort.wrong) for effort in efforts) / count,
        sum(effort.spelled_in or MOST_BEATS for effort in efforts) / count,
    )
