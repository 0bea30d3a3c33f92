"""The way in, when things change between the scan and the seat."""

from tests.lan.peers import close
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
    assert [seat.name for seat in second.lobby.plan.occupants.values()] == ["Ann"]
