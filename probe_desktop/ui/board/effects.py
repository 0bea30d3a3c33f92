"""Animation steps for any screen with a rack: a card turns, points fly, and an answer pops up."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPoint
from PySide6.QtWidgets import QWidget

from probe_desktop.game import events as ev
from probe_desktop.phrases import Text, joined
from probe_desktop.story.calls import reason_for_points
from probe_desktop.story.figures import signed
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.bubble import Bubble
from probe_desktop.ui.board.rack_model import RackModel
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.kit.theme.look import Look

_FLIP_SECONDS = 0.45
_FLIP_STAGGER = 0.07
_ANSWER_STAYS = Step(reading=2.2)
_GLIDE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_POP = QEasingCurve(QEasingCurve.Type.OutCubic)
Where = Callable[[], QPoint]  # on the stage; found at each frame, since the window may be resized


def flip(
    rack: RackModel, slots: Sequence[int], start: Callable[[], None], each: float = _FLIP_SECONDS
) -> Step:
    """`start` puts the cards into the model."""
    seconds = each + _FLIP_STAGGER * (len(slots) - 1)

    def frame(progress: float) -> None:
        turned = ((progress * seconds - order * _FLIP_STAGGER) / each for order in range(len(slots)))
        rack.show_turning(dict(zip(slots, map(_GLIDE.valueForProgress, turned), strict=True)))

    return Step(motion=seconds, start=start, frame=frame, end=lambda: rack.show_turning({}))


class Bubbles:
    """Both bubbles belong to a screen that holds the `stage`."""

    def __init__(
        self,
        look: Look,
        stage: QWidget,
        passing: Bubble,
        staying: Bubble,
        animations: AnimationQueue,
        size: float = 1,
    ) -> None:
        self._size = size
        self._look, self._stage, self._animations = look, stage, animations
        self._passing, self._staying = passing, staying

    def points(self, event: ev.Scored, source: Where, score: Where) -> Step:
        reason = reason_for_points(event)
        text = say(joined(signed(event.points), reason))

        def frame(progress: float) -> None:
            glide = _GLIDE.valueForProgress(progress)
            path = source() + (score() - source()) * glide
            arc = QPoint(0, -self._look.px(26 * (1 - glide) + 22 * math.sin(glide * math.pi)))
            self._place(self._passing, path + arc, 1 - 0.25 * glide)

        show = partial(self._passing.say, text, "accent" if event.points > 0 else "alarm", 20 * self._size)
        return Step(motion=0.85 if reason else 0.45, start=show, frame=frame, end=self._passing.hide)

    def announce(self, text: Text, tone: str, where: Where, reading: float) -> Iterator[Step]:
        def arrive(progress: float) -> None:
            self._place(self._passing, where(), 0.6 + 0.4 * _POP.valueForProgress(progress))

        yield Step(
            motion=0.1, start=partial(self._passing.say, say(text), tone, 30 * self._size), frame=arrive
        )
        yield Step(reading=reading * 0.8, end=self._passing.hide)

    def answer(self, text: Text, tone: str, right_edge: Where) -> Step:
        """It stays while play goes on. Bad news shakes its head."""
        bubble = self._staying

        def arrive(progress: float) -> None:
            shake = math.sin(progress * 4 * math.pi) * (1 - progress) * 16 if tone == "alarm" else 0
            point = right_edge() + QPoint(self._look.px(shake) - bubble.width() // 2, 0)
            self._place(bubble, point, 0.6 + 0.4 * _POP.valueForProgress(2 * progress))

        return Step(
            motion=0.25,
            start=partial(bubble.say, say(text), tone, 30 * self._size),
            frame=arrive,
            end=lambda: bubble.linger(self._animations.milliseconds(_ANSWER_STAYS)),
        )

    def _place(self, bubble: Bubble, point: QPoint, zoom: float) -> None:
        if screen := bubble.parentWidget():
            bubble.place(point if screen is self._stage else self._stage.mapTo(screen, point), zoom)
