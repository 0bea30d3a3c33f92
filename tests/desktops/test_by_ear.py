"""The real program with the real Orca. Each key is pressed only in answer to what was heard."""

import time
from datetime import UTC, datetime

import pytest

from probe_desktop.game.engine import Game
from probe_desktop.game.rules import Rules
from probe_desktop.puzzle import daily
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from probe_desktop.storage.settings import SettingsFile, Speed
from probe_desktop.table.pace import Pace
from tests.desktops.orca import Orca
from tests.puzzles import absent_from
from tests.support import ENGLISH


@pytest.fixture
def orca(desktop, data_folder, tmp_path_factory):
    settings = SettingsFile(data_folder)
    settings.values.name, settings.values.volume = "Ann", 0
    settings.values.animations, settings.values.interrupt_seconds = Speed.FAST, 300
    settings.save()
    return Orca(desktop, tmp_path_factory.mktemp("orca"))


def test_a_whole_game_is_played_by_ear_and_nothing_is_said_twice(desktop, orca, tmp_path):
    def lift_the_curtain(name):
        orca.hear(f"Nobody else is looking.*?Pass the computer to {name}")
        time.sleep(2 * Pace().handover)  # a curtain waits for quiet
        desktop.press("Return")

    def ask(letter, prompt):
        orca.hear(prompt)
        time.sleep(Pace().typing)  # or it would count as the rest of a word
        desktop.press(letter)

    rules, path = Rules(activity_deck=False), tmp_path / "new.probe"
    header = Header(
        players=(Player("Ann"), Player("Ben")), rules=rules, table=TableOptions(owner_chooses=True)
    )
    path.write_bytes(Record(header, Game(2, rules, ENGLISH.alphabet)).to_bytes())
    desktop.play(path)
    for name, word in (("Ann", "zebra"), ("Ben", "quixotic")):
        lift_the_curtain(name)
        orca.hear(f"{name}: Hide your word")
        desktop.press(*word)
        orca.hear("This word is allowed")
        desktop.press("Return")

    ask("u", "Ann: Ask Ben for a letter")
    lift_the_curtain("Ben")
    orca.hear(r"Ben: Turn up a marked card")
    desktop.press("Return")
    orca.hear("Ben turned up “U” in slot 2.*?Ann gets 10 points.*?Ask Ben for a letter")
    for key in ("F6", "ctrl+s"):
        desktop.press(key)
        orca.hear(r"Ann has 10 points\. Ben has 0 points")
    desktop.press("F3")
    orca.hear("Everyone else, look away")
    desktop.press("1")
    orca.hear("Z, E, B, R, A")
    desktop.press("Escape")
    orca.hear("The table")
    desktop.press("F7")
    ask("w", r"Ben has 0 points\. hidden, U, hidden")
    orca.hear("asked Ben for “W”. No.*?It is Ben’s turn.*?Ben: Ask Ann for a letter")

    desktop.press("F2")
    orca.hear(r"Who buzzed\?")
    desktop.press("1")
    orca.hear("Guess the word.*?Ben: hidden, U, hidden")
    desktop.press(*"quixotic")
    orca.hear("Q, U, I, X, O, T, I, C")
    desktop.press("Return")
    orca.hear("Ann gets 165 points")
    for letter in "jkl":
        if orca.hear("Ben: Ask Ann for a letter|game is over")[0] == "game is over":
            break
        ask(letter, "")
    orca.hear("Ann wins!")

    once = [
        "asked Ben for “U”. Yes",
        "“U” in slot 2",
        "10 points for that",
        "asked Ben for “W”. No",
        "game is over",
    ]
    once += ["Ann: Hide your word", "Ben: Hide your word", "Turn up a marked", "asked Ann for “J”. No"]
    once += ["Hold down your name", "Z, E, B, R, A", "Q, U, I, X, O, T, I, C"]
    assert {line: orca.speech.count(line) for line in once} == dict.fromkeys(once, 1)
    assert orca.speech.count("Ann has 10 points. Ben has 0 points") == 2
    assert "layered pane" not in orca.speech


def test_choices_are_radio_buttons_and_the_computers_moves_are_spoken(desktop, orca):
    desktop.play()
    orca.hear("Alone")
    desktop.press("Return")
    orca.hear("Next: Pip")
    for key, name in (("Right", "Turbo"), ("Left", "Pip")):
        desktop.press(key)
        orca.hear(name)
    desktop.press("Return")
    orca.hear("Hide your word")
    desktop.press(*"zebar")
    orca.hear(r"Not in the dictionary\. Did you mean .*?zebra")
    desktop.press("BackSpace", "BackSpace", *"ra")
    orca.hear("This word is allowed")
    desktop.press("Return")
    letters = iter("qjxzwvkf")
    while "Pip asked" not in (heard := orca.hear("Pip asked|Ask Pip for|Turn up a marked")[0]):
        time.sleep(Pace().typing)  # or it would count as the rest of a word
        desktop.press(next(letters) if heard.startswith("Ask") else "Return")
    desktop.press("ctrl+p")
    orca.hear("Play on")
    desktop.press("Tab", "Tab", "Tab")
    orca.hear("Settings")
    desktop.press("Return")
    orca.hear("Done")
    desktop.press("Tab")
    assert orca.hear("radio button|check box")[0] == "radio button"


def test_todays_rack_is_played_by_ear(desktop, orca):
    now = datetime.now(UTC)
    desktop.environment["TZ"] = f"NOON{now.hour - 12:+}"  # far from midnight
    cards = daily.rack_of(now.date(), ENGLISH)
    first, miss = cards.strip(".")[0], absent_from(cards)[0]
    desktop.play()
    orca.hear("Alone")
    desktop.press("Tab", "Tab")
    orca.hear("Today’s rack")
    desktop.press("Return")
    orca.hear("hidden, hidden.*?Ask for a letter or a blank")
    desktop.press(miss.lower())
    orca.hear(f"No {miss}.*?Misses left: 5")
    desktop.press(first.lower())
    orca.hear(rf"Slot \d+ holds “{first}”.*?points")
    desktop.press("F6")
    orca.hear(r"Points: \d+\. Misses left: 5")
    desktop.press("F7")
    rack = rf"\b{first}\b[^.]*\. Said no to {miss}\."
    orca.hear(rack)
    desktop.press("F5")
    orca.hear("Take the clue for 50 points")
    desktop.press("Return")
    orca.hear(r"Clue: \w+")
    desktop.press("F2")
    orca.hear("Guess the word.*?backing out is free")
    desktop.press("Escape")
    orca.hear(f"Today’s rack.*?{rack}")
    desktop.press("F2")
    orca.hear("Guess the word.*?backing out is free")
    desktop.press(*("period" if card == "." else card.lower() for card in cards), "Return")
    orca.hear("You got it.*?Took the clue.*?Computer: .*?Days in a row: 1.*?There is a new rack tomorrow")
    assert "The rack has 0 points" not in orca.speech
