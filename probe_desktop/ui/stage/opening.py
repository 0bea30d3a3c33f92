"""The game in four pictures, before a table's first. It lasts as long as the evening waits for it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QTimer

from probe_desktop.story.scenes import Scene
from probe_desktop.story.teaching import Lesson, how_to_play
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.bubble import Bubble
from probe_desktop.ui.board.effects import flip
from probe_desktop.ui.board.rack_model import RackModel
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.translation import current_language
from probe_desktop.ui.stage.backdrop import Backdrop


class Opening(Backdrop):
    def __init__(self, context: AppContext, seconds: float, language: str, skip: Callable[[], None]) -> None:
        super().__init__(context, skip)
        self.menu.retitle(tr("Skip"))
        self._skip, self._language = skip, language
        self._lessons = list(how_to_play(current_language()))
        self.rack, self._call = RackModel(1, self), Bubble(self.look, self)
        self._animations = AnimationQueue(context.settings, context.pace, self)
        self._turner = QTimer(self)
        self._turner.timeout.connect(self._teach)
        self._turner.start(round(1000 * seconds / len(self._lessons)))
        QTimer.singleShot(0, self, self._teach)

    def go_back(self) -> None:
        self._skip()

    def shut(self) -> None:
        self._turner.stop()
        self._animations.abandon()

    def arrange(self) -> None:
        self.spotlight.setGeometry(self.rect().adjusted(0, self.look.px(50), 0, -self.look.px(150)))

    def _teach(self) -> None:
        if not self._lessons:
            return
        lesson = self._lessons.pop(0)
        self._animations.finish()
        self._call.hide()
        self.rack.show_cards(lesson.before)
        self.spotlight.show_scene(Scene(lesson.title, note=lesson.text), [self.rack])
        announce(self, f"{say(lesson.title)} {say(lesson.text)}")
        for text in (lesson.title, lesson.text):
            self.context.call_out(text, self._language)
        pairs = enumerate(zip(lesson.before, lesson.after, strict=True), 1)
        slots = [slot for slot, (old, new) in pairs if old != new]
        turn = [flip(self.rack, slots, partial(self._turn, lesson))] if slots else []
        self._animations.play(Step(reading=2), Step(reading=1.2, start=partial(self._say, lesson)), *turn)

    def _say(self, lesson: Lesson) -> None:
        if lesson.call:
            self._call.say(say(lesson.call), "alarm" if lesson.before == lesson.after else "accent", 54)
            self._call.place(QPoint(self.width() // 2, self.height() - self.look.px(85)))

    def _turn(self, lesson: Lesson) -> None:
        self.rack.show_cards(lesson.after)
        self.context.play_sound(Sound.FLIP)
