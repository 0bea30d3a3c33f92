"""The first line of a record: who plays, and under which rules."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, NamedTuple, Protocol

from msgspec import UNSET, Meta, Struct, UnsetType, field, json
from msgspec.structs import replace

from probe_desktop.computer.habits import Habits
from probe_desktop.computer.ladder import LADDER, RUNGS, is_expert, rung_of
from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MAX_PLAYERS, Points, Rules
from probe_desktop.phrases import Phrase, name_key, one_line
from probe_desktop.pictures import COMPUTERS_FACES, FACES, free_face
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language

if TYPE_CHECKING:
    from probe_desktop.words.referee import Referee

FORMAT = "probe-game"
VERSION = 1
MAX_NAME_LENGTH = 24
MAX_ROUNDS = 9
_LONGEST_MEANING = 200
_MOST_TOTALS = 1000
_MOST_BYTES_OF_WORDS = 3_000_000  # a record, and a message to a guest, may have 5 MiB


TableId = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
PersonId = Annotated[str, Meta(max_length=64)]
Face = Annotated[str, Meta(max_length=8)]  # an emoji


class _Named(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: PersonId = ""  # none for a computer player, nor for anyone before release 1.2


class _Someone(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


def identity(someone: _Someone) -> str:
    """Whose points these are. A name is only a label, unless there is no id to go by."""
    return someone.id or f"name:{name_key(someone.name)}"


class Player(_Named, frozen=True):
    name: str
    computer: str | None = None  # its level; None for a person
    badge: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | None = None  # colour and shape, kept over rematches
    token_hash: str = ""  # of the guest who has this seat
    face: Face = ""


class Emblem(NamedTuple):
    """How someone is shown: their colour, and their animal."""

    badge: int
    face: str


def computers_face(level: str) -> str:
    return LADDER[rung_of(level) or RUNGS[-1]].face


class TableOptions(Struct, frozen=True, kw_only=True):
    """Settings that change no score."""

    insist: bool = False  # a word that the dictionary lacks may be laid
    owner_chooses: bool | None = None  # None: yes for someone alone at a screen, unless a junior
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0  # 0: no timer
    hints: bool = False
    words: str = ""  # the table's own words, as cards, between spaces
    household: str | UnsetType = (
        UNSET  # more, that no guest is sent. Before release 1.2 they were among `words`
    )
    only_words: bool = False  # they replace the dictionary instead of adding to it
    meanings: dict[str, str] | UnsetType = UNSET  # a list's own, by cards, to be shown in place of ours
    examples: dict[str, str] | UnsetType = UNSET  # a list's sentences that use its words, by cards
    computer_words: str | UnsetType = UNSET  # "everyday" or "cunning"; otherwise each level lays its own kind

    def with_words(
        self,
        words: Iterable[str],
        meanings: dict[str, str],
        *,
        only: bool,
        household: Iterable[str] = (),
        examples: Mapping[str, str] | None = None,
    ) -> "TableOptions":
        options = replace(
            self,
            words=" ".join(dict.fromkeys(words)),
            household=" ".join(household),
            only_words=only,
            meanings=meanings or UNSET,
            examples=dict(examples) if examples else UNSET,
        )
        if len(json.encode(options)) > _MOST_BYTES_OF_WORDS:
            raise ProbeError(Phrase("These word lists are too long for one table. Choose fewer."))
        return options

    def allowing(self, cards: str) -> "TableOptions":
        return replace(self.for_guests(), household=f"{self.private_words} {cards}".strip())

    @property
    def private_words(self) -> str:
        if self.household is UNSET:
            return "" if self.only_words else self.words
        return self.household

    def for_guests(self) -> "TableOptions":
        if not self.private_words:
            return self
        return replace(self, household="", words="" if self.household is UNSET else self.words)

    def meaning_of(self, cards: str) -> str:
        """Empty if the table's lists give none."""
        return one_line((self.meanings or {}).get(cards, "")[:_LONGEST_MEANING])

    def example_of(self, cards: str) -> str:
        return one_line((self.examples or {}).get(cards, "")[:_LONGEST_MEANING])


class Total(_Named, frozen=True):
    name: str
    points: Points
    wins: Annotated[int, Meta(ge=0, lt=2**30)]
    face: Face = ""


class Feat(_Named, frozen=True):
    """A word with whoever hid it and the misses that it drew, or with whoever named it and their points."""

    name: str
    word: str
    amount: Points


class Match(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """In a header, how the match stood before this round. So a round's record is all that a restart needs."""

    id: Annotated[str, Meta(max_length=32)] = ""
    round: Annotated[int, Meta(ge=1, lt=2**30)]
    rounds: Annotated[int, Meta(ge=0, le=MAX_ROUNDS)]  # 0 for the tally of one rematch after another
    totals: Annotated[tuple[Total, ...], Meta(max_length=_MOST_TOTALS)] = ()
    toughest: Feat | None = None
    best_interrupt: Feat | None = None

    @property
    def goes_on(self) -> bool:
        """Whether another round is due after this one."""
        return self.round < self.rounds

    def points_of(self, player: Player) -> int:
        return next((total.points for total in self.totals if identity(total) == identity(player)), 0)


class Origin(Struct, frozen=True):
    """Which table's game this is, counting from 1, and when it began, in milliseconds since 1970."""

    table: TableId
    game: Annotated[int, Meta(ge=1, lt=2**30)]
    began: Annotated[int, Meta(ge=0, lt=2**47)]


class Header(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    language: str = DEFAULT_LANGUAGE
    players: tuple[Player, ...]
    rules: Rules = field(default_factory=Rules)
    table: TableOptions = field(default_factory=TableOptions)
    match: Match | UnsetType = UNSET
    origin: Origin | UnsetType = UNSET

    def for_guests(self) -> "Header":
        """Without what only the host may know."""
        players = tuple(replace(player, token_hash="") for player in self.players)
        return replace(self, players=players, table=self.table.for_guests())

    def referee(self, player: int | None = None) -> "Referee":
        """For this player's word. A junior's may be shorter."""
        from probe_desktop.words.referee import Referee  # not needed on the way to the first window

        own_words = frozenset(f"{self.table.words} {self.table.household or ''}".split())
        rules = self.rules if player is None else self.rules.for_player(player)
        junior = player is not None and rules.is_junior(player)
        return Referee(load_language(self.language), rules, own_words, self.table.only_words, junior=junior)

    def explain(self, word: str) -> str:
        """What these cards mean, by the table's own lists first. It may be empty, and slow the first time."""
        from probe_desktop.words.meanings import meaning_of  # not needed on the way to the first window

        if own := self.table.meaning_of(word):
            return own
        meaning = meaning_of(word, load_language(self.language))
        return meaning.explaining(word) if meaning else ""

    def clue(self, word: str) -> str | None:
        """A list's own example or meaning with the word blanked out, or else ours. Slow the first time."""
        from probe_desktop.words.clues import GAP, blanked  # not needed on the way to the first window
        from probe_desktop.words.meanings import clue_of

        language = load_language(self.language)
        example = blanked(self.table.example_of(word), word, language)
        if GAP in example:  # or else it holds a form that was not recognised, such as BABIES
            return example
        return blanked(self.table.meaning_of(word), word, language) or clue_of(word, language)

    def picture(self, word: str) -> str | None:
        """An emoji. There is none where a list's own meaning may be the word's other sense."""
        from probe_desktop.words.meanings import picture_of  # not needed on the way to the first window
        from probe_desktop.words.plain import plain_meanings

        language = load_language(self.language)
        plain = plain_meanings(language).get(word) if self.table.meaning_of(word) else None
        return None if plain and plain.has_two_senses else picture_of(word, language)

    @property
    def habits(self) -> tuple[Habits, ...]:
        """By seat: what anyone can tell from the players' levels and the table's options."""
        own_kind = self.table.computer_words != "everyday" and not self.table.only_words
        return tuple(Habits(expert=own_kind and is_expert(player.computer)) for player in self.players)

    @property
    def number(self) -> int:
        """Among its table's games."""
        return self.origin.game if self.origin else self.match.round if self.match else 1

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, player in enumerate(self.players) if player.computer is None)

    @property
    def badges(self) -> tuple[int, ...]:
        """Each player's badge; by seat if the record does not give everyone their own."""
        given = tuple(player.badge for player in self.players if player.badge is not None)
        return given if len(set(given)) == len(self.players) else tuple(range(len(self.players)))

    @property
    def emblems(self) -> list[Emblem]:
        """By player. Whoever was recorded with no face gets one that nobody else here has."""
        faces = [player.face for player in self.players]
        for index, player in enumerate(self.players):
            if player.face not in (*FACES, *COMPUTERS_FACES):
                faces[index] = (
                    computers_face(player.computer)
                    if player.computer
                    else free_face("", identity(player), faces)
                )
        return list(map(Emblem, self.badges, faces))
