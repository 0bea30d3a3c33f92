"""Before a game: the people and a few rules, beside the way for others to join."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from probe_desktop.game.rules import preset_of
from probe_desktop.storage.header import MAX_ROUNDS
from probe_desktop.story.evening import EveningStory
from probe_desktop.story.rules import PRESET_TEXTS
from probe_desktop.story.seats import SeatLine
from probe_desktop.table.commands import EndMatch, SetRules, Start
from probe_desktop.table.room import Room
from probe_desktop.ui.kit.actions import button_for
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.options import Choice, Stepper
from probe_desktop.ui.kit.controls.tab_order import tab_stops
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import listed, say, tr
from probe_desktop.ui.lobby.crowd import Crowd
from probe_desktop.ui.lobby.seats import SeatsModel
from probe_desktop.ui.settings.voice_switch import VoiceSwitch

_PRESETS_ON_SHOW = "family", "classic", "skill"


@dataclass(frozen=True, kw_only=True)
class HostActions:
    add_person: Callable[[], None]
    add_computer: Callable[[], None]
    change_rules: Callable[[], None]
    word_lists: Callable[[], str]  # a note on those in use
    choose_race: Callable[[bool], None]
    race_choices: QWidget
    teams: QWidget


class LobbyScreen(Screen):
    """A guest's has no `host` actions. `side` is the panel on the left."""

    def __init__(
        self,
        context: AppContext,
        seats: SeatsModel,
        open_person: Callable[[SeatLine], None],
        side: QWidget,
        leave: ButtonSpec,
        host: HostActions | None = None,
    ) -> None:
        super().__init__()
        self._context, self._leave, self._host, self._send, look = (
            context,
            leave[1],
            host,
            seats.send,
            context.look,
        )
        self._seen = False  # until then, the focus is only where Qt dropped it
        self._language = ""
        self.title, self.note = Label(role="title", elide=True), Label(role="prompt", wrap=True)
        self.crowd = Crowd(context)
        self.crowd.entered.connect(lambda: open_person(self.crowd.current) if self.crowd.current else None)
        self._free, self.summary = Label(role="note", elide=True), Label(role="small", elide=True)
        adding, self.rules, heading = (
            row(look, (self._free, 1)),
            column(look, gap=8, margin=14),
            row(look, (self.title, 1)),
        )
        self._adding = Frame(look, adding)
        self._others = row(look)
        footer = row(look, Button(*leave, large=True), (self.note, 1), self._others, gap=18)
        self._start: Button | None = None
        if host:
            self._start = Button(tr("Start"), lambda: self._send(Start()), "primary", large=True)
            self._for_probe = [Button(tr("+ Someone here"), host.add_person, "small"), self._rules_row(host)]
            adding.add(self._for_probe[0], host.teams, Button(tr("+ Computer"), host.add_computer, "small"))
            self.rules.add(self._for_probe[1], host.race_choices)
            self.games = Choice(look, {False: "Probe", True: tr("Race")}, tr("Kind of game"))
            self.games.chosen.connect(lambda: host.choose_race(bool(self.games.value)))
            heading.add(Frame(look, row(look, self.games), width=300), Label())
            heading.add(Frame(look, row(look, VoiceSwitch(context, lambda: self._language)), width=250))
            footer.add(self._start)
        table = column(look, (self.crowd, 1), self._adding, panel(look, self.rules.add(self.summary)), footer)
        body = row(look, Frame(look, row(look, side), width=390), (table, 1), gap=18)
        page = Frame(look, column(look, heading, (body, 1), gap=10), width=1116, height=676)
        self.setLayout(column(look, STRETCH, centred(look, page, gap=0), STRETCH, gap=0))

    def take_focus(self) -> None:
        """Where it was before a dialog, or on the next step: to start, or else to add a player."""
        ready = [self._start] if self._start and self._start.isEnabled() else []
        last = [stop for stop in tab_stops(self) if self._seen and stop is self.focusWidget()]
        self._seen = self.isVisible()
        [*last, *ready, *tab_stops(self._adding), *tab_stops(self), self][0].setFocus()

    def go_back(self) -> None:
        if self._start:  # a guest would lose their seat to a stray Esc
            self._leave()

    def show_story(self, story: EveningStory, room: Room) -> None:
        self._language, preset = room.language, preset_of(room.rules)
        self.crowd.show_people(list(story.seats), tr("Everyone who joins appears here."))
        self._free.tell(story.vacancy)
        had_focus = self._adding.isAncestorOf(self.window().focusWidget() or self)
        self._adding.setVisible(bool(story.vacancy or (self._host and room.race)))  # teams are dealt there
        named = "" if self._host and (room.race or preset in _PRESETS_ON_SHOW) else story.rules
        self.summary.tell(
            listed(named, self._host.word_lists() if self._host and not room.race else "", story.summary)
        )
        if self._start and self._host:
            self.games.select(bool(room.race))
            self.games.setEnabled(not (room.match and room.match.goes_on))
            for part in (*self._for_probe, self._host.race_choices, self._host.teams):
                part.setVisible((part in self._for_probe) != bool(room.race))
            self._start.setEnabled(bool(story.onward and story.onward.command))
            self.presets.select(preset)
            self.rounds.number.setValue(room.rounds)
            self.rounds.setEnabled(not (room.match and room.match.goes_on))
            self._offer_to_end(story)
        if had_focus and self._adding.isHidden():
            self.take_focus()

    def tell(self, note: str, tone: str = "") -> None:
        if note != self.note.text() and self.isVisible():
            announce(self, note)
        self.note.tell(note, tone)

    def _offer_to_end(self, story: EveningStory) -> None:
        ends = [a for a in story.others if any(answer.command == EndMatch() for answer in a.answers)]
        if len(ends) != self._others.count():
            self._others.clear()
            self._others.add(*(Button(*button_for(self._context, end, self._send), "quiet") for end in ends))

    def _rules_row(self, host: HostActions) -> QWidget:
        look = self._context.look
        self.presets = Choice(look, {key: say(PRESET_TEXTS[key][0]) for key in _PRESETS_ON_SHOW}, tr("Rules"))
        for key, button in self.presets.buttons.items():
            button.setToolTip(say(PRESET_TEXTS[key][1]))
        self.presets.chosen.connect(lambda: self._send(SetRules(preset=self.presets.value)))
        self.rounds = Stepper(look, tr("Rounds"), 1, MAX_ROUNDS)
        self.rounds.number.valueChanged.connect(lambda rounds: self._send(SetRules(rounds=rounds)))
        more = Button(tr("More rules…"), host.change_rules, "small")
        return Frame(look, row(look, (self.presets, 3), (self.rounds, 2), more, gap=16))
