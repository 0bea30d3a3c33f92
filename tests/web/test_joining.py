"""The way in, when things change between the scan and the seat."""

from probe_desktop.table.plan import Here
from tests.lan.peers import close
from tests.support import record_with
from tests.web.peers import page_of


def test_a_scan_into_the_same_tab_wins_over_a_wrong_code(open_table, new_phone, qtbot):
    host = open_table(code="moon")
    phone = new_phone().open(page_of(host))
    phone.fill("input", "Ann")
    phone.fill("label:nth-child(2) input", "sun")
    phone.press("Sit down")
    phone.sees("That is not this table’s code.")
    phone.open(f"{page_of(host)}#code=moon")
    phone.lacks("label:nth-child(2) input")
    qtbot.wait(1100)  # a wrong code costs a second
    phone.press("Sit down")
    phone.sees("Ann", ".seat")


def test_one_tap_sits_down_at_a_table_that_was_opened_anew_while_a_name_was_typed(open_table, new_phone):
    first = open_table()
    phone = new_phone().open(page_of(first))
    phone.fill("input", "Ann")
    close(first)
    phone.press("Sit down")
    phone.sees("out of reach")
    second = open_table(port=first.port)
    phone.sees("Ann", ".seat")
    assert [seat.name for seat in second.evening.plan.occupants.values()] == ["Ann"]


def test_a_closed_lobby_promises_no_game(open_table, new_phone):
    host = open_table()
    phone = new_phone().sit(page_of(host), "Ann")
    phone.sees("You lead this table.", ".dock")
    close(host)
    phone.sees("The host has closed the table.", ".banner")
    phone.lacks(".dock .primary, .dock .note")
    phone.lacks(".vacant")


def test_a_latecomer_is_told_to_stay_and_chats_as_a_spectator(open_table, new_phone):
    host = open_table(record_with("ZEBRA", "BANANA"))
    for name in ("Ann", "Ben"):
        host.evening.give_seat(len(host.evening.plan.occupants), Here(name))
    phone = new_phone().sit(page_of(host), "Cleo")
    phone.sees("You get a seat in the next game.", ".dock")
    phone.tap(".menu")
    phone.fill(".say input", "Hello")
    phone.press("Send")
    phone.sees("Cleo (watching) Hello", ".chat")
