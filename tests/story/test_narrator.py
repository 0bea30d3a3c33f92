"""What is told of each thing that happens."""

import ast
import re

import pytest
from hypothesis import given, settings

from probe_desktop.catalogue import in_language
from probe_desktop.game import events as ev
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, Draw, Expose, Interrupt
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header, Player
from probe_desktop.story.game import Storyteller
from probe_desktop.story.narrator import Narrator
from probe_desktop.table.seat import BackOut, Buzz
from tests.catalogues import script
from tests.support import ENGLISH, game_with, random_move, seeds, tables
from tests.table.sitting import Sitter, resumed


def header_of(game):
    names = ["Mum", "Dad", "Cleo", "Dev", "Eve", "Finn"][: len(game.public.players)]
    return Header(players=tuple(map(Player, names)), rules=game.rules)


def lines_after(game, *moves):
    narrator = Narrator(header_of(game), game.history)
    before = len(narrator.lines)
    for move in moves:
        for event in game.apply(move):
            narrator.hear(event)
    return [str(line.text) for line in narrator.lines[before:]]


@settings(max_examples=60)
@given(tables(), seeds)
def test_every_change_of_score_and_of_card_has_its_sentence_in_every_language(table, random):
    game = Game(*table, ENGLISH.alphabet)
    header = header_of(game)
    narrator, language = Narrator(header), random.choice(["en", "fr", "es", "de"])
    while game.public.phase is not Phase.OVER:
        before = game.public
        said = [
            in_language(language, s)
            for event in game.apply(random_move(game, random, 0.002))
            for s in narrator.hear(event)
        ]
        assert not any("{" in sentence for sentence in said)
        for player, name in enumerate(header.names):
            scorings = [
                e.points
                for e in game.history[len(game.history) - len(said) - 1 :]
                if isinstance(e, ev.Scored) and e.player == player
            ]
            if gain := game.public.scores[player] - before.scores[player]:
                named = [
                    int(n)
                    for s in said
                    if name in s
                    for n in re.findall(r"(\d+) (?:more )?(?:point|punto|Punkt)", s)
                ]
                assert sum(named) == abs(gain) or sorted(named) == sorted(
                    map(abs, scorings[-len(named) :])
                ), said
            for old, new in zip(before.racks[player], game.public.racks[player], strict=False):
                turned = [slot for slot, (was, now) in enumerate(zip(old, new, strict=True), 1) if was != now]
                figure = turned[0] if len(turned) == 1 else len(turned)
                assert not turned or any(name in s and re.search(rf"\b{figure}\b", s) for s in said), said
        written = [
            sum(line.points for line in narrator.lines if line.player == p) for p in game.public.players
        ]
        assert written == list(game.public.scores)


def test_a_question_gets_its_points_once_the_card_is_up():
    game = game_with("ZEBRA", "BANANA", activity_deck=False)
    assert lines_after(game, Ask(0, 1, "N"), Expose(1, 3), Ask(0, 1, ".")) == [
        "Mum asked Dad for “N”. Yes! +15",
        "Mum asked Dad for a blank. No.",
        "Asking for a blank in vain costs Mum 50 points.",
    ]


def test_a_card_that_an_activity_card_takes_is_told_with_its_points():
    assert lines_after(game_with("ZEBRA", "BANANA"), Draw(0, "left_exposes"), Expose(1, 2)) == [
        "Mum drew “Card from the left”.",
        "Dad turned up “A” in slot 2.",
        "Mum gets 10 points for that card.",
    ]


def test_a_right_guess_between_two_players_is_still_news_when_the_last_turns_begin():
    game = game_with("ZEBRA", "BANANA", activity_deck=False)
    game.apply(Interrupt(0, 1, "BANANA"))
    assert str(Narrator(header_of(game), game.history).news) == (
        "Mum buzzed, and guessed that Dad hides BANANA. Right! · Mum gets 160 points for that guess. · "
        "Only Mum still hides cards. Everyone else gets 2 last turns."
    )


def test_a_table_without_notes_remembers_only_the_latest_move():
    game = game_with("ZEBRA", "BANANA", activity_deck=False, show_misses=False)
    for move in (Ask(0, 1, "Q"), Ask(1, 0, "X")):
        game.apply(move)
    narrator = Narrator(header_of(game), game.history)
    assert [str(line.text) for line in narrator.lines[narrator.remembered_from :]] == [
        "Dad asked Mum for “X”. No."
    ]


@pytest.mark.parametrize(
    ("backs_out", "told"),
    [(True, "Ben buzzed, and then backed out."), (False, "Ben buzzed, but ran out of time.")],
)
def test_a_buzz_without_a_guess_is_told_also_to_whoever_comes_later(backs_out, told):
    evening = resumed("ZEBRA", "BANANA")
    ben = Sitter(evening.table, 1)
    ben.send(Buzz(1))
    ben.send(BackOut()) if backs_out else evening.runtime.run_for(31)
    assert str(Storyteller(evening.table.header).tell(ben.update).said[0]).startswith(told)
    Sitter(evening.table, 0).play(Ask(0, 1, "Q"))
    lines = Storyteller(evening.table.header).tell(Sitter(evening.table).update).lines
    assert [str(line.text).startswith(told) for line in lines] == [False, False, True, False]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["0 wins", "1 win", "2 wins"]),
        ("fr", ["0 victoire", "1 victoire", "2 victoires"]),
        ("de", ["0 Siege", "1 Sieg", "2 Siege"]),
    ],
)
def test_each_language_has_its_own_plurals(language, texts):
    assert [
        in_language(language, Phrase("{count} {count:win|wins}", count=count)) for count in range(3)
    ] == texts


def test_the_page_has_none_of_the_storys_sentences():
    story = {
        argument.value
        for _, _, argument in script.marked_arguments(script.PACKAGE / "story")
        if isinstance(argument, ast.Constant)
    }
    page = {sentence for _, sentence in script.page_sentences(script.PAGE)}
    assert len(story) > 150
    assert story & page <= {
        "Junior",
        "Junior, with help",
        "Pick a secret word",
        "You",
        "Computer",
        "Rules",
        "Sit down",
        "{seconds} s",
    }  # labels, which tell of nothing
