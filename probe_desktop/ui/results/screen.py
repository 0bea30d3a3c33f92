"""The end of a game: who won, every word, and where each score came from."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from probe_desktop.game.cards import BLANK, hidden_slots
from probe_desktop.game.events import Event
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS
from probe_desktop.game.view import PublicView, Word
from probe_desktop.storage.header import Header, identity
from probe_desktop.story.figures import number, score_of, signed
from probe_desktop.story.results import match_story, results_of, round_name
from probe_desktop.table.match import after_round, earlier_points
from probe_desktop.ui.board.meanings import MeaningLabel
from probe_desktop.ui.board.rack_model import Mark
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.kit.art.paint import CENTRE
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.layout import STRETCH, Box, Frame, centred, column, panel, row
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import listed, say, tr

_WORD_WIDTH = 540
_TRAY_WIDTHS = {4: 480, 5: 420, 6: 330}  # by the number of racks, where they need to shrink
_MARGINS = {3: 10, 4: 6, 5: 3, 6: 2}
_SOURCES_IN_A_COLUMN = 4  # where more than two players leave no height for one column


class _RankingModel(RowsModel[int]):
    """The players, the highest score first."""

    def __init__(self, header: Header, public: PublicView, parent: QObject) -> None:
        super().__init__([], parent)
        self._header, self._public = header, public
        self.replace_all(sorted(public.players, key=lambda player: -public.scores[player]))

    def describe(self, item: int) -> str:
        return say(score_of(self._header.players[item].name, self._public.scores[item]))


class ResultsScreen(Screen):
    """No button has the focus at first: a key meant to skip the last animation must not skip the results."""

    def __init__(
        self,
        context: AppContext,
        header: Header,
        public: PublicView,
        history: Sequence[Event],
        mine: Sequence[int],
    ) -> None:
        super().__init__()
        self._context, self._header, self._public = context, header, public
        self._story = results_of(header, public, history, mine)
        self._look = look = context.look
        self.buttons = row(look, gap=12)
        seated = {
            identity(p): (p.name, badge) for p, badge in zip(header.players, header.badges, strict=True)
        }
        self.match = match_story(after_round(header, public, history), seated)
        title = Label(listed(round_name(header.match), self._story.verdict), "title", centre=True, elide=True)
        title.tell(title.text(), "accent")
        self.setAccessibleName(title.text())
        note = Label(self._story.unfound, "small", centre=True)
        players = WidgetList(look, _RankingModel(header, public, self), self._panel, tr("Scores"), gap=5)
        gap = 4 if len(public.scores) == MAX_PLAYERS else 12  # a table's strip takes some height too
        page = column(look, title, column(look, players, note, gap=4), self.buttons, gap=gap)
        self.setLayout(
            column(look, STRETCH, centred(look, Frame(look, page, width=1112), gap=0), STRETCH, gap=0)
        )

    def _panel(self, player: int) -> Frame:
        look, badge = self._look, self._header.badges[player]
        total = Label(number(self._public.scores[player]), "title")
        total.tell(total.text(), "accent" if player in self._public.winners else "")
        name = row(
            look,
            FaceDisc(look, self._header.emblems[player], 34),
            (Label(self._header.players[player].name, "prompt", elide=True), 1),
            gap=8,
        )
        so_far = earlier_points(self._header)[player] + self._public.scores[player]
        running = Label(
            tr("Total {points}", points=number(so_far)) if self._header.match else "", "figure", elide=True
        )
        scores = row(look, total, (running, 1))
        who = Frame(look, column(look, STRETCH, name, scores, STRETCH, gap=0), width=200)
        rack_count = len(self._public.scores) * self._public.rules.racks_each
        racks = column(look, STRETCH, gap=0)
        for word, face in zip(self._public.words[player], self._public.racks[player], strict=True):
            tray = Tray(look, badge, _TRAY_WIDTHS.get(rack_count, _WORD_WIDTH))
            tray.rack.show_cards(word.cards, marks=dict.fromkeys(hidden_slots(face), Mark.PENCILLED))
            tray.view.setAccessibleName(f"{self._header.players[player].name}: {word.cards.strip(BLANK)}")
            meaning = self._meaning(word, wrap=rack_count not in _TRAY_WIDTHS)
            meaning.changed.connect(tray.view.setAccessibleDescription)
            racks.add(centred(look, tray, gap=0), meaning)
        contents = row(
            look,
            Label(),
            who,
            Frame(look, racks.add(STRETCH), width=_WORD_WIDTH),
            (Frame(look, self._breakdown(player)), 1),
            Label(),
            gap=16,
            margin=_MARGINS.get(rack_count, 18),
        )
        return panel(look, contents)

    def _meaning(self, word: Word, *, wrap: bool) -> MeaningLabel:
        label = MeaningLabel(self._context, self._header, "small", wrap=wrap)
        label.setAlignment(CENTRE)
        if word.insisted:
            label.tell(self._story.insisted, "bad")
        else:
            label.look_up(word.cards)
        return label

    def _breakdown(self, player: int) -> Box:
        look = self._look
        lines = [
            row(look, (Label(name, "small", elide=True), 1), Label(signed(points), "figure"), gap=4)
            for name, points in self._story.sources[player]
        ]
        split = len(lines) if len(self._public.scores) == MIN_PLAYERS else _SOURCES_IN_A_COLUMN
        halves = lines[:split], lines[split:]
        columns = ((Frame(look, column(look, STRETCH, *half, STRETCH, gap=1)), 1) for half in halves if half)
        return row(look, *columns, gap=16)
