"""Which word lists a table uses, and how."""

from collections.abc import Callable

from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.dialogs.sheet import Sheet
from probe_desktop.ui.own_words.views import count_words
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.widgets.options import Choice, Switch
from probe_desktop.ui.widgets.scroller import Scroller

_ROW_HEIGHT = 42
_ROWS_SHOWN = 6.5  # part of a row shows that there are more


class ListsSheet(Sheet):
    """`done` is not called on "Cancel". It never gets a list that is gone, nor `only` without a list."""

    def __init__(
        self,
        shell: Shell,
        language_code: str,
        chosen: tuple[str, ...],
        only: bool,
        done: Callable[[tuple[str, ...], bool], None],
    ) -> None:
        look = shell.look
        super().__init__(look, tr("Word lists for this table"))
        self._done = done
        self.switches: dict[str, Switch] = {}
        for stored in WordLists(shell.data_folder).named(language_code):
            if not stored.problem:
                switch = self.switches[stored.name] = Switch(
                    look, f"{stored.name} · {count_words(stored.count)}"
                )
                switch.setChecked(stored.name in chosen)
                switch.toggled.connect(self._explain)
        self._use = Choice(look, {False: tr("Add to the dictionary"), True: tr("Only these words")})
        self._use.select(only)
        self._use.chosen.connect(self._explain)
        self._explanation = Label(role="note", centre=True, wrap=True)
        finish = self.closing_button(tr("Done"), self._finish, "primary")
        self.first_focus = next(iter(self.switches.values()), finish)
        scroller = Scroller(column(look, *self.switches.values(), STRETCH, gap=6))
        lists = Frame(
            look, row(look, scroller), height=min(len(self.switches), _ROWS_SHOWN) * _ROW_HEIGHT + 2
        )
        buttons = centred(look, Button(tr("Cancel"), self.reject), finish)
        self.lay_out(
            lists, self._use, Frame(look, row(look, self._explanation), height=64), buttons, width=600
        )
        lists.setVisible(bool(self.switches))
        self._use.setVisible(bool(self.switches))
        self._explain()

    def _chosen(self) -> tuple[str, ...]:
        return tuple(name for name, switch in self.switches.items() if switch.isChecked())

    def _explain(self) -> None:
        if not self.switches:
            text = tr("There are no lists in this language yet. Import one under “Own words”.")
        elif not self._chosen():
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
