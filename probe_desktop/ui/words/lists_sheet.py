"""Which word lists a table uses, and how."""

from collections.abc import Callable

from probe_desktop.storage.word_lists import StoredList, WordLists
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.options import Choice, Switch
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.words.views import ListsModel, note_on

_ROW_HEIGHT = 42
_ROWS_SHOWN = 6.5  # part of a row shows that there are more


class ListsSheet(Sheet):
    """`done` is not called on "Cancel". It never gets a list that is gone, nor `only` without a list."""

    def __init__(
        self,
        context: AppContext,
        language_code: str,
        chosen: tuple[str, ...],
        only: bool,
        done: Callable[[tuple[str, ...], bool], None],
    ) -> None:
        look = context.look
        super().__init__(look, tr("Word lists for this table"))
        self._done = done
        readable = WordLists(context.data_folder).playable(language_code)
        self._lists = ListsModel(readable, self)
        self._ticked = set(chosen)
        self._use = Choice(look, {False: tr("Add to the dictionary"), True: tr("Only these words")})
        self._use.select(only)
        self._use.chosen.connect(self._explain)
        self._explanation = Label(role="note", centre=True, wrap=True)
        finish = self.closing_button(tr("Done"), self._finish, "primary")
        switches = WidgetList(look, self._lists, self._switch_for, tr("Word lists"), gap=6)
        self.first_focus = switches.findChild(Switch) or finish
        scroller = Scroller(column(look, switches, STRETCH, gap=0))
        lists = Frame(look, row(look, scroller), height=min(len(readable), _ROWS_SHOWN) * _ROW_HEIGHT + 2)
        buttons = centred(look, Button(tr("Cancel"), self.reject), finish)
        self.lay_out(
            lists, self._use, Frame(look, row(look, self._explanation), height=64), buttons, width=600
        )
        self._explain()

    def _switch_for(self, stored: StoredList) -> Switch:
        switch = Switch(self.look, f"{stored.name} · {note_on(stored)}")
        switch.setChecked(stored.name in self._ticked)
        switch.toggled.connect(lambda: self._toggle(stored.name))
        return switch

    def _toggle(self, name: str) -> None:
        self._ticked ^= {name}
        self._explain()

    def _chosen(self) -> tuple[str, ...]:
        return tuple(stored.name for stored in self._lists.rows if stored.name in self._ticked)

    def _explain(self) -> None:
        if not self._chosen():
            text = tr("With no list, any word in the dictionary may be laid.")
        elif self._use.value:
            text = tr(
                "Everyone picks a word from these lists. Computer players guess from their usual words."
            )
        else:
            text = tr("These words may be laid as well as those in the dictionary.")
        self._explanation.tell(text)

    def _finish(self) -> None:
        chosen = self._chosen()
        self._done(chosen, bool(chosen and self._use.value))
