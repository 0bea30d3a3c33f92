"""Everyone at a table has an animal of their own."""

from dataclasses import replace

from msgspec.structs import replace as changed

from probe_desktop.computer.ladder import LADDER
from probe_desktop.pictures import COMPUTERS_FACES, FACES
from probe_desktop.storage.careers import as_known_today
from probe_desktop.storage.header import Player
from probe_desktop.storage.history import History
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from probe_desktop.storage.settings import Settings
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import AddComputer, SetFace
from probe_desktop.table.plan import Here, Plan
from probe_desktop.table.room import room_of
from tests.histories import finished, keep
from tests.table.sitting import evening_of

MUM, DAD = Visitor("mum", "Mum", sleeps=True, face="🦊"), Visitor("dad", "Dad", sleeps=True, face="🦉")


def table_of(*visitors, saves=None):
    evening = evening_of(Plan(), saves=saves)
    for visitor in visitors:
        evening.arrive(visitor)
    return evening


def faces(evening):
    return [seat.face for seat in room_of(evening).seats if seat.face]


def test_each_has_one_at_once_and_the_first_to_wish_for_one_gets_it():
    evening = table_of(MUM, replace(DAD, face="🦊"), Visitor("kid", "Kid"), Visitor("odd", "Odd", face="x"))
    evening.seat(Here("Ann", face="🦊"))
    assert faces(evening)[0] == "🦊"
    assert len(set(faces(evening)) & set(FACES)) == 5


def test_only_ones_own_changes_and_only_to_a_free_animal_before_the_game():
    evening = table_of(MUM, DAD)
    for refused in (SetFace("🦊"), SetFace("x"), SetFace(COMPUTERS_FACES[0]), SetFace("🐼", 0)):
        evening.obey(refused, DAD)
        assert faces(evening) == ["🦊", "🦉"]
    evening.obey(SetFace("🐼"), DAD)
    evening.start()
    evening.obey(SetFace("🦉"), DAD)
    assert faces(evening) == ["🦊", "🐼"]


def test_a_face_outlasts_a_phones_sleep_and_is_recorded(data_folder):
    evening = table_of(MUM, DAD, saves=Saves(data_folder))
    evening.obey(SetFace("🐼"), DAD)
    evening.start()
    evening.depart(DAD.token_hash)
    evening.arrive(DAD)
    header = read_record(evening.rounds.record_path).header
    assert {player.name: player.face for player in header.players} == {"Mum": "🦊", "Dad": "🐼"}
    assert faces(evening) == ["🦊", "🐼"]
    evening.close()


def test_the_history_shows_a_persons_latest_face_even_in_games_from_before_faces(data_folder):
    record = finished("rung3")
    records = [
        record.with_header(
            changed(record.header, players=(Player("Ann", face=face), record.header.players[1]))
        )
        for face in ("", "🦊", "🐼")
    ]
    games = as_known_today(History(keep(data_folder, records)).listing().games, Settings())
    assert [{result.face for result in game.results} for game in games] == [{"🐼", LADDER["rung3"].face}] * 3


def test_characters_fill_seats_and_none_sits_twice():
    evening = table_of(MUM)
    for _ in range(5):
        evening.obey(AddComputer("rung10"), MUM)
    seats = room_of(evening).seats[1:]
    assert [seat.level for seat in seats] == ["rung10", "rung9", "rung8", "rung7", "rung6"]
    assert all((seat.name, seat.face) == (LADDER[seat.level].name, LADDER[seat.level].face) for seat in seats)
