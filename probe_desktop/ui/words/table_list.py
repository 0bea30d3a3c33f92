"""A table's word list, to look at during play."""

from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.word_lists import Contents
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.words.views import MOST_WORDS_SHOWN, WordsView, count_shown


class TableListSheet(Sheet):
    pauses_play = False

    def __init__(self, look: Look, options: TableOptions) -> None:
        super().__init__(look, tr("This table’s words"))
        words = options.words.split()
        shown = tuple(sorted(words[:MOST_WORDS_SHOWN]))
        meanings = {word: meaning for word in shown if (meaning := options.meaning_of(word))}
        self.words = self.first_focus = WordsView(look, self.windowTitle())
        self.words.show_words(Contents(shown, meanings), current=0)
        close = self.closing_button(tr("Close"), role="primary")
        self.words.entered.connect(close.click)
        count = Label(count_shown(words), "caption", centre=True)
        self.lay_out(count, (self.words, 1), centred(look, close), width=860, tall=True)
