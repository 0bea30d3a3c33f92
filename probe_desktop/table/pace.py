"""How long a table waits, in seconds, so that people can follow."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    draw: float = 0.02
    expose: float = 0.15  # the same whether one card matched or several
    first_question: float = 0.05  # of a turn
    question: float = 1.0  # after a "yes", so that people can look at the card and buzz
    interrupt: float = 3.0  # since people saw the last card turn up
    buzzer: float = 30.0
    wait: float = 60.0  # for someone who is missing or silent, before the table may go on without them
    opening: float = 26.0  # on a stage, before a table's first game
    reading: float = 0.72  # the unit of time for which a screen holds a message
    handover: float = 0.5  # the quiet that a screen needs between one turn's typing and the next's
    typing: float = 0.8  # the longest gap between the letters of one word


NO_PAUSES = Pace(
    draw=0, expose=0, first_question=0, question=0, interrupt=0, opening=0, reading=0, handover=0, typing=0
)
