"""Phones lock, reload, lose their network and open second tabs."""

from probe_desktop.game.rules import Rules
from probe_desktop.table.commands import GiveSeat
from probe_desktop.table.plan import Guest
from tests.lan.peers import close
from tests.support import record_with
from tests.web.peers import page_of


def test_a_phone_is_dropped_and_reloaded_in_every_phase(open_table, new_phone, qtbot):
    host = open_table(rules=Rules(activity_deck=False))
    evening = host.evening
    phones = {name: new_phone().sit(page_of(host), name) for name in ("Ann", "Ben")}
    seats = evening.plan.seats

    def disturb(phone, screen):
        """It must come back to the same screen each time, with whatever was typed."""
        phone.wait_for(f'[data-screen="{screen}"]')
        before = phone.look(), phone.cards(".body")
        phone.go_offline()
        phone.sees("out of reach")
        phone.go_offline(False)
        phone.lacks(".banner p")
        phone.lock()
        qtbot.waitUntil(lambda: len(evening.who.absent) == 1, timeout=20_000)
        phone.wake()
        qtbot.waitUntil(lambda: not evening.who.absent, timeout=20_000)
        phone.reload()
        phone.wait_for(f'[data-screen="{screen}"]')
        qtbot.waitUntil(lambda: (phone.look(), phone.cards(".body")) == before, timeout=20_000)
        assert evening.plan.seats == seats

    disturb(phones["Ann"], "lobby")
    evening.start()
    first, second = (phones[player.name] for player in evening.table.header.players)
    first.spell("ZEB")
    disturb(first, "laying")
    first.lay("RA")
    second.lay("BANANA")
    first.spell("N")
    disturb(first, "table")
    first.tap(".primary")
    disturb(second, "choosing")
    second.tap(".offer:last-child")
    second.press("Buzz")
    second.wait_for(".cursor")
    second.spell("ZE")
    disturb(second, "guessing")
    second.spell("BRA")
    second.press("That’s the word!")
    first.press("Buzz")
    first.wait_for(".cursor")
    first.spell("BANAA")
    first.press("That’s the word!")
    disturb(first, "results")
    assert evening.table.record.game.public.scores == (160, 155)
    assert "ZEBRA" not in first.run("() => JSON.stringify(localStorage)")


def test_a_locked_phone_holds_nobody_up_until_it_must_act(open_table, new_phone):
    host = open_table(record_with("ZEBRA", "BANANA", activity_deck=False))
    ann, ben = (new_phone().sit(page_of(host), name) for name in ("Ann", "Ben"))
    ben.lock()
    ann.spell("Q")
    ann.tap(".primary")
    ann.sees("Nobody is in the seat of Ben, so the game waits.", "h1")
    ben.wake()
    ben.sees("Ask Ann for a letter.", "h1")
    ann.sees("It is Ben’s turn.", "h1")
    ben.open("about:blank")
    ann.sees("Nobody is in the seat of Ben, so the game waits.", "h1")
    ben.do(lambda page: page.go_back())
    ben.sees("Ask Ann for a letter.", "h1")


def test_two_tabs_do_not_fight(open_table, new_phone, qtbot):
    host = open_table()
    first = new_phone().sit(page_of(host), "Ann")
    second = first.another_tab().open(page_of(host))
    first.sees("Your seat is open in another tab.")
    qtbot.wait(1000)  # more than two of its retries
    assert (first.look()["screen"], second.look()["screen"]) == ("replaced", "lobby")
    first.press("Play here")
    second.sees("Your seat is open in another tab.")
    assert [seat.name for seat in host.evening.plan.occupants.values()] == ["Ann"]


def test_a_browser_that_lost_its_token_gets_its_seat_from_the_host(open_table, new_phone):
    host = open_table(record_with("ZEBRA", "BANANA", activity_deck=False))
    ann = new_phone().sit(page_of(host), "Ann")
    ann.run("() => localStorage.clear()")
    ann.open("about:blank").sit(page_of(host), "Ann")
    ann.press("Yes, I am Ann")
    ann.sees("must confirm that the seat is yours")
    [newcomer] = host.evening.who.spectators
    host.evening.obey(GiveSeat(0, newcomer.name))
    ann.wait_for(".own")
    assert isinstance(host.evening.plan.seats[0], Guest)


def test_a_phone_misses_no_chat_while_it_is_locked_and_loses_none_on_a_reload(open_table, new_phone, qtbot):
    host = open_table()
    host.say("Ben", "Before Ann came")
    phone = new_phone().sit(page_of(host), "Ann")
    host.say("Ben", "One")
    phone.press("Unread in the chat: 1")
    phone.press("Close")
    phone.lock()
    qtbot.waitUntil(lambda: bool(host.evening.who.absent), timeout=20_000)
    host.say("Ben", "Two")
    phone.wake()
    phone.sees("Ben: Two", "#voice")
    assert phone.run("() => document.querySelector('.count').textContent") == "1"
    phone.reload()
    phone.sees("Ben: Two", "#voice")
    phone.press("Unread in the chat: 1")
    assert phone.do(lambda page: page.locator(".chat p").all_inner_texts()) == ["Ben One", "Ben Two"]


def test_a_phone_returns_to_a_game_that_the_same_program_continues(open_table, new_phone):
    first = open_table(record := record_with("ZEBRA", "BANANA", activity_deck=False))
    phone = new_phone().sit(page_of(first), "Ann")
    phone.wait_for(".own")
    close(first)
    phone.sees("out of reach")
    second = open_table(record, first.evening.plan, first.port)
    phone.lacks(".banner p")
    assert second.evening.who.absent == [1]
