"""The voice, through the engine that Qt has for tests."""

import pytest
from PySide6.QtTextToSpeech import QTextToSpeech

from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.ui.kit import voice
from probe_desktop.ui.kit.translation import use_language
from tests.support import record_with
from tests.ui.staging import Show


@pytest.fixture
def spoken(monkeypatch):
    """No real voice is ever started."""
    sentences, enqueue = [], QTextToSpeech.enqueue
    monkeypatch.setattr(voice, "SILENT_ENGINES", set(QTextToSpeech.availableEngines()) - {"mock"})
    monkeypatch.setattr(
        QTextToSpeech, "enqueue", lambda engine, text: (sentences.append(text), enqueue(engine, text))
    )
    return sentences


def duel():
    return record_with("ZEBRA", "BANANA", activity_deck=False)


@pytest.mark.usefixtures("english_afterwards")
def test_questions_answers_and_turns_are_said_in_the_tables_language(app, spoken):
    use_language("de")
    show = Show(app, duel())
    show.play(Ask(0, 1, "Z"))
    assert spoken == []
    app.settings.voice = True
    show.play(Ask(1, 0, "B"))
    show.play(Ask(1, 0, "Q"))
    assert spoken == ["“Ann, any B?”", "Yes!", "“Ann, any Q?”", "No.", "It is Ann’s turn."]


def test_a_guess_is_said_as_a_word(app, spoken):
    app.settings.voice = True
    Show(app, duel()).play(Interrupt(0, 1, "BANDIT"))
    assert spoken == ["“Ben, is it bandit?”", "Wrong!"]


def test_what_is_said_at_a_players_own_screen_does_not_depend_on_a_hidden_card(app, spoken):
    def said(*racks):
        spoken.clear()
        app.open(record_with(*racks, activity_deck=False))
        for letter in "qbq":
            app.type(letter)
            app.wait_for_turn()
        return list(spoken)

    app.settings.voice = True
    assert said("BASKET", "MONDAY") == said("BRIGHT", "CIRCUS")
    assert "Yes!" in spoken


def test_the_switch_greets_and_is_kept(launch, spoken):
    app = launch()
    for button in ("Settings", "Read the game aloud"):
        app.click(button)
    assert spoken == ["Hello! Let’s play."] and launch().settings.voice


def test_the_switch_says_when_there_is_no_voice_for_the_language(app, spoken):
    app.settings.game_language = "es_ES"
    for button in ("Settings", "Read the game aloud"):
        app.click(button)
    assert not app.button("This computer has no voice for that language").isChecked()
    assert not (spoken or app.settings.voice)
