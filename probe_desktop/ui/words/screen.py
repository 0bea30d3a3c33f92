"""The household dictionary and the named lists of one language."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal

from probe_desktop.errors import ProbeError
from probe_desktop.storage.settings import ListChoice
from probe_desktop.storage.word_lists import Contents, StoredList, WordLists
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.options import Choice
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.sheets.files import choose_file
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.text import explain, say, tr
from probe_desktop.ui.words.changes import change_lists
from probe_desktop.ui.words.keep_sheets import EditSheet, ImportSheet
from probe_desktop.ui.words.views import MOST_WORDS_SHOWN, ListsView, WordsView, count_shown, title_of
from probe_desktop.words.language import language_codes, load_language
from probe_desktop.words.word_list import problem_with

_MOST_WORDS_EDITED = 10_000
_LONGEST_RACE = 15  # words, until the host asks for more


class OwnWordsScreen(Screen):
    closed = Signal()
    list_chosen = Signal()  # for a game: the settings now name it
    race_chosen = Signal(str)  # the same, with its language's code
    practice_chosen = Signal(StoredList, str)  # and its language's code

    def __init__(self, context: AppContext, language_code: str, list_name: str = "") -> None:
        super().__init__()
        self._context, self._code, look = context, language_code, context.look
        self._store = WordLists(context.data_folder)
        self._shown: StoredList | None = None
        self._contents: Contents | None = None  # of the list shown, once it has been read
        self._place = ""  # the word to be current once the words have loaded, or the one after it
        self._languages = Choice(look, {code: load_language(code).name for code in language_codes()})
        self._languages.select(language_code)
        self._languages.chosen.connect(self._switch_language)
        self.lists, self.words = ListsView(look), WordsView(look, tr("Words"))
        self._title, self._count = Label(role="heading", elide=True), Label(role="caption")
        self._about, self._notice = Label(role="note", wrap=True), Label(elide=True)
        self.field = Field(40)
        self.field.setPlaceholderText(tr("A word that your household allows"))
        self.field.setAccessibleName(tr("A word to add"))
        self._adding = Frame(look, row(look, (self.field, 1), Button(tr("Add"), self._add_word)))
        self._remove_word_button = Button(tr("Remove the word"), self._remove_word)
        self._remove_list_button = Button(tr("Remove the list"), self._ask_to_remove_list)
        self._edit_button = Button(tr("Edit"), self._edit)
        self._practice_button = Button(
            tr("Practise"), lambda: self.practice_chosen.emit(self._shown, self._code)
        )
        self._play_button = Button(tr("Play this list"), self._play, "primary")
        self._race_button = Button(tr("Race this list"), self._race, "primary")
        typing = Button(tr("Type or paste a list…"), partial(self._open_editor, None, Contents((), {})))
        importing = Button(tr("Import a list…"), self._ask_for_a_file)
        left = column(look, Label(tr("Word lists"), "caption"), self.lists, typing, importing, margin=16)
        removing = row(
            look,
            (self._notice, 1),
            self._remove_word_button,
            self._remove_list_button,
            self._edit_button,
        )
        heading = row(look, (self._title, 1), self._count)
        right = column(look, heading, self._about, self._adding, (self.words, 1), removing, margin=18)
        page = column(
            look,
            row(look, Label(tr("Own words"), "title"), STRETCH, self._languages),
            (row(look, panel(look, left, width=300), (panel(look, right), 1), gap=14), 1),
            row(
                look,
                Button(tr("Back"), self.go_back, large=True),
                STRETCH,
                self._practice_button,
                self._race_button,
                self._play_button,
            ),
            gap=14,
        )
        self.setLayout(column(look, centred(look, Frame(look, page, width=1104), gap=0), margin=20))
        self.field.returnPressed.connect(self._add_word)
        self.lists.moved.connect(self._show_list)
        self.lists.delete_pressed.connect(self._ask_to_remove_list)
        self.lists.entered.connect(self._play_button.click)
        self.words.moved.connect(self._offer_actions)
        self.words.delete_pressed.connect(self._remove_word)
        self._refresh(list_name)

    def take_focus(self) -> None:
        (self.field if self._adding.isVisibleTo(self) else self.lists).setFocus()

    def go_back(self) -> None:
        self.closed.emit()

    def import_file(self, path: str) -> None:
        self._context.sheets.open(ImportSheet(self._context, self._code, Path(path), self._refresh))

    def _open_editor(self, stored: StoredList | None, contents: Contents) -> None:
        self._context.sheets.open(EditSheet(self._context, self._code, self._refresh, stored, contents))

    def _edit(self) -> None:
        if self._contents and len(self._contents.words) > _MOST_WORDS_EDITED:
            self._context.tell(
                tr("This list is too long to edit here"), tr("Change its file, and import it again.")
            )
        elif self._contents:
            self._open_editor(self._shown, self._contents)

    def _play(self) -> None:
        if self._shown:
            settings = self._context.settings
            settings.values.game_language = self._code
            settings.values.word_lists[self._code] = ListChoice((self._shown.name,), only=True)
            settings.save()
            self.list_chosen.emit()

    def _race(self) -> None:
        if self._shown:
            settings = self._context.settings
            settings.values.race = replace(
                settings.values.race,
                word_list=self._shown.name,
                count=max(1, min(self._shown.count, _LONGEST_RACE)),
            )
            settings.save()
            self.race_chosen.emit(self._code)

    def _switch_language(self) -> None:
        self._code = self._languages.value or self._code
        self._refresh("")

    def _refresh(self, name: str) -> None:
        lists = [
            self._store.household_list(self._code),
            *self._store.named(self._code),
            *self._store.themed(self._code),
        ]
        current = next((index for index, stored in enumerate(lists) if stored.name == name), 0)
        self.lists.show_rows(lists, current=current)

    def _show_list(self) -> None:
        if not (stored := self.lists.current):
            return
        if not self._shown or stored.path != self._shown.path:
            self.words.show_rows([])
            self._notice.tell("")
            self._count.tell("")
        self._shown, self._contents = stored, None
        self._title.tell(title_of(stored))
        self._about.tell(_about(stored))
        if stored.name and self.field.hasFocus():
            self.lists.setFocus()
        self._adding.setVisible(not stored.name)
        self._offer_actions()
        read = partial(self._store.read, stored, self._code)
        self._context.runtime.in_background(read, partial(self._show_words, stored), self)

    def _show_words(self, stored: StoredList, reading: "Future[Contents]") -> None:
        if stored is not self._shown:
            return
        try:
            contents = self._contents = reading.result()
        except ProbeError as error:
            self.words.show_rows([], tr("{reason} The file has been kept as it is.", reason=explain(error)))
            self._remove_list_button.show()
            return
        words = contents.words
        most = MOST_WORDS_SHOWN if stored.name else len(words)
        current = sum(word < self._place for word in words) if self._place and not stored.name else None
        self.words.show_words(contents, tr("No words yet. Type one above."), most, current)
        self._count.tell(count_shown(words) if stored.name else "")
        self._place = ""

    def _offer_actions(self) -> None:
        named = bool(self._shown and self._shown.name)
        self._remove_list_button.setVisible(named and not (self._shown and self._shown.themed))
        for button in (self._edit_button, self._race_button, self._play_button):
            button.setVisible(named)
            button.setEnabled(named and self._contents is not None)
        self._practice_button.setEnabled(bool(self._contents and self._contents.words))
        self._remove_word_button.setVisible(not named)
        self._remove_word_button.setEnabled(self.words.current is not None)

    def _add_word(self) -> None:
        language = load_language(self._code)
        cards = language.to_cards(self.field.text())
        if problem := problem_with(cards, language):
            self._notice.tell(say(problem), "bad")
            return
        self.field.clear()
        if cards in self.words.source.rows:
            self._notice.tell(tr("{word} is already here.", word=cards))
        else:
            add = partial(self._store.add_to_household, self._code, cards)
            self._change(add, cards, tr("Added {word}.", word=cards))

    def _remove_word(self) -> None:
        if (cards := self.words.current) and self._shown and not self._shown.name:
            self.words.setFocus()
            remove = partial(self._store.remove_from_household, self._code, cards)
            self._change(remove, cards, tr("Removed {word}.", word=cards))

    def _ask_to_remove_list(self) -> None:
        if (stored := self._shown) and self._remove_list_button.isVisible():
            done = tr("Removed {word}.", word=title_of(stored))
            answers = [(tr("Remove"), partial(self._change, partial(self._store.remove, stored), "", done))]
            title = tr("Remove this list for good?")
            self._context.sheets.open(MessageSheet(self._context.look, title, title_of(stored), answers))

    def _change(self, change: Callable[[], None], place: str, success: str) -> None:
        def changed() -> None:
            self._place = place
            self._refresh(self._shown.name if self._shown else "")
            self._notice.tell(success, "good")

        change_lists(self._context, change, changed, self)

    def _ask_for_a_file(self) -> None:
        patterns = "*.txt *.csv *.tsv *.md *.json *.html *.dic *.xlsx *.ods"
        kinds = f"{tr('Word lists')} ({patterns});;{tr('All files')} (*)"
        choose_file(self, tr("Import a word list"), kinds, self.import_file)


def _about(stored: StoredList) -> str:
    if stored.themed:
        return tr("A list for children, made by a language model. Edit it to keep a copy of your own.")
    if stored.name:
        return tr("Play it now, or choose it for a table when you set up a game.")
    return tr("These words are allowed at every table on this computer.")
