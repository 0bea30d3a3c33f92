"""Every other way to a rack."""

from collections.abc import Callable, Sequence
from functools import partial

from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.layout import STRETCH, row
from probe_desktop.ui.kit.controls.options import Choice
from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.words.language import Language, language_codes, load_language

Way = tuple[str, str, Callable[[], object]]  # a title, a note, and what it does


class MoreSheet(Sheet):
    def __init__(
        self, look: Look, ways: Sequence[Way], language: Language, chosen: Callable[[Language], None]
    ) -> None:
        super().__init__(look, tr("More racks"))
        tiles = [Tile(look, title, note, partial(self.close_and, action)) for title, note, action in ways]
        languages = Choice(
            look, {each: each.name for each in map(load_language, language_codes())}, tr("Language")
        )
        languages.select(language)
        languages.chosen.connect(lambda: chosen(languages.value or language))
        self.first_focus = tiles[0]
        self.lay_out(*tiles, row(look, languages, STRETCH, Button(tr("Close"), self.reject)), width=620)
