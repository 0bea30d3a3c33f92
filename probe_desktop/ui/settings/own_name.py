"""Asks what this computer's person is called: once when first needed, and again when they wish."""

import contextlib
import getpass
from collections.abc import Callable

from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.storage.names import adopt_name
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.sheets.question import QuestionSheet
from probe_desktop.ui.kit.text import tr


def need_name(context: AppContext, then: Callable[[], object]) -> None:
    """`then` is called once there is one, and not at all if the question is cancelled."""
    claim_login_name(context)
    if context.settings.values.name:
        then()
    else:
        ask_name(context, then)


def claim_login_name(context: AppContext) -> None:
    """Release 1.0 used that on the network, until a name was typed. It kept no renames."""
    settings = context.settings.values
    if settings.name and not settings.renames:
        adopt_name(settings, settings.name, _login_name())
        context.settings.save()


def ask_name(context: AppContext, then: Callable[[], object]) -> None:
    settings, look = context.settings, context.look
    known = settings.values.name
    before = known or _login_name()
    same_person = Switch(look, tr("Count my earlier games under this name"))
    same_person.setChecked(True)
    note = Label(
        tr("It is shown in every game. You can change it in Settings."), "note", centre=True, wrap=True
    )

    def answered(name: str) -> None:
        adopt_name(settings.values, name, before if not known or same_person.isChecked() else None)
        settings.save()
        then()

    extra = same_person if known else note
    context.sheets.open(QuestionSheet(look, tr("What is your name?"), before, answered, extra))


def _login_name() -> str:
    with contextlib.suppress(OSError, KeyError, ImportError):  # the system may not know who is logged in
        return getpass.getuser().capitalize()[:MAX_NAME_LENGTH]
    return ""
