"""What tests of several packages share."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from probe_desktop.game.cards import HIDDEN, Alphabet
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Draw, End, Expose, Interrupt, Lay, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from probe_desktop.words.language import Language, load_language
from probe_desktop.words.speller import os

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"
PATIENCE_MS = 1000 * int(os.environ.get("PROBE_TEST_PATIENCE", "30"))  # only a failing test waits so long
ENGLISH = load_language()
WORDS = ["OX", "CAT", "JINX", "ZEBRA", "BANANA", "ANTIDOTE", "BOOKKEEPER", "QUIXOTICALLY", "ONOMATOPOEIA"]


@cache
def graded_words(language=ENGLISH):
    """Each offered word's cards and grade, in order. Read without `Vocabulary`, so as to check it."""
    entries = iter(language.words_file.read_text(encoding="utf-8").upper().split()[1:])
    runs = (map(int, line.split()) for line in language.grades_file.read_text(encoding="utf-8").splitlines())
    return {word: grade for grade, count in runs for word in islice(entries, count)}


def language_in(folder, letters, words, grades, newline="\n"):
    """A language whose .dic and .grades are in this folder, with these texts. All its words are good."""

    class Local(Language):
        words_file = folder / "test.dic"
        good_words_file = folder / "good-words.txt"

    language = Local(**vars(replace(ENGLISH, alphabet=Alphabet(letters))))
    language.words_file.write_text(words, encoding="utf-8", newline=newline)
    language.grades_file.write_text(grades, encoding="utf-8", newline=newline)
    language.good_words_file.write_text("#10\n" + words.partition("\n")[2], encoding="utf-8", newline=newline)
    return language


def game_with(*racks, **options):
    game = Game(len(racks) // options.get("racks_each", 1), Rules(**options), ENGLISH.alphabet)
    for index, cards in enumerate(racks):
        game.apply(Lay(index // game.rules.racks_each, cards))
    return game


def record_with(*racks, computers=(), table=None, **options):
    game = game_with(*racks, **options)
    names = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn"]
    players = tuple(Player(names[p], "medium" if p in computers else None) for p in game.public.players)
    return Record(Header(players=players, rules=game.rules, table=table or TableOptions()), game)


def past_the_normal_cards(record):
    """Two or three players have drawn all 18, so the first of them now draws one with an effect."""
    while "normal" in record.game.deck:
        record.game.apply(Draw(record.game.public.turn, "normal"))
        record.game.apply(Pass(record.game.public.turn))
    return record


def find(game, player, target, cards):
    """Ask for each card, and have the first match turned up."""
    for card in cards:
        game.apply(Ask(player, target, card))
        place = game.hand(target).choices[0]
        game.apply(Expose(target, place.slot, place.rack))


@st.composite
def tables(draw):
    """A number of players, and any rules for them."""
    players = draw(st.integers(2, 6))
    switches = {
        name: draw(st.booleans()) for name in Rules.__struct_fields__ if type(getattr(Rules(), name)) is bool
    }
    return players, Rules(
        racks_each=draw(st.integers(1, 2)) if players == 2 else 1,
        min_letters=draw(st.integers(2, 12)),
        max_blanks=draw(st.integers(0, 6)),
        blank_penalty=draw(st.sampled_from([0, 7, 50])),
        juniors=tuple(sorted(draw(st.sets(st.integers(0, players - 1), max_size=2)))),
        **switches,
    )


def random_move(game, random, endings=0.0):
    """Any legal move. It peeks, so that games get somewhere."""
    public, rules = game.public, game.rules
    if public.phase is Phase.LAY:
        player = random.choice([player for player in public.players if public.racks_to_lay(player)])
        word = random.choice([word for word in WORDS if len(word) >= rules.for_player(player).min_letters])
        blanks = random.randint(0, min(rules.max_blanks, 12 - len(word)))
        before = random.randint(0, blanks)
        return Lay(player, "." * before + word + "." * (blanks - before))
    if public.phase is Phase.EXPOSE:
        place = random.choice(game.hand(public.waiting_for).choices)
        return Expose(public.waiting_for, place.slot, place.rack)
    player = random.choice(public.players)
    if endings and random.random() < endings:
        return End(player)
    if public.interruptible(player) and random.random() < 0.06:
        target, rack = random.choice(public.interruptible(player))
        return Interrupt(player, target, random.choice([game.hand(target).racks[rack], "WRONG."]), rack)
    if public.phase is Phase.DRAW:
        return Draw(public.turn, random.choice(game.deck))
    if random.random() < 0.05:
        return Pass(public.turn)
    target = random.choice(public.askable(public.turn))
    return Ask(public.turn, target, random.choice("".join(game.hand(target).racks) + "EZ."))


def probe(*arguments, **options):
    """Run the real command."""
    command = [sys.executable, "-X", "utf8", "-m", "probe_desktop", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT, timeout=120, **options)


seeds = st.integers(0, 2**32).map(Random)


def with_other_secrets(game, owner, random):
    """The same moves, except that the owner's hidden letters are others that give the same answers."""
    asked = {event.card for event in game.history if isinstance(event, Asked) and event.target == owner}
    unasked = [letter for letter in "CDFGKLMU" if letter not in asked]
    faces = iter(game.public.racks[owner])
    twin = Game(len(game.public.players), game.rules, game.alphabet)
    for move in game.moves:
        if isinstance(move, Lay) and move.player == owner:
            spare = iter(random.sample(unasked * 2, len(unasked) * 2))
            cards = [
                next(spare, card) if shown == HIDDEN and card not in asked | {"."} else card
                for shown, card in zip(next(faces), move.cards, strict=True)
            ]
            move = Lay(owner, "".join(cards))
        twin.apply(move)
    return twin
