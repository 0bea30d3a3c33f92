import csv
import io
import json

import pytest

from probe_desktop.cli.main import main
from probe_desktop.storage.race_record import read_race
from probe_desktop.storage.race_report import as_csv, hardest_first
from tests.support import EXAMPLES

LINES = (EXAMPLES / "race.probe").read_text().splitlines()


@pytest.fixture
def write(tmp_path):
    def write(*lines):
        (path := tmp_path / "race.probe").write_text("\n".join(lines), encoding="utf-8")
        return str(path)

    return write


def test_replay_prints_the_rack_as_the_room_sees_it(write, capsys):
    assert main(["replay", "--json", write(*LINES[:9])]) == 0
    assert json.loads(capsys.readouterr().out) == {"scores": [5, 0, 5], "rack": "??A?A?A", "winners": []}
    assert main(["replay", write(*LINES[:9])]) == 0
    assert "BANANA" not in capsys.readouterr().out


@pytest.mark.parametrize("command", ["replay", "report"])
@pytest.mark.parametrize(
    "line", [LINES[5], '{"do": "ask"}', '{"do": "join", "name": 7}', '{"do": "pick", "racer": 1}']
)
def test_an_illegal_line_is_refused_with_its_number(write, capsys, command, line):
    assert main([command, write(*LINES[:6], line, *LINES[6:])]) == 1
    assert "line 7" in capsys.readouterr().err


def test_a_half_written_last_line_is_left_out(write, capsys):
    assert main(["replay", write(*LINES[:9], LINES[9][:12])]) == 0
    assert "half-written" in capsys.readouterr().err


def test_the_report_has_a_row_for_each_racer_and_word(capsys):
    assert main(["report", str(EXAMPLES / "race.probe")]) == 0
    rows = [row[:5] for row in csv.reader(io.StringIO(capsys.readouterr().out))]
    assert (rows[0], len(rows)) == (["racer", "word", "spelled", "points", "wrong"], 9)
    assert ["Racer 3", "BANANA", "", "20", "CABANA BANNANA"] in rows
    assert ["Racer 2", "BANANA", "4", "105", ""] in rows


def test_a_report_sent_to_a_file_is_in_utf_8_whatever_the_code_page(write, monkeypatch):
    monkeypatch.setattr("sys.stdout", out := io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    assert main(["report", write(LINES[0], json.dumps({"do": "join", "name": "Łucja"}), LINES[4])]) == 0
    out.flush()
    assert "Łucja".encode() in out.buffer.getvalue()


def test_a_game_has_no_report(capsys):
    assert main(["report", str(EXAMPLES / "double-game.probe")]) == 1
    assert "not of a race" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t@A1", "'@A1"),
        ("-2", "'-2"),
        ("3/4", "'3/4"),
        ("a;+1", "a;'+1"),
        ('Zoë "Z", 2', 'Zoë "Z", 2'),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(write, tmp_path, name, cell):
    write(LINES[0], json.dumps({"do": "join", "name": name}), LINES[4])
    assert list(csv.reader(io.StringIO(as_csv(read_race(tmp_path / "race.probe")))))[1][0] == cell


def test_the_hardest_word_comes_first():
    columns = hardest_first(read_race(EXAMPLES / "race.probe"))
    assert [(column.word.cards, column.spelled) for column in columns] == [("JINX", 1), (".BANANA", 2)]


def test_a_stored_race_opens_whole():
    record = read_race(EXAMPLES / "race-v1.probe")
    assert record.to_bytes() == (EXAMPLES / "race-v1.probe").read_bytes()
    assert (record.race.winners, record.entrants[1].name, record.about(0).picture) == ([0], "Benjamin", "🦊")
