"""The story's actions, as buttons."""

from collections.abc import Callable

from probe_desktop.story.actions import Action
from probe_desktop.table.seat import Message
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import ButtonSpec
from probe_desktop.ui.kit.text import say


def button_for(context: AppContext, action: Action, send: Callable[[Message], None]) -> ButtonSpec:
    def press() -> None:
        if action.answers:
            answers = [button_for(context, answer, send) for answer in action.answers]
            context.tell(say(action.question), say(action.note), *answers)
        elif action.command:
            send(action.command)

    return say(action.text), press
