"""Asks what this computer's person is called: once when first needed, and again when they wish."""

from collections.abc import Callable

from msgspec.structs import replace

from probe_desktop.storage.header import Player
from probe_desktop.storage.settings import claim_unnamed_games, login_name
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.sheets.question import QuestionSheet
from probe_desktop.ui.kit.text import tr


def ask_name(context: AppContext, then: Callable[[], object]) -> None:
    settings, look = context.settings, context.look
    known = settings.values.name
    before = known or login_name()
    same_person = Switch(look, tr("Count my earlier games under this name"))
    same_person.setChecked(True)
    note = Label(
        tr("It is shown in every game. You can change it in Settings."), "note", centre=True, wrap=True
    )

    def answered(name: str) -> None:
        adopt_name(context, name, same_person=same_person.isChecked())
        then()

    extra = same_person if known else note
    context.sheets.open(QuestionSheet(look, tr("What is your name?"), before, answered, extra))


def adopt_name(context: AppContext, name: str, *, same_person: bool) -> None:
    settings = context.settings.values
    before, settings.name = settings.name, name
    if not before:
        claim_unnamed_games(settings)
    elif same_person:
        context.household.rename(before, name)
    own = Player(name, id=context.own_id)
    if (last := settings.new_game) and not same_person and name not in last.names:  # they take the seat too
        seats = (replace(own, badge=p.badge) if p.name == before else p for p in last.players)
        settings.new_game = replace(last, players=tuple(seats))
    context.settings.save()
