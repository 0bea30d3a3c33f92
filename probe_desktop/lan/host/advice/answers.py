"""The answers to a guest's questions. All but the first take time, and belong on a worker."""

import logging
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from probe_desktop.computer.coach import hint, plain_sifter, rate_word
from probe_desktop.computer.junior_help import default_rack, glow, pictures_to_lay
from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import BLANK, RACK_SIZE, SLOT_VALUES, value_of
from probe_desktop.game.events import Event
from probe_desktop.game.laying import rack_problem, room_for_blanks
from probe_desktop.game.moves import Interrupt
from probe_desktop.game.view import PublicView, SeatView
from probe_desktop.lan.protocol.advice import (
    Activity,
    Check,
    Checked,
    Doubted,
    Equipment,
    Explained,
    Glowing,
    Hinted,
    Pictures,
    Problem,
    Suggested,
)
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header
from probe_desktop.story.hints import advice_of
from probe_desktop.table.doubts import doubt_about
from probe_desktop.words.language import load_language
from probe_desktop.words.referee import Referee

_log = logging.getLogger(__name__)


def equipment_for(header: Header, player: int | None) -> Equipment:
    deck = header.rules.activity_cards
    cards = {name: Activity(card.effect.name.lower(), card.amount) for name, card in deck.items()}
    rules = header.rules if player is None else header.rules.for_player(player)
    junior = player is not None and rules.is_junior(player)
    return Equipment(load_language(header.language).alphabet.letters, SLOT_VALUES, cards, rules, junior)


def check(query: Check, referee: Referee, proposer: Referee, header: Header, salt: str) -> Checked:
    """The `proposer` of spellings knows only the words that guests may see. `salt` steadies the blanks."""
    cards, rules, table = query.cards, referee.rules, header.table
    word = cards.strip(BLANK)
    verdict, broken_rule = referee.judge(word), rack_problem(cards, rules, referee.language.alphabet)
    problem = broken_rule or verdict.problem
    checked = Checked(
        cards=cards,
        problem=_translatable(problem) if problem else None,
        unfinished=len(word) < rules.min_letters,
        may_insist=table.insist and verdict.unknown and not broken_rule,
        spare_blanks=max(0, room_for_blanks(word, rules) - cards.count(BLANK)),
        worth=value_of(range(1, min(len(cards), RACK_SIZE) + 1)),
    )
    if query.pad and not problem and cards == word:
        rack = default_rack(word, referee, Random(salt + word))
        checked = replace(
            checked, padded=rack if rack != word else None, worth=value_of(range(1, len(rack) + 1))
        )
    if query.thorough and not verdict.ok and not checked.unfinished:
        return replace(checked, spellings=tuple(map(referee.language.to_cards, proposer.spellings(word))))
    if not query.thorough or problem:
        return checked
    checked = replace(checked, meaning=_meaning_of(word, header), picture=header.picture(word))
    if table.hints:
        rating = rate_word(cards, rules, referee)
        return replace(checked, stars=rating.stars, harder=rating.better)
    return checked


def suggest(referee: Referee) -> Suggested:
    """Not from the table's own random numbers, which a guest must not be able to stir or read."""
    return Suggested(referee.suggest(Random()))


def pictures(referee: Referee) -> Pictures:
    return Pictures(pictures_to_lay(referee, Random()))


def prepare_to_glow(header: Header) -> None:
    """Loads the words now, so that the first keys light at once."""
    plain_sifter(header.rules, header.referee())


def glowing(view: SeatView, header: Header) -> Glowing | None:
    lit = glow(view, header.referee())
    return Glowing(view.public.number, *lit) if lit else None


def explain(public: PublicView, header: Header) -> Explained:
    laid = {word.cards: word.cards.strip(BLANK) for words in public.words for word in words}
    return Explained(
        {cards: _meaning_of(word, header) for cards, word in laid.items()},
        {cards: header.picture(word) for cards, word in laid.items()},
    )


def coach(view: SeatView, open_racks: list[tuple[int, int]], header: Header) -> Hinted | None:
    best = hint(view, open_racks, header.referee(), header.habits)
    if best is None:
        return None
    advice = advice_of(best, header.names, junior=header.rules.is_junior(view.hand.player))
    return Hinted(view.public.number, best.move, best.chance if best.words else None, advice)


def doubt(move: Interrupt, header: Header, public: PublicView, history: Sequence[Event]) -> Doubted:
    problem = doubt_about(move, header, public, history)
    return Doubted(
        public.number, move.target, move.rack, move.cards, _translatable(problem) if problem else None
    )


def _meaning_of(word: str, header: Header) -> str:
    """A damaged file is the host's trouble, and must not keep a guest from laying a word."""
    try:
        return header.explain(word)
    except ProbeError as error:
        _log.warning("%s", error)
        return ""


def _translatable(phrase: Phrase) -> Problem:
    return Problem(phrase.template, {name: str(value) for name, value in phrase.values.items()}, phrase)
