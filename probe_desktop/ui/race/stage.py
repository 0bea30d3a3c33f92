"""A race for a room to watch: the rack, the room's picks, each word's meaning, and a podium."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect

from probe_desktop.catalogue import language_at_table
from probe_desktop.game.cards import BLANK, hidden_slots
from probe_desktop.phrases import Text, joined
from probe_desktop.storage.header import Emblem
from probe_desktop.story.race import PAUSED, Place, RaceStory, struck_out, turnout, worth
from probe_desktop.story.scenes import Finisher, Podium, Scene
from probe_desktop.story.teaching import how_to_play
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.room import Room
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.effects import flip
from probe_desktop.ui.board.rack_model import RackModel
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, row
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce, spelled
from probe_desktop.ui.kit.text import listed
from probe_desktop.ui.play.strip import Strip
from probe_desktop.ui.race.parts import Bars, Leaders, Solvers, TeamScores
from probe_desktop.ui.stage.backdrop import Backdrop

_TOP, _LOWER, _FOOTER, _MARGIN = 62, 176, 58, 28  # units


class RaceStage(Backdrop):
    """`clock` is its room's. The footer holds whatever this screen's person can do."""

    def __init__(self, context: AppContext, clock: Strip, open_menu: Callable[[], None]) -> None:
        super().__init__(context, open_menu)
        look, self._open_menu = self.look, open_menu
        self.view: RaceView | None = None
        self.rack, self.animations = RackModel(1, self), AnimationQueue(context.settings, context.pace, self)
        self.bars, self.solvers, self.leaders = Bars(look, self), Solvers(look, self), Leaders(look, self)
        self.progress, self.turnout, self._time = (
            Label(role="title"),
            Label(role="title"),
            Label(role="title"),
        )
        self.teams = TeamScores(look, self)
        self._top = Frame(look, row(look, self.progress, (self.teams, 1), self.turnout, self._time, gap=28))
        self._top.setParent(self)
        self._occasion: object = None
        self._sides = 0, 0
        self._actions: Sequence[ButtonSpec] = ()
        self._language = ""
        self.show_footer()
        clock.ticked.connect(self._show_time)

    def go_back(self) -> None:
        self._open_menu()

    def shut(self) -> None:
        self.animations.abandon()

    def offer(self, left: Sequence[ButtonSpec], right: Sequence[ButtonSpec]) -> None:
        """A button whose text changes keeps the focus."""
        self._actions, texts = [*left, *right], [text for text, _ in (*left, *right)]
        if (len(left), len(right)) != self._sides:
            self._sides = len(left), len(right)
            if any(button is self.focusWidget() for button in self.footer.contents):
                self.take_focus()  # or the next Enter would press whichever button Qt chose
            buttons = [Button("", partial(self._press, place), "quiet") for place in range(len(texts))]
            self.footer.clear()
            self.footer.add(*buttons[: len(left)], STRETCH, *buttons[len(left) :])
        for button, text in zip(
            [b for b in self.footer.contents if isinstance(b, Button)], texts, strict=True
        ):
            button.retitle(text)

    def show_race(self, room: Room, view: RaceView, story: RaceStory) -> None:
        before, self.view, self._language = self.view, view, room.language
        raced = view.stretch is Stretch.WORD
        self.progress.tell(story.progress)
        self.turnout.tell(PAUSED if room.held else turnout(view) if raced and view.everyone else "")
        self.teams.show_places(story.teams if view.stretch is Stretch.REVEALED and not room.held else ())
        self.turnout.setVisible(not self.teams.places)
        emblems = [Emblem(one.racer.colour, one.racer.face) for one in view.everyone if one.has_it]
        if len(emblems) > len(self.solvers.emblems):
            self.context.play_sound(Sound.POP)
        self.solvers.show_faces(worth(view), emblems)
        if (occasion := (view.race, view.stretch, view.word, view.beat)) != self._occasion:
            self._occasion = occasion
            self.animations.finish()
            self.animations.play(*self._steps(view, story, before))
        elif before and (before.top, before.teams) != (
            view.top,
            view.teams,
        ):  # someone was renamed or removed
            self.animations.play(Step(start=partial(self._rank, view, story)))

    def say_the_word(self) -> None:
        if view := self.view:
            word = view.rack.strip(BLANK) if view.stretch is Stretch.REVEALED else view.to_say
            self.context.call_out(word.lower(), self._language)

    def arrange(self) -> None:
        px = self.look.px
        inner = self.rect().adjusted(px(_MARGIN), 0, -px(_MARGIN), -px(_FOOTER))
        lower = QRect(inner.left(), inner.bottom() - px(_LOWER), inner.width(), px(_LOWER))
        self._top.setGeometry(inner.left(), px(6), inner.width(), px(_TOP))
        self.spotlight.setGeometry(0, px(_TOP - 10), self.width(), lower.top() - px(_TOP - 10))
        self.leaders.setGeometry(lower)
        self.bars.setGeometry(lower.adjusted(0, 0, -lower.width() * 3 // 5, 0))
        self.solvers.setGeometry(lower.adjusted(lower.width() * 9 // 20, 0, 0, 0))

    def show_lower(self, stretch: Stretch) -> None:
        for part in (self.bars, self.solvers):
            part.setVisible(stretch is Stretch.WORD)
        self.leaders.setVisible(stretch is Stretch.REVEALED)

    def _steps(self, view: RaceView, story: RaceStory, before: RaceView | None) -> list[Step]:
        same_word = before is not None and (before.race, before.word) == (view.race, view.word)
        slots = [slot for slot in hidden_slots(self.rack.face) if slot not in hidden_slots(view.rack)]
        set_scene, turn = partial(self._set_scene, view, story), partial(self._turn, view)
        if view.stretch is Stretch.OVER:
            rise = Step(motion=1.8, start=partial(self._crown, view, story), frame=self.podium.rise)
            return [rise, Step(start=self.throw_confetti)]
        if not same_word:
            sample = how_to_play(language_at_table(self._language))[1].after
            return [Step(start=partial(self.rack.show_cards, view.rack or sample)), Step(start=set_scene)]
        if view.stretch is Stretch.REVEALED:
            return [flip(self.rack, slots, turn), Step(start=set_scene)]
        grow = Step(motion=0.6, start=partial(self.bars.show_tally, view), frame=self.bars.grow)
        return [
            grow,
            Step(reading=0.4),
            flip(self.rack, slots, turn) if slots else Step(start=turn),
            Step(start=set_scene),
        ]

    def _turn(self, view: RaceView) -> None:
        self.context.play_sound(Sound.NO if view.rack == self.rack.face else Sound.FLIP)
        self.rack.show_cards(view.rack)

    def _set_scene(self, view: RaceView, story: RaceStory) -> None:
        word, told = view.rack.strip(BLANK), self.spotlight.scene.headline
        scene = {
            Stretch.WORD: Scene(view.clue or story.question, note=struck_out(view), pill=story.warning),
            Stretch.REVEALED: Scene(story.headline, note=view.meaning, stress=word),
        }.get(view.stretch, Scene(story.headline, note=story.note))
        self.podium.hide()
        self.show_lower(view.stretch)
        self.arrange()
        self.spotlight.show_scene(scene, [self.rack])
        self.spotlight.retell(scene, view.picture)
        self.bars.show_tally(view)
        self._rank(view, story)
        announce(
            self,
            listed(
                story.news, scene.headline, spelled(view.rack) if view.stretch is Stretch.WORD else scene.note
            ),
        )
        if view.to_say and not view.beat:
            self.say_the_word()
        elif scene.headline != told:
            self.context.call_out(story.spoken or scene.headline, self._language)

    def _rank(self, view: RaceView, story: RaceStory) -> None:
        self.leaders.show_places(story.places)
        if view.stretch is Stretch.OVER:
            self._show_podium(story)

    def _crown(self, view: RaceView, story: RaceStory) -> None:
        self.show_lower(view.stretch)
        self._show_podium(story)
        self.context.play_sound(Sound.WIN)
        self.context.call_out(story.headline, self._language)
        announce(self, listed(story.headline, story.note))

    def _show_podium(self, story: RaceStory) -> None:
        places = story.teams or story.places
        self.show_podium(
            Podium(
                story.headline, tuple(Finisher(p.name, Emblem(p.colour, p.face), p.points) for p in places)
            )
        )
        self.spotlight.retell(
            Scene(story.headline, note=story.note or _one_line(story.places if story.teams else ()))
        )

    def _press(self, place: int) -> None:
        self._actions[place][1]()

    def _show_time(self, time: str, _hurry: bool) -> None:
        self._time.tell(time, "accent")


def _one_line(places: Sequence[Place]) -> Text:
    return joined(*(joined(place.name, str(place.points)) for place in places), between=" · ")
