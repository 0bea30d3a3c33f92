import json
from datetime import date

import pytest

from probe_desktop.puzzle.daily import rack_of
from probe_desktop.words.language import load_language
from probe_desktop.words.meanings import clue_of
from tests.support import probe


@pytest.mark.parametrize(
    ("day", "code", "number"),
    [("2027-01-04", "en_US", 11), ("2026-12-24", "es_ES", 0), ("2100-12-31", "de_DE", 27035)],
)
def test_json_is_face_down_unless_revealed(day, code, number, data_folder):
    cards = rack_of(date.fromisoformat(day), load_language(code))
    clue = clue_of(cards.strip("."), load_language(code))
    assert clue
    for flags, shown in (((), "?" * len(cards)), (("--reveal",), cards)):
        result = probe("daily", "--date", day, "--language", code, "--json", *flags)
        assert json.loads(result.stdout) == {
            "date": day,
            "language": code,
            "number": number,
            "cards": shown,
            "clue": clue,
        }
    assert not data_folder.exists()


def test_the_default_is_today_in_english():
    before, printed = date.today(), json.loads(probe("daily", "--json").stdout)
    assert printed["language"] == "en_US"
    assert before <= date.fromisoformat(printed["date"]) <= date.today()


@pytest.mark.parametrize(("day", "start"), [("2026-12-25", "Rack 1, "), ("2026-12-24", "")])
def test_the_plain_line(day, start):
    hidden = "?" * len(rack_of(date.fromisoformat(day), load_language()))
    assert probe("daily", "--date", day).stdout == f"{start}{day}, English: {hidden}\n"


def test_the_clue_is_printed_on_request_and_the_cards_stay_down():
    printed = probe("daily", "--date", "2027-01-04", "--clue").stdout.splitlines()
    assert printed == ["Rack 11, 2027-01-04, English: ??????????", clue_of("SUNLIGHT", load_language())]


@pytest.mark.parametrize(
    ("option", "value", "status", "reason"),
    [
        ("--date", "2027-02-30", 2, "is not a date such as"),
        ("--date", "04/01/2027", 2, "is not a date such as"),
        ("--language", "xx", 1, "There is no language"),
    ],
)
def test_bad_input_is_refused_with_the_reason(option, value, status, reason):
    result = probe("daily", option, value)
    assert (result.returncode, result.stdout) == (status, "")
    assert reason in result.stderr
