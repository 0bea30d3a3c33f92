"""The whole story of a game for one seat, update by update, for a screen that works nothing out."""

from probe_desktop.game.events import Event
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase, Text
from probe_desktop.storage.header import Header
from probe_desktop.story.actions import Action, Bulletin
from probe_desktop.story.activity import ActivityFace, cards_left, face_of
from probe_desktop.story.ending import bulletin_in, offer_to_end
from probe_desktop.story.juniors import Coaching, coaching
from probe_desktop.story.narrator import Line, Narrator, occurrences, tip_in
from probe_desktop.story.results import Results, results_of, round_name
from probe_desktop.story.rules import language_of_play
from probe_desktop.story.situation import Situation, situation_in, stakes_in, why_a_card_is_due
from probe_desktop.table.seat import Message, Update


class Story(Message, frozen=True, kw_only=True):
    round: Text
    language: Text  # while this seat hides a word
    situation: Situation
    stakes: Text
    tip: Text
    faces: tuple[str, ...]  # by player
    questions: tuple[Phrase, ...]  # by player: the instruction to ask them
    coaching: Coaching | None  # for a junior
    card_is_due: Text  # why, if this seat must turn one up
    activity: ActivityFace | None
    deck: Phrase
    said: tuple[Phrase, ...]  # aloud, of what has just happened
    lines: tuple[Line, ...]  # those that are new or written again
    news_from: int
    remembered_from: int
    bulletin: Bulletin | None
    end: Action | None
    results: Results | None


class Storyteller:
    def __init__(self, header: Header) -> None:
        self.history: list[Event] = []
        self._header, self._narrator = header, Narrator(header)
        self._faces = tuple(emblem.face for emblem in header.emblems)

    def tell(self, update: Update) -> Story:
        header, narrator, public = self._header, self._narrator, update.public
        mine = [hand.player for hand in update.hands]
        open_from, before = narrator.news_from, narrator.lines[narrator.news_from :]
        said = [sentence for heard in occurrences(update) for sentence in narrator.hear(heard)]
        self.history += update.events
        changed = narrator.lines[max(open_from, narrator.remembered_from) :]
        return Story(
            round=round_name(header.match),
            language=language_of_play(header.language) if any(map(public.racks_to_lay, mine)) else "",
            situation=situation_in(update, header),
            stakes=stakes_in(public),
            tip=tip_in(public, narrator),
            faces=self._faces,
            questions=tuple(Phrase("Ask {name} for a letter.", name=name) for name in header.names),
            coaching=coaching(mine[0], self.history) if any(map(header.rules.is_junior, mine)) else None,
            card_is_due=why_a_card_is_due(public, header) if public.waiting_for in mine else "",
            activity=face_of(public.card, public.turn, header) if public.card else None,
            deck=cards_left(public.cards_left),
            said=() if update.catching_up else tuple(said),
            lines=tuple(line for line in changed if line not in before),
            news_from=narrator.news_from,
            remembered_from=narrator.remembered_from,
            bulletin=bulletin_in(update, header),
            end=offer_to_end(update, header) if mine else None,
            results=results_of(header, public, self.history, mine) if public.phase is Phase.OVER else None,
        )
