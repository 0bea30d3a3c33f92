"""A guest's check that what a host sent makes sense, before any screen or player relies on it."""

from collections.abc import Iterable

from probe_desktop.errors import ProbeError
from probe_desktop.game import events as ev
from probe_desktop.game.cards import HIDDEN, RACK_SIZE
from probe_desktop.game.view import Hand, Phase, PublicView
from probe_desktop.lan.protocol.codec import Malformed
from probe_desktop.lan.protocol.messages import Began
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.storage.records import Record
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.seat import Update
from probe_desktop.words.language import language_codes, load_language

_LARGEST_NUMBER = 10**9
_MOST_NEWS = 32  # events from one move


def check_began(began: Began) -> None:
    try:
        players = Record.new(began.header).game.public.players
    except ProbeError as error:
        raise Malformed(str(error)) from None
    _require(len(began.players) <= 1 and all(player in players for player in began.players), "players")
    _require(all(len(player.name) <= MAX_NAME_LENGTH for player in began.header.players), "names")


def check_race(view: RaceView, language: str) -> None:
    _require(language in language_codes(), "language")
    _require(set(view.rack) <= {HIDDEN, *load_language(language).alphabet.cards}, "cards")
    _require(bool(view.rack) or view.stretch not in (Stretch.WORD, Stretch.REVEALED), "rack")
    _require(not (view.everyone or view.to_say), "view")


class UpdateChecker:
    def __init__(self, began: Began) -> None:
        self._began = began
        self._players = range(len(began.header.players))
        self._racks = range(began.header.rules.racks_each)
        self._cards = load_language(began.header.language).alphabet.cards

    def check(self, update: Update) -> None:
        public, floor = update.public, update.floor
        self._check_public(public)
        _require(tuple(hand.player for hand in update.hands) == self._began.players, "hands")
        for hand in update.hands:
            self._check_hand(hand, public)
        _require(update.catching_up or len(update.events) <= _MOST_NEWS, "events")
        for event in update.events:
            self._check_event(event)
        for player, owner, rack in update.may_interrupt:
            _require(
                player in self._began.players and (owner, rack) in public.interruptible(player), "interrupts"
            )
        self._check_players([*update.away, floor.player if floor else None])
        self._check_players([update.proposal.player if update.proposal else None])
        self._check_players(update.proposal.awaited if update.proposal else ())
        self._check_players(update.picked_for)
        self._check_players(incident.player for incident in update.incidents)
        if floor and floor.yours:
            _require(floor.player in [player for player, _, _ in update.may_interrupt], "floor")
        _require(
            all(0 <= s <= 86400 for s in (update.seconds_left or 0, floor.seconds_left if floor else 0)),
            "time",
        )

    def _check_public(self, public: PublicView) -> None:
        _require(public.rules == self._began.header.rules, "rules")
        _require(
            len(public.racks) == len(public.scores) == len(public.misses) == len(self._players), "players"
        )
        self._check_players(
            [public.turn, public.waiting_for, public.survivor, *public.last_turns, *public.winners]
        )
        self._check_numbers([public.number, public.cards_left, public.multiplier, *public.scores])
        _require(
            public.card is None or public.card in self._began.header.rules.activity_cards, "activity card"
        )
        for faces, misses in zip(public.racks, public.misses, strict=True):
            _require(
                len(faces) == len(self._racks)
                or (public.phase is Phase.LAY and len(faces) < len(self._racks)),
                "racks",
            )
            _require(len(misses) <= len(self._cards) and set(misses) <= set(self._cards), "misses")
            for face in faces:
                self._check_cards(face, HIDDEN)
        _require((public.demand is not None) == (public.phase is Phase.EXPOSE), "demand")
        if public.demand:
            self._check_players([public.demand.owner, public.demand.scorer])
            self._check_cards(public.demand.card or self._cards[0])
        _require(public.phase is not Phase.ASK or bool(public.askable(public.turn)), "question")
        if public.phase is Phase.OVER:
            sizes = [[len(word.cards) for word in words] for words in public.words]
            _require(
                bool(public.winners) and sizes == [list(map(len, faces)) for faces in public.racks], "results"
            )
            for words in public.words:
                for word in words:
                    self._check_cards(word.cards)

    def _check_hand(self, hand: Hand, public: PublicView) -> None:
        faces = public.racks[hand.player]
        _require(list(map(len, hand.racks)) == list(map(len, faces)), "hand")
        for cards in hand.racks:
            self._check_cards(cards)
        _require(not hand.choices or public.phase is Phase.EXPOSE, "choices")
        _require(
            all(0 <= rack < len(faces) and 1 <= slot <= len(faces[rack]) for rack, slot in hand.choices),
            "choices",
        )

    def _check_event(self, event: ev.Event) -> None:
        self._check_players(getattr(event, name, None) for name in ("player", "target", "owner", "survivor"))
        _require(getattr(event, "rack", 0) in self._racks, "rack")
        match event:
            case ev.Laid():
                _require(1 <= event.size <= RACK_SIZE, "size")
            case ev.Drew():
                _require(event.card in self._began.header.rules.activity_cards, "activity card")
            case ev.Asked():
                _require(len(event.card) == 1, "card")
                self._check_cards(event.card)
            case ev.Interrupted():
                self._check_cards(event.cards)
            case ev.TurnedUp():
                self._check_cards(event.cards)
                _require(
                    len(event.slots) == len(event.cards) and all(1 <= s <= RACK_SIZE for s in event.slots),
                    "slots",
                )
            case ev.Scored():
                self._check_numbers([event.points])
            case ev.Ended():
                _require(bool(event.winners), "results")
                self._check_players(event.winners)

    def _check_players(self, players: Iterable[int | None]) -> None:
        _require(all(player is None or player in self._players for player in players), "player")

    def _check_cards(self, cards: str, also: str = "") -> None:
        _require(1 <= len(cards) <= RACK_SIZE and set(cards) <= set(self._cards + also), "cards")

    @staticmethod
    def _check_numbers(numbers: Iterable[int]) -> None:
        _require(all(abs(number) < _LARGEST_NUMBER for number in numbers), "number")


def _require(condition: bool, what: str) -> None:
    if not condition:
        raise Malformed(f"Impossible {what}.")
