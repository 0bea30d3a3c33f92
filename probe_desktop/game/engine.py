"""A game of Probe: moves go in, events come out, and secrets leave only through `hand`."""

from probe_desktop.errors import ProbeError
from probe_desktop.game import events as ev
from probe_desktop.game.activity import DECKS, FIRST_DECK, Effect, every_copy
from probe_desktop.game.cards import BLANK, Alphabet, Place, value_of
from probe_desktop.game.events import Event, Source
from probe_desktop.game.laying import names_rack
from probe_desktop.game.legality import check_move
from probe_desktop.game.moves import Ask, Draw, End, Expose, Interrupt, Lay, Move, Pass
from probe_desktop.game.prices import card_price, interrupt_prize
from probe_desktop.game.rack import Rack
from probe_desktop.game.rules import (
    LAST_ROUNDS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    SURVIVOR_BONUS,
    Rules,
)
from probe_desktop.game.view import Demand, Hand, Phase, PublicView, SeatView, Word
from probe_desktop.phrases import Phrase


class Game:
    """`public`, `history` and `moves` are always up to date, and are for reading only."""

    def __init__(self, players: int, rules: Rules, alphabet: Alphabet) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise ProbeError(
                Phrase(
                    "A game takes {fewest} to {most} players, not {count}.",
                    fewest=MIN_PLAYERS,
                    most=MAX_PLAYERS,
                    count=players,
                )
            )
        if rules.racks_each > 1 and players > MIN_PLAYERS:
            raise ProbeError(Phrase("The double game is for two players only."))
        if strangers := [junior for junior in rules.juniors if junior not in range(players)]:
            raise ProbeError(Phrase("There is no player {player} to be a junior.", player=strangers[0]))
        if (rules.deck or FIRST_DECK) not in DECKS:
            raise ProbeError(
                Phrase("The deck “{name}” needs a newer release of Probe Desktop.", name=rules.deck)
            )
        self.rules = rules
        self.alphabet = alphabet
        self.moves: list[Move] = []
        self.history: list[Event] = []
        self._racks: list[list[Rack]] = [[] for _ in range(players)]
        self._scores = [0] * players
        self._misses: list[set[str]] = [set() for _ in range(players)]
        self._deck = every_copy(rules.activity_cards)
        self._phase = Phase.LAY
        self._turn = 0
        self._turn_number = 0
        self._card: str | None = None
        self._multiplier = 1
        self._extra_turn = False
        self._demand: Demand | None = None
        self._survivor: int | None = None
        self._last_turns: list[int] = []
        self._winners: tuple[int, ...] = ()
        self.public = self._public_view()

    @property
    def deck(self) -> tuple[str, ...]:
        """The activity cards not yet drawn, in no meaningful order: a draw may name any of them."""
        return tuple(self._deck)

    def hand(self, player: int) -> Hand:
        must_choose = self._demand is not None and self._demand.owner == player
        racks = tuple(rack.word.cards for rack in self._racks[player])
        return Hand(player, racks, self._choices() if must_choose else ())

    def view(self, player: int) -> SeatView:
        return SeatView(self.public, self.hand(player), tuple(self.history))

    def apply(self, move: Move) -> list[Event]:
        """Make the move and return what happened, or raise `IllegalMove` and change nothing."""
        check_move(move, self.public, self.alphabet, self._deck, self._choices())
        seen = len(self.history)
        match move:
            case Lay():
                self._lay(move)
            case Draw():
                self._draw(move)
            case Ask():
                self._ask(move)
            case Expose():
                self._expose(move)
            case Interrupt():
                self._interrupt(move)
            case Pass():
                self.history.append(ev.Passed(move.player))
                self._end_turn()
            case End():
                self.history.append(ev.EndedEarly(move.player))
                self._end_game()
        self.moves.append(move)
        self.public = self._public_view()
        return self.history[seen:]

    # The moves

    def _lay(self, move: Lay) -> None:
        racks = self._racks[move.player]
        self.history.append(ev.Laid(move.player, len(racks), len(move.cards)))
        racks.append(Rack(Word(move.cards, move.insisted)))
        if all(len(laid) == self.rules.racks_each for laid in self._racks):
            self._begin_turn(0)

    def _draw(self, move: Draw) -> None:
        self._deck.remove(move.card)
        self._deck = self._deck or every_copy(self.rules.activity_cards)
        self._card = move.card
        self._phase = Phase.ASK
        self.history.append(ev.Drew(move.player, move.card, len(self._deck)))
        card = self.rules.activity_cards[move.card]
        match card.effect:
            case Effect.EXTRA_TURN:
                self._extra_turn = True
            case Effect.MULTIPLY:
                self._multiplier = card.amount
            case Effect.ADD:
                self._score(move.player, card.amount, Source.ACTIVITY)
            case Effect.NEIGHBOUR_EXPOSES:
                neighbour = self._seat_after(move.player, card.amount)
                if not self._try_demand(Demand(neighbour, None, move.player)):
                    self.history.append(ev.NothingTurnedUp(neighbour, blank_only=False))
            case Effect.OWN_BLANK:
                if not self._try_demand(Demand(move.player, BLANK, None)):
                    self.history.append(ev.NothingTurnedUp(move.player, blank_only=True))

    def _ask(self, move: Ask) -> None:
        yes = self._try_demand(Demand(move.target, move.card, move.player, self._multiplier))
        self._multiplier = 1
        self.history.append(ev.Asked(move.player, move.target, move.card, yes))
        if not yes:
            self._misses[move.target].add(move.card)
            if move.card == BLANK:
                self._score(
                    move.player, -self.rules.for_player(move.player).blank_penalty, Source.BLANK_PENALTY
                )
            self._end_turn()

    def _expose(self, move: Expose) -> None:
        assert self._demand is not None
        scorer, face = self._demand.scorer, self._racks[move.player][move.rack].face
        price = card_price(face, move.slot, self._demand.multiplier)
        self._demand = None
        self._phase = Phase.ASK
        self._turn_up(move.player, move.rack, (move.slot,))
        if scorer is not None:
            for source, points in price.items():
                self._score(scorer, points, source)
        self._notice_the_end()

    def _interrupt(self, move: Interrupt) -> None:
        rack = self._racks[move.target][move.rack]
        right = names_rack(move.cards, rack.word.cards, self.rules.for_player(move.player))
        self.history.append(ev.Interrupted(move.player, move.target, move.rack, move.cards, right))
        if not right:
            self._score(move.player, -self.rules.interrupt_penalty(move.player), Source.WRONG_INTERRUPT)
            return
        prize = interrupt_prize(rack.face)
        self._turn_up(move.target, move.rack, tuple(rack.hidden))
        self._score(move.player, prize, Source.INTERRUPT)
        self._notice_the_end()

    # Cards and points

    def _matches(self, demand: Demand) -> tuple[Place, ...]:
        racks = enumerate(self._racks[demand.owner])
        return tuple(Place(index, slot) for index, rack in racks for slot in rack.matches(demand.card))

    def _choices(self) -> tuple[Place, ...]:
        return self._matches(self._demand) if self._demand else ()

    def _try_demand(self, demand: Demand) -> bool:
        """Wait for the owner to turn up a card, if they hide one that will do."""
        if not self._matches(demand):
            return False
        self._demand = demand
        self._phase = Phase.EXPOSE
        return True

    def _turn_up(self, owner: int, rack: int, slots: tuple[int, ...]) -> None:
        self.history.append(ev.TurnedUp(owner, rack, slots, self._racks[owner][rack].turn_up(slots)))

    def _score(self, player: int, points: int, source: Source) -> None:
        if points:
            self._scores[player] += points
            self.history.append(ev.Scored(player, points, source))

    # Turns and the end

    def _seat_after(self, player: int, steps: int = 1) -> int:
        return (player + steps) % len(self._racks)

    def _begin_turn(self, player: int, *, extra: bool = False) -> None:
        self._turn = player
        self._turn_number += 1
        self._card = None
        self._multiplier = 1
        self._extra_turn = False
        self._phase = Phase.DRAW if self.rules.activity_deck else Phase.ASK
        self.history.append(ev.TurnBegan(player, extra))

    def _end_turn(self) -> None:
        if self._extra_turn and self._turn != self._survivor:
            self._begin_turn(self._turn, extra=True)
        elif self._survivor is None:
            self._begin_turn(self._seat_after(self._turn))
        elif self._last_turns:
            self._begin_turn(self._last_turns.pop(0))
        else:
            for rack in self._racks[self._survivor]:
                if rack.hidden:
                    self._score(self._survivor, value_of(rack.hidden) + SURVIVOR_BONUS, Source.SURVIVAL)
            self._end_game()

    def _notice_the_end(self) -> None:
        hiding = [player for player, racks in enumerate(self._racks) if any(r.hidden for r in racks)]
        if not hiding:
            self._end_game()
        elif len(hiding) == 1 and self._survivor is None:
            self._begin_last_rounds(hiding[0])

    def _begin_last_rounds(self, survivor: int) -> None:
        self._survivor = survivor
        one_round = [self._seat_after(self._turn, steps) for steps in range(1, len(self._racks) + 1)]
        self._last_turns = [player for player in one_round * LAST_ROUNDS if player != survivor]
        self.history.append(ev.LastRoundsBegan(survivor))
        if self._turn == survivor:
            self._end_turn()

    def _end_game(self) -> None:
        self._phase = Phase.OVER
        best = max(self._scores)
        self._winners = tuple(player for player, score in enumerate(self._scores) if score == best)
        self.history.append(ev.Ended(self._winners))

    def _public_view(self) -> PublicView:
        over = self._phase is Phase.OVER
        waiting_for = self._demand.owner if self._demand else self._turn
        return PublicView(
            number=len(self.moves),
            rules=self.rules,
            phase=self._phase,
            racks=tuple(tuple(rack.face for rack in racks) for racks in self._racks),
            scores=tuple(self._scores),
            misses=tuple("".join(sorted(cards)) if self.rules.show_misses else "" for cards in self._misses),
            turn=self._turn,
            turn_number=self._turn_number,
            waiting_for=None if over or self._phase is Phase.LAY else waiting_for,
            card=self._card,
            cards_left=len(self._deck),
            multiplier=self._multiplier,
            extra_turn=self._extra_turn,
            demand=self._demand,
            survivor=self._survivor,
            last_turns=tuple(self._last_turns),
            winners=self._winners,
            words=tuple(tuple(rack.word for rack in racks) for racks in self._racks) if over else (),
        )
