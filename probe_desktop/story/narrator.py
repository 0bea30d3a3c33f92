"""Follows a game event by event, and keeps what has happened as lines to read."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from probe_desktop.game import events as ev
from probe_desktop.game.activity import Effect
from probe_desktop.game.view import Phase, PublicView
from probe_desktop.phrases import Phrase, Text, joined
from probe_desktop.storage.header import Header
from probe_desktop.story.activity import face_of
from probe_desktop.story.figures import signed
from probe_desktop.story.sentences import sentence_about, sentence_for
from probe_desktop.story.teaching import ABOUT_BLANKS, Teacher
from probe_desktop.table.seat import Incident, Update

Occurrence = ev.Event | Incident


class Line(Struct, frozen=True):
    """A question's line is written again, under the same `number`, once it has won its points."""

    number: int
    text: Phrase
    player: int | None  # whom it is about
    points: int = 0
    starts_turn: bool = False


def occurrences(update: Update) -> Iterator[Occurrence]:
    """In the order in which they happened."""
    incidents = list(update.incidents)
    for count, event in enumerate(update.events):
        while incidents and (incidents[0].after <= count or not update.catching_up):
            yield incidents.pop(0)
        yield event
    yield from incidents


class Narrator:
    """All that it tells is public. Everything is spoken, but what the table itself shows gets no line."""

    def __init__(self, header: Header, so_far: Iterable[Occurrence] = ()) -> None:
        self.lines: list[Line] = []
        self.news_from = 0  # the lines from this one on tell of the latest move, and what came of it
        self.teacher = Teacher(header)
        self._header = header
        self._turn_from = 0
        self._question: Line | None = None  # until its card has been scored
        for occurrence in so_far:
            self.hear(occurrence)

    @property
    def remembered_from(self) -> int:
        """A table that keeps no notes forgets all but this turn and the latest move."""
        return 0 if self._header.rules.show_misses else min(self._turn_from, self.news_from)

    @property
    def news(self) -> Phrase:
        return joined(*(line.text for line in self.lines[self.news_from :]), between=" · ")

    def hear(self, heard: Occurrence) -> Sequence[Phrase]:
        """Returns what to say aloud."""
        if isinstance(heard, Incident):
            if not (text := sentence_about(heard, self._header)):
                return []
            self._write(text, heard.player, is_news=self._question is None)
            return [text]
        text = sentence_for(heard, self._header)
        self.teacher.hear(heard)
        match heard:
            case ev.TurnBegan():
                self._turn_from = len(self.lines)
                if heard.extra:
                    self._write(text, heard.player)
            case ev.Drew():
                return self._hear_a_draw(heard, text)
            case ev.Asked() | ev.Interrupted() | ev.Passed() | ev.Laid() | ev.EndedEarly():
                line = self._write(text, heard.player, is_news=True)
                self._question = line if isinstance(heard, ev.Asked) and heard.yes else None
            case ev.TurnedUp() if self._question or heard.slots[1:]:
                pass
            case ev.Scored() if question := self._question:
                answered = joined(question.text, signed(heard.points))
                self.lines[question.number] = replace(question, text=answered, points=heard.points)
                self._question = None
            case ev.Scored():
                self._write(text, heard.player, points=heard.points)
            case (
                ev.TurnedUp(owner=player)
                | ev.NothingTurnedUp(owner=player)
                | ev.LastRoundsBegan(survivor=player)
            ):
                self._write(text, player)
            case ev.Ended():
                self._write(text, None)
        return [text]

    def _hear_a_draw(self, drew: ev.Drew, text: Phrase) -> Sequence[Phrase]:
        face = face_of(drew.card, drew.player, self._header)
        if not face.plain:
            self._write(text, drew.player)
        scores = self._header.rules.activity_cards[drew.card].effect is Effect.ADD  # which is told by itself
        return [text] if scores or face.plain else [text, face.text]

    def _write(self, text: Phrase, player: int | None, *, points: int = 0, is_news: bool = False) -> Line:
        number = len(self.lines)
        self.lines.append(Line(number, text, player, points, starts_turn=0 < number == self._turn_from))
        self.news_from = number if is_news else self.news_from
        return self.lines[-1]


def tip_in(public: PublicView, narrator: Narrator) -> Text:
    laying = public.phase is Phase.LAY and public.rules.max_blanks
    return ABOUT_BLANKS if laying else narrator.teacher.tip
