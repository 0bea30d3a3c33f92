"""A host's dialogs for a race: its words and options, and one racer."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.storage.race_options import RaceOptions
from probe_desktop.storage.word_lists import StoredList, WordLists
from probe_desktop.story.race import TEAMS
from probe_desktop.table.commands import ChangeRacer
from probe_desktop.table.racing.view import Listed
from probe_desktop.ui.kit.art.paint import LEFT, write
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.options import Choice, Stepper, Switch
from probe_desktop.ui.kit.lists.row_list import RowList
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import listed, say, tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.settings.voice_switch import VoiceSwitch
from probe_desktop.ui.words.views import count_words
from probe_desktop.words.language import language_codes, load_language


def _title(stored: StoredList | None) -> str:
    return listed(stored.name, count_words(stored.count)) if stored else tr("Everyday words")


class _Sources(RowList[StoredList | None]):
    row_height = 40

    def paint_row(self, painter: QPainter, area: QRectF, item: StoredList | None) -> None:
        write(painter, area, _title(item), self.look.font(17), self.look.palette.text, LEFT)


class RaceOptionsSheet(Sheet):
    """`chosen` is given the language and the options as it closes."""

    def __init__(
        self,
        context: AppContext,
        code: str,
        options: RaceOptions,
        chosen: Callable[[str, dict[str, Any]], None],
    ) -> None:
        look = context.look
        super().__init__(look, tr("Words and options"))
        self._lists, self._name = WordLists(context.data_folder), options.word_list
        self.languages = Choice(
            look, {c: load_language(c).name for c in language_codes()}, tr("Language of play")
        )
        self.languages.select(code)
        self.languages.chosen.connect(self._list_the_sources)
        self.sources = self.first_focus = _Sources(look, DescribedRows(_title), tr("Word lists"))
        self.sources.entered.connect(self.accept)
        self.seconds = Stepper(look, tr("Seconds for a beat"), 3, 120)
        self.seconds.number.setValue(round(options.beat_seconds))
        self.switches = {
            "blanks": Switch(look, tr("Blank cards around the words")),
            "animal_names": Switch(look, tr("Animal names in place of typed ones")),
            "dictation": Switch(look, tr("Spelling test: the voice says each word")),
        }
        for name, switch in self.switches.items():
            switch.setChecked(getattr(options, name))
        voice = VoiceSwitch(context, lambda: self.languages.value or code)
        self.switches["dictation"].setEnabled(voice.isChecked())
        voice.toggled.connect(self.switches["dictation"].setEnabled)
        *plain, dictation = self.switches.values()
        note = Label(tr("Your own lists are kept under Words, on the home screen."), "small", wrap=True)
        right = column(look, self.seconds, *plain, voice, dictation, STRETCH, note)
        body = Frame(look, row(look, (self.sources, 1), (right, 1), gap=24), height=360)
        self.lay_out(
            self.languages, body, centred(look, self.closing_button(tr("Done"), role="primary")), width=940
        )
        self._list_the_sources()
        self.finished.connect(lambda: chosen(self.languages.value or code, self._fields()))

    def _list_the_sources(self) -> None:
        lists = self._lists.playable(self.languages.value or "")
        current = next((place for place, stored in enumerate(lists, 1) if stored.name == self._name), 0)
        self.sources.show_rows([None, *lists], current=current)

    def _fields(self) -> dict[str, Any]:
        source = self.sources.current
        switched = {name: switch.isChecked() and switch.isEnabled() for name, switch in self.switches.items()}
        return {
            "word_list": source.name if source else "",
            "beat_seconds": self.seconds.number.value(),
            **switched,
        }


class RacerSheet(Sheet):
    """`typed` is the name that they gave, whatever the stage calls them."""

    def __init__(
        self, look: Look, one: Listed, typed: str, teams: list[int], send: Callable[[ChangeRacer], None]
    ) -> None:
        super().__init__(look, one.racer.name)
        self.name = self.first_focus = Field(MAX_NAME_LENGTH, typed)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        team = Choice(look, {team: say(TEAMS[team]) for team in teams})
        team.select(one.racer.team)
        junior = Switch(look, tr("Junior: sees each word’s picture and clue"))
        leads = Switch(look, tr("May start, pause and skip"))
        junior.setChecked(one.junior)
        leads.setChecked(one.leads)

        def change() -> None:
            send(ChangeRacer(one.number, self.name.text(), team.value, junior.isChecked(), leads.isChecked()))

        done = self.closing_button(tr("Done"), change, "primary")
        self.name.returnPressed.connect(done.click)
        remove = self.closing_button(tr("Remove"), lambda: send(ChangeRacer(one.number, removed=True)))
        self.lay_out(self.name, team, junior, leads, row(look, remove, STRETCH, done), width=660)
        team.setVisible(bool(teams))
        for switch in (junior, leads):
            switch.setVisible(not one.computer)
