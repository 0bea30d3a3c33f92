"""Takes an exception in a paint to the crash reporter."""

import sys
import traceback
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakSet

Painted = TypeVar("Painted")
Arguments = ParamSpec("Arguments")


def guarded(paint: Callable[Concatenate[Painted, Arguments], None]) -> Callable[..., None]:
    """For every `paintEvent` and delegate's `paint`.

    PySide leaves an exception pending while Qt paints on, and Qt's next call into Python then kills the
    process. Each object reports only once, since closing the reporter's dialog paints it again.
    """
    reported: WeakSet[Painted] = WeakSet()

    @wraps(paint)
    def guarded_paint(self: Painted, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> None:
        try:
            paint(self, *arguments, **keywords)
        except Exception as error:
            traceback.clear_frames(error.__traceback__)  # no painter may outlive its paint
            if self not in reported:
                reported.add(self)
                sys.excepthook(type(error), error, error.__traceback__)

    return guarded_paint
