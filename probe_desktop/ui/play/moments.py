"""The big moments and the ending, which a stage and a table show alike."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from random import Random
from typing import Protocol

from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK, hidden_slots
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import Phrase, Text, joined
from probe_desktop.story import scenes
from probe_desktop.story.figures import signed
from probe_desktop.story.remarks import Remarks
from probe_desktop.story.scenes import Podium, Scene
from probe_desktop.ui.board.animation import Step
from probe_desktop.ui.board.effects import flip
from probe_desktop.ui.board.meanings import meaning_and_picture
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.podium import PodiumView
from probe_desktop.ui.board.rack_model import RackModel
from probe_desktop.ui.board.spotlight import Spotlight
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import say

_WINNING_A_WORD = {ev.Source.INTERRUPT: Sound.GOT_IT, ev.Source.LAST_CARD: Sound.LAST_CARD}
_A_CARD_OF_THE_ENDING = 0.3  # seconds


class Venue(Protocol):
    """Where moments are shown."""

    spotlight: Spotlight
    podium: PodiumView

    def focus_on(self, scene: Scene, racks: Sequence[RackModel]) -> None: ...

    def show_podium(self, podium: Podium) -> None: ...

    def end_moment(self) -> None: ...

    def proclaim(self, scene: Scene) -> None:
        """In passing, while play goes on."""

    def remark(self, player: int, line: Text) -> None:
        """The same, beside that player."""


class Moments:
    def __init__(self, context: AppContext, venue: Venue, models: TableModels) -> None:
        self._context, self._venue, self._models, self._header = context, venue, models, models.header
        self._leader: int | None = None
        self._unveiled = False
        self._remarks: Remarks | None = None

    def before(self, event: ev.Event, public: PublicView | None) -> Iterator[Step]:
        """The words that survive are shown before they score."""
        survives = isinstance(event, ev.Scored) and event.source is ev.Source.SURVIVAL
        if public and (survives or isinstance(event, ev.Ended)) and not self._unveiled:
            self._unveiled = True
            for owner, faces in enumerate(public.racks):
                for rack, face in enumerate(faces):
                    if hidden_slots(face):
                        yield from self._unveil(owner, rack, face, public.words[owner][rack].cards)

    def after(self, event: ev.Event, earlier: Sequence[ev.Event]) -> Iterator[Step]:
        """`earlier` are the events of the same move."""
        yield Step(start=partial(self._remark_on, event))
        if isinstance(event, ev.Scored) and event.source in _WINNING_A_WORD:
            turned = next(other for other in reversed(earlier) if isinstance(other, ev.TurnedUp))
            scored = (
                e.points for e in (*earlier, event) if isinstance(e, ev.Scored) and e.player == event.player
            )
            scene = scenes.word_won(event, turned.owner, self._header)._replace(pill=signed(sum(scored)))
            rack = self._models.racks[turned.owner][turned.rack]
            yield Step(start=partial(self._show, scene, [rack], _WINNING_A_WORD[event.source]))
            yield Step(reading=3.2, start=partial(self._explain, rack), end=self._venue.end_moment)
        elif isinstance(event, ev.LastRoundsBegan):
            show = partial(
                self._show,
                scenes.last_turns(event, self._header),
                self._models.racks[event.survivor],
                Sound.LAST_TURNS,
            )
            yield Step(reading=3.2, start=show, end=self._venue.end_moment)

    def note_the_leader(self) -> None:
        """Once a move's points have landed."""
        before, leader = self._leader, self._models.scores.leader
        self._leader = before if leader is None else leader
        if leader is not None and before not in (None, leader) and not self._unveiled:
            self._context.play_sound(Sound.LEAD)
            scene = scenes.new_leader(leader, self._header)
            self._context.call_out(scene.headline, self._header.language)
            self._venue.proclaim(scene)

    def podium(self, podium: Podium, reading: float) -> Iterator[Step]:
        def crown() -> None:
            self._venue.spotlight.retell(Scene(podium.headline))
            self._context.call_out(podium.headline, self._header.language)

        rise = partial(self._venue.show_podium, podium._replace(headline=scenes.DRUM_ROLL))
        yield Step(motion=0.45 * len(podium.finishers[:6]), start=rise, frame=self._venue.podium.rise)
        yield Step(reading=reading, start=crown)

    def _remark_on(self, event: ev.Event) -> None:
        context, header = self._context, self._header
        if self._remarks is None:  # with chance of its own, so that hushing changes no game
            self._remarks = Remarks(header, Random(), said=context.remarks_made)
        if (remark := self._remarks.hear(event)) and context.settings.values.remarks:
            context.remarks_made = list(self._remarks.said)
            line = Phrase("{name}: “{words}”", name=header.names[remark.player], words=remark.text)
            announce(self._venue.spotlight.window(), say(line))
            self._venue.remark(remark.player, line)

    def _unveil(self, owner: int, number: int, face: str, cards: str) -> Iterator[Step]:
        rack = self._models.racks[owner][number]

        def turn_up(slot: int) -> None:
            rack.turn_up(slot, cards[slot - 1])
            self._context.play_sound(Sound.FLIP)

        yield Step(
            reading=1.2, start=partial(self._show, scenes.unveiling(owner, self._header), [rack], Sound.CARD)
        )
        for slot in hidden_slots(face):
            yield flip(rack, [slot], partial(turn_up, slot), _A_CARD_OF_THE_ENDING)
        yield Step(start=partial(self._context.call_out, cards.strip(BLANK).lower(), self._header.language))
        yield Step(reading=4, start=partial(self._explain, rack), end=self._venue.end_moment)

    def _show(self, scene: Scene, racks: Sequence[RackModel], sound: Sound) -> None:
        self._venue.focus_on(scene, racks)
        self._context.play_sound(sound)
        self._context.call_out(scene.headline, self._header.language)

    def _explain(self, rack: RackModel) -> None:
        spotlight, word = self._venue.spotlight, rack.face.strip(BLANK)
        scene = spotlight.scene

        def add(found: "Future[tuple[str, str | None]]") -> None:
            # The results say why a meaning cannot be read.
            if spotlight.scene == scene and not found.exception():
                meaning, picture = found.result()
                spotlight.retell(
                    scene._replace(note=joined(scene.note, meaning, between=" · ")), picture or ""
                )

        self._context.runtime.in_background(partial(meaning_and_picture, self._header, word), add, spotlight)
