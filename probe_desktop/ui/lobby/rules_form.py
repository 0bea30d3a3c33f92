"""The presets, and every option behind them."""

from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.rules import MIN_PLAYERS, PRESETS, Rules, preset_of
from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.settings import ListChoice
from probe_desktop.story.rules import PRESET_TEXTS, TIMER_SECONDS
from probe_desktop.table.plan import Here, Plan
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, column, row
from probe_desktop.ui.kit.controls.options import Choice, Stepper, Switch
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.words.language import DEFAULT_LANGUAGE, language_codes, load_language


def word_style_names() -> dict[str, str]:
    """The empty style leaves it to each level."""
    return {"": tr("Its own"), "everyday": tr("Everyday"), "cunning": tr("Cunning")}


class RulesForm(QWidget):
    def __init__(self, context: AppContext, plan: Plan) -> None:
        super().__init__()
        rules, table = plan.rules, plan.options
        self._context, look = context, context.look
        self.languages = Choice(
            look, {code: load_language(code).name for code in language_codes()}, tr("Language of play")
        )
        self.languages.select(plan.language)
        self.languages.chosen.connect(self._refresh)
        self._lists = Button("", self._choose_lists, "small")
        self._computer_words = Button("", self._ask_word_style, "small")
        self._table = table
        self._owner_chooses = table.owner_chooses
        self.presets = Choice(look, {key: say(name) for key, (name, _) in PRESET_TEXTS.items()}, tr("Rules"))
        self._about = Label(role="note", elide=True)
        dearest_blank = max(999, rules.blank_penalty)  # a record may give more
        self.steppers = {
            "min_letters": Stepper(look, tr("Shortest word"), 2, RACK_SIZE),
            "max_blanks": Stepper(look, tr("Most blanks"), 0, 6),
            "blank_penalty": Stepper(look, tr("Cost of a wrong blank"), 0, dearest_blank, step=5),
        }
        self.switches = {
            "letter_limits": Switch(look, tr("Only the letters in a deck")),
            "activity_deck": Switch(look, tr("Activity cards")),
            "show_misses": Switch(look, tr("Keep notes of each “no”")),
            "interrupts": Switch(look, tr("Players may buzz")),
            "interrupt_own_turn": Switch(look, tr("Also in your own turn")),
            "interrupt_names_blanks": Switch(look, tr("Blanks must be guessed too")),
        }
        self.double = Switch(look, tr("Two racks each (two players)"))
        self.insist = Switch(look, tr("May insist on unlisted words"))
        self.by_hand = Switch(look, tr("Owners choose the card to show"))
        self.hints = Switch(look, tr("Allow hints from the coach"))
        times = {
            seconds: tr("{seconds} s", seconds=seconds) for seconds in (*TIMER_SECONDS, table.turn_seconds)
        }
        self.timer = Choice(look, dict(sorted((times | {0: tr("Off")}).items())), tr("Time for a move"))

        steppers, switches = self.steppers, self.switches
        words = [
            steppers["min_letters"],
            steppers["max_blanks"],
            switches["letter_limits"],
            self.insist,
            self.double,
            self.hints,
        ]
        turns = [switches["activity_deck"], switches["show_misses"], steppers["blank_penalty"], self.by_hand]
        interrupts = [switch for name, switch in switches.items() if name.startswith("interrupt")]
        left = column(
            look, Label(tr("Words"), "caption"), *words, self._lists, self._computer_words, STRETCH, gap=6
        )
        right = column(
            look,
            Label(tr("Turns"), "caption"),
            *turns,
            Label(tr("Guessing a whole word"), "caption"),
            *interrupts,
            STRETCH,
            gap=6,
        )
        options = row(look, (left, 1), (right, 1), gap=34)
        self.setLayout(
            column(
                look,
                row(look, (self.presets, 5), (self.languages, 4), gap=34),
                self._about,
                options,
                row(look, (Label(tr("Time for a move")), 1), (self.timer, 1), gap=34),
                gap=10,
            )
        )

        self.double.setChecked(rules.racks_each == 2)
        self.insist.setChecked(table.insist)
        self.double.setEnabled(len(plan.occupants) <= MIN_PLAYERS)
        alone = sum(isinstance(seat, Here) for seat in plan.seats) <= 1
        self.by_hand.setChecked(alone if table.owner_chooses is None else table.owner_chooses)
        self.hints.setChecked(table.hints)
        self.timer.select(table.turn_seconds)
        self.presets.chosen.connect(self._apply_preset)
        self.by_hand.clicked.connect(self._keep_by_hand)
        for stepper in steppers.values():
            stepper.number.valueChanged.connect(self._refresh)
        for switch in switches.values():
            switch.toggled.connect(self._refresh)
        self._show(rules)

    @property
    def language(self) -> str:
        return self.languages.value or DEFAULT_LANGUAGE

    def rules(self) -> Rules:
        options: dict[str, Any] = {name: stepper.number.value() for name, stepper in self.steppers.items()}
        options |= {name: switch.isChecked() for name, switch in self.switches.items()}
        return Rules(racks_each=2 if self.double.isEnabled() and self.double.isChecked() else 1, **options)

    def table_options(self) -> TableOptions:
        return replace(
            self._table,
            insist=self.insist.isChecked(),
            owner_chooses=self._owner_chooses,
            turn_seconds=self.timer.value or 0,
            hints=self.hints.isChecked(),
        )

    def _choose_lists(self) -> None:
        from probe_desktop.ui.words.lists_sheet import ListsSheet

        def done(names: tuple[str, ...], only: bool) -> None:
            self._context.settings.values.word_lists[self.language] = ListChoice(names, only)
            self._context.settings.save()
            self._refresh()

        chosen = self._chosen_lists()
        self._context.sheets.open(ListsSheet(self._context, self.language, chosen.names, chosen.only, done))

    def _ask_word_style(self) -> None:
        def choose(style: str) -> None:
            self._table = replace(self._table, computer_words=style or UNSET)
            self._refresh()

        text = tr(
            "Everyday words are longer, and fun to uncover. Cunning words are short and rare, and hide among "
            "blanks. An animal keeps its own habit either way."
        )
        answers = [(name, partial(choose, style)) for style, name in word_style_names().items()]
        self._context.sheets.open(MessageSheet(self._context.look, tr("The computer’s words"), text, answers))

    def _chosen_lists(self) -> ListChoice:
        return self._context.settings.values.word_lists.get(self.language, ListChoice())

    def _keep_by_hand(self) -> None:
        self._owner_chooses = self.by_hand.isChecked()

    def _apply_preset(self) -> None:
        self._show(PRESETS[self.presets.value or "classic"])

    def _show(self, rules: Rules) -> None:
        for name, stepper in self.steppers.items():
            stepper.number.setValue(min(getattr(rules, name), stepper.number.maximum()))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(rules, name))
        self._refresh()

    def _refresh(self) -> None:
        rules = self.rules()
        preset = preset_of(rules)
        self.presets.select(preset)
        self._about.tell(PRESET_TEXTS[preset][1] if preset else tr("House rules."))
        lists = self._chosen_lists()
        only = tr("Only word lists: {count}", count=len(lists.names))
        self._lists.retitle(
            only if lists.only and lists.names else tr("Word lists: {count}", count=len(lists.names))
        )
        styles = word_style_names()
        style = styles.get(self._table.computer_words or "", styles[""])
        self._computer_words.retitle(tr("The computer’s words: {kind}", kind=style))
        self.switches["letter_limits"].setEnabled(load_language(self.language).alphabet.deck is not None)
        self.switches["interrupt_own_turn"].setEnabled(rules.interrupts)
        self.switches["interrupt_names_blanks"].setEnabled(rules.interrupts)
