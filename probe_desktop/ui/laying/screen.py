"""Laying a word: type it, see it on the rack, add blanks."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from probe_desktop.computer.junior_help import default_rack
from probe_desktop.game.cards import BLANK, RACK_SIZE, value_of
from probe_desktop.game.laying import rack_problem, room_for_blanks, with_blanks
from probe_desktop.game.moves import Lay
from probe_desktop.storage.header import Header
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.table.seat import Draft
from probe_desktop.ui.board.meanings import MeaningLabel
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.kit.art.paint import CENTRE
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import STRETCH, Box, Frame, centred, column, row
from probe_desktop.ui.kit.controls.options import step_button
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.laying.rating import Rating
from probe_desktop.ui.laying.word_checker import WordChecker
from probe_desktop.ui.laying.word_picker import WordPicker
from probe_desktop.ui.words.changes import change_lists
from probe_desktop.words.referee import Verdict

_WIDTH = 1000
_MOST_OFFERS = 5


class LayScreen(Screen):
    """A dot at either end of the typed word is a blank. The game may add some, until its owner sets any."""

    def __init__(
        self,
        context: AppContext,
        header: Header,
        player: int,
        title: str,
        lay: Callable[[Lay], None],
        leave: Callable[[], object],
        *,
        coached: bool,
        allow_word: Callable[[str], None] | None = None,
        ask_the_host: bool = False,
        note_draft: Callable[[Draft], None] = lambda _: None,
    ) -> None:
        super().__init__()
        referee, self._coached = header.referee(player), coached
        self._context, self._referee, self._player, self._lay = context, referee, player, lay
        self._note_draft = note_draft
        self._may_insist, self._allow_word = header.table.insist, allow_word
        self._asks_the_host, self._draft = ask_the_host, ""
        self._verdict: Verdict | None = None
        self._lay_when_judged = False
        self._pads, self._padding = referee.only_extra or referee.junior, [0, 0]
        self._checker = WordChecker(context.runtime, referee, self)
        self._checker.judged.connect(self._show_verdict)
        self._checker.spelled.connect(self._offer_spellings)
        self._checker.spelled.connect(self._say_refusal)

        look = context.look
        self.tray = Tray(look, header.badges[player], _WIDTH)
        self.field = Field(3 * RACK_SIZE)
        self.field.setAlignment(CENTRE)
        self.field.setAccessibleName(title)
        self.field.setAccessibleDescription(self._advice())
        self.field.setProperty("large", True)
        self.field.textChanged.connect(self._text_changed)
        self.field.returnPressed.connect(self._try_to_lay)
        self.status = Label(role="prompt", centre=True, elide=True)
        self.meaning = MeaningLabel(context, header, "note")
        self.meaning.changed.connect(self.tray.view.setAccessibleDescription)
        self._offers = row(look, gap=6)
        self.rating = Rating(look, lambda cards: self.field.setText(cards.lower()))
        self._checker.rated.connect(self.rating.show_rating)
        self._blank_buttons: dict[tuple[int, int], Button] = {}
        leaving = Button(tr("Leave"), leave, large=True)
        pick, suggestion = (tr("Pick from the list"), self._pick), (tr("Suggest a word"), self._suggest)
        suggest = Button(*(pick if referee.only_extra else suggestion), large=True)
        self._confirm = Button(tr("Lay it face down"), self._try_to_lay, "primary", large=True)
        page = column(
            look,
            centred(look, FaceDisc(look, header.emblems[player], 56), Label(title, "title"), gap=14),
            Label(self._advice(), "note", centre=True, wrap=True),
            self.tray,
            row(look, self._blanks_control(0), (self.field, 1), self._blanks_control(1), gap=40),
            column(look, self.status, self.meaning, gap=2),
            Frame(look, column(look, self._offers, self.rating, gap=0), height=42),
            row(look, leaving, STRETCH, suggest, self._confirm, gap=12),
            gap=16,
        )
        self.setLayout(column(look, STRETCH, centred(look, Frame(look, page, width=_WIDTH)), STRETCH))
        self._text_changed()

    def take_focus(self) -> None:
        self.field.setFocus()

    def _advice(self) -> str:
        rules = self._referee.rules
        advice = tr("{fewest} to {most} letters, and no names.", fewest=rules.min_letters, most=RACK_SIZE)
        blanks = tr(
            "Blank cards at either end make it look longer: type a dot for each, up to {count}.",
            count=rules.max_blanks,
        )
        return f"{advice} {blanks}" if rules.max_blanks else advice

    def _blanks_control(self, end: int) -> Box:
        look, name = self._context.look, (tr("Blanks before"), tr("Blanks after"))[end]
        buttons = {
            -1: step_button("−", tr("Less: {option}", option=name)),
            1: step_button("+", tr("More: {option}", option=name)),
        }
        for change, button in buttons.items():
            button.clicked.connect(lambda _checked=False, change=change: self._change_blanks(end, change))
            self._blank_buttons[end, change] = button
        return row(look, buttons[-1], Label(name, "caption"), buttons[1])

    def _parts(self) -> tuple[str, list[int]]:
        """The word as typed, and how many blanks come before and after it."""
        word, typed = _parts_of(self.field.text())
        return word, typed if any(typed) else list(self._padding)

    def _cards(self) -> str:
        word, (before, after) = self._parts()
        return with_blanks(self._referee.language.to_cards(word), before, after)

    def _write(self, word: str, blanks: list[int]) -> None:
        self.field.setText(with_blanks(word, *blanks))
        self.field.setCursorPosition(blanks[0] + len(word))
        self.field.setFocus()

    def _change_blanks(self, end: int, change: int) -> None:
        word, blanks = self._parts()
        blanks[end] += change
        self._pads, text = False, self.field.text()
        self._write(word, blanks)
        if self.field.text() == text:  # the last blank of the padding went, and it was never in the field
            self._text_changed()

    def _replace_word(self, word: str) -> None:
        blanks = _parts_of(self.field.text())[1]
        self._write(word, blanks if sum(blanks) <= room_for_blanks(word, self._referee.rules) else [0, 0])

    def _pick(self) -> None:
        def offer(words: "Future[tuple[str, ...]]") -> None:
            self._context.sheets.open(WordPicker(self._context.look, words.result(), self._replace_word))

        self._context.runtime.in_background(lambda: self._referee.sole_source, offer, owner=self)

    def _suggest(self) -> None:
        def done(word: "Future[str]") -> None:
            self._replace_word(word.result().lower())

        self._context.runtime.in_background(
            partial(self._referee.suggest, self._context.random), done, owner=self
        )

    def _text_changed(self) -> None:
        self._verdict, self._lay_when_judged, self._padding = None, False, [0, 0]
        self._offers.clear()
        self._show_rack()
        self.rating.hide()
        self.meaning.look_up("")
        self._checker.check(self._parts()[0])

    def _show_rack(self) -> None:
        (word, blanks), cards = self._parts(), self._cards()
        self.tray.rack.show_cards("".join(filter(self._referee.language.alphabet.is_card, cards)))
        room = room_for_blanks(cards.strip(BLANK), self._referee.rules)
        for (end, change), button in self._blank_buttons.items():
            button.setEnabled(
                blanks[end] > 0 if change < 0 else sum(blanks) < room and (bool(word) or not end)
            )

    def _show_verdict(self, verdict: Verdict) -> None:
        if verdict.ok and self._pads and BLANK not in self.field.text():
            self._padding = _parts_of(default_rack(verdict.cards, self._referee, self._context.random))[1]
            self._show_rack()
        rules, cards = self._referee.rules, self._cards()
        if not verdict.ok and len(verdict.cards) >= rules.min_letters:
            self._checker.find_spellings(verdict.cards)
        blanks_problem = rack_problem(cards, rules, self._referee.language.alphabet)
        if blanks_problem and (verdict.ok or verdict.unknown or BLANK in verdict.cards):
            verdict = Verdict(verdict.cards, blanks_problem)
        self._verdict = verdict
        self._confirm.setEnabled(verdict.ok)
        if verdict.problem is None and any(self._padding):
            self.status.tell(
                tr("This word is allowed. Blanks were added, so that its length does not give it away."),
                "good",
            )
        elif verdict.problem is None:
            self.status.tell(
                tr(
                    "This word is allowed. Its cards are worth {points} points.",
                    points=value_of(range(1, len(cards) + 1)),
                ),
                "good",
            )
        elif len(verdict.cards) < rules.min_letters:
            self.status.tell(say(verdict.problem) if verdict.cards else tr("Type a word."))
        else:
            self.status.tell(say(verdict.problem), "bad")
        if verdict.ok and not self._lay_when_judged:
            announce(self.field, self.status.text())  # a refusal waits until the typing pauses
        self.meaning.look_up(cards if verdict.ok else "")
        if verdict.ok and self._coached:
            self._checker.rate(cards)
        if verdict.unknown:
            self._offer_spellings([], paused=False)
        if (draft := cards if verdict.ok or (verdict.unknown and self._asks_the_host) else "") != self._draft:
            self._draft = draft
            self._note_draft(Draft(self._player, draft))
        if self._lay_when_judged:
            self._try_to_lay()

    def _offer_spellings(self, words: list[str], *, paused: bool = True) -> None:
        """Adding a word is offered only once the typing has `paused`: half a word is unknown too."""
        ways = []
        if self._verdict and self._verdict.unknown:
            if self._may_insist:
                ways.append(Button(tr("Insist on my word"), self._insist, "small"))
            elif self._asks_the_host and paused:
                ways.append(Button(tr("Try the host’s dictionary"), self._insist, "small"))
            if self._allow_word and paused:
                ways.append(
                    Button(tr("Add to our dictionary"), partial(self._add, self._verdict.cards), "small")
                )
        words = words[: _MOST_OFFERS - len(ways)]
        self._offers.clear()
        self._offers.add(STRETCH, *([Label(tr("Did you mean"), "note")] if words else []))
        self._offers.add(*(Button(word, partial(self._replace_word, word), "small") for word in words))
        self._offers.add(*([Label(tr("or"), "note")] if words and ways else []), *ways, STRETCH)

    def _insist(self) -> None:
        self._lay(Lay(self._player, self._cards(), insisted=True))

    def _add(self, cards: str) -> None:
        def added() -> None:
            assert self._allow_word
            self._allow_word(cards)
            self._checker.allow(cards)
            self.field.setFocus()
            self._text_changed()
            announce(self.field, tr("Added {word}.", word=cards))

        lists, code = WordLists(self._context.data_folder), self._referee.language.code
        change_lists(self._context, partial(lists.add_to_household, code, cards), added, self)

    def _say_refusal(self, spellings: list[str]) -> None:
        announce(self.field, self.status.text())
        announce(self.field, f"{tr('Did you mean')} {', '.join(spellings)}" if spellings else "")

    def _try_to_lay(self) -> None:
        self._lay_when_judged = self._verdict is None
        if self._verdict and self._verdict.ok:
            self._lay(Lay(self._player, self._cards()))
        elif self._verdict:
            announce(self.field, self.status.text())


def _parts_of(text: str) -> tuple[str, list[int]]:
    around = BLANK + " "
    word = text.strip(around)
    before = text[: len(text) - len(text.lstrip(around))].count(BLANK)
    return word, [before, text.count(BLANK) - word.count(BLANK) - before]
