"""Reloads, Back, double taps, a screen reader's taps, and being sent away."""

import pytest

from probe_desktop.game.moves import End
from probe_desktop.lan.host.host import Host
from probe_desktop.table.commands import Remove
from tests.lan.peers import close
from tests.support import record_with
from tests.web.peers import page_of

_NOTE_SCREENS = """window.screens = new Set();
new MutationObserver(() => screens.add(document.querySelector("main")?.dataset.screen))
    .observe(document, { childList: true, subtree: true });"""
_DELIVER = """async (messages) => {
    messages.forEach((await import("/net/inbox.js")).deliver);
    (await import("/dom.js")).redraw();
}"""
_TALKBACK_TAP = """(selector) => {
    for (const type of ["pointerdown", "pointerup", "click"])
        document.querySelector(selector).dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1 }));
}"""


@pytest.fixture
def at_the_results(open_table, new_phone):
    record = record_with("ZEBRA", "BANANA", activity_deck=False)
    host = open_table(record)
    ann, ben = (new_phone().sit(page_of(host), name) for name in ("Ann", "Ben"))
    ann.sees("Ask Ben for a letter.")
    ann.tap(".menu")
    for name in ("Players", "End now and score"):
        ann.press(name)
    ann.tap("dialog .alarm")
    ben.press("Agree")
    ann.wait_for(".next")
    assert isinstance(record.game.moves[-1], End)
    return host, ann, ben


def test_a_reload_goes_straight_to_the_seat(open_table, new_phone):
    phone = new_phone().sit(page_of(open_table()), "Ann")
    phone.do(lambda page: page.add_init_script(_NOTE_SCREENS))
    phone.reload()
    phone.wait_for(".seat")
    assert set(phone.run("() => [...screens]")) - {None, "connecting"} == {"lobby"}


def test_back_closes_a_sheet_and_only_then_leaves(open_table, new_phone):
    phone = new_phone().sit(page_of(open_table()), "Ann")
    phone.tap(".menu")
    for name in ("Players", "Leave"):
        phone.press(name)
    phone.do(lambda page: page.go_back())
    phone.lacks("dialog")
    assert phone.look()["screen"] == "lobby"
    phone.tap(".menu")
    phone.press("Close")
    phone.do(lambda page: page.wait_for_function("() => history.state === null"))
    phone.do(lambda page: page.go_back())
    assert phone.do(lambda page: page.url) == "about:blank"


@pytest.mark.parametrize("leads", [True, False])
def test_the_button_that_follows_ready_ignores_a_second_tap_or_enter(at_the_results, leads, qtbot):
    host, ann, ben = at_the_results
    phone, follower = (ann, "Start anyway") if leads else (ben, "Not ready yet")
    phone.run(
        """(text) => new MutationObserver((_, observer) => {
            const button = [...document.querySelectorAll("button")].find((b) => b.textContent === text);
            if (!button) return;
            observer.disconnect();
            const { x, y, width, height } = button.getBoundingClientRect();
            document.elementFromPoint(x + width / 2, y + height / 2).click();
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        }).observe(document, { childList: true, subtree: true })""",
        follower,
    )
    phone.press("Rematch")
    phone.sees(follower)
    qtbot.wait(500)
    assert (len(host.evening.ready), host.evening.table.over) == (1, True)
    phone.press(follower)
    phone.sees("Hide your word" if leads else "Rematch")


def test_a_host_that_goes_after_the_results_raises_no_alarm(at_the_results):
    host, ann, ben = at_the_results
    ben.go_offline()
    ben.sees("out of reach", ".banner .note")
    close(host)
    ann.sees("The host has closed the table.", ".banner .note")
    ann.picture("closed")
    for phone in (ann, ben):
        phone.lacks(".banner p")
        assert phone.look()["screen"] == "results"


def test_letters_take_the_room_of_blanks_and_say_so(open_table, new_phone, connect):
    host = open_table()
    phone = new_phone().sit(page_of(host), "Ann")
    connect(host).hello("Ben").expect("room")
    host.evening.start()
    phone.sees("Language of play: English", "header")
    for _ in range(5):
        phone.press("More: Blanks before")
    phone.spell("ELEPHANT")
    phone.sees("This word is allowed.")
    phone.sees("there are fewer blanks now")
    phone.picture("elephant")
    assert phone.cards(".body") == "....ELEPHANT"
    phone.spell("IASIS")
    phone.sees("A rack holds only 12 cards.")
    assert phone.cards(".body") == "ELEPHANTIASI"


def test_a_junior_reads_their_own_rules_and_guesses_with_no_clock(seated):
    _, phone, _ = seated("CAT", "BANANA", juniors=(0,))
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.lacks(".clock")
    phone.tap(".menu")
    for name in ("Players", "How to play", "All the rules"):
        phone.press(name)
    phone.sees("3 letters or more", ".prose")
    phone.picture("junior")


def test_a_screen_reader_switches_peek_on_and_off(seated):
    _, phone, _ = seated("ZEBRA", "BANANA")
    for selector in (".own button", ".dock [aria-pressed]"):
        for shown in ("ZEBRA", "?????"):
            phone.run(_TALKBACK_TAP, selector)
            assert phone.cards(".own") == shown
        if selector == ".own button":
            phone.spell("Q")
            phone.tap(".primary")
            phone.lacks(".keys")
    phone.tap(".own")
    assert phone.cards(".own") == "?????"


def test_a_translator_is_kept_from_cards_keys_and_names(seated):
    _, phone, _ = seated("ZEBRA", "BANANA")
    phone.spell("A")
    script = "(selector) => [...new Set(Array.from(document.querySelectorAll(selector), (e) => e.translate))]"
    for selector in (".card", ".key", ".who h2", ".primary span span"):
        assert phone.run(script, selector) == [False]
    assert phone.run(script, "h1") == [True]


@pytest.mark.parametrize("how", ["left", "removed"])
def test_a_phone_that_has_gone_keeps_its_token_and_waits_for_a_tap(open_table, new_phone, monkeypatch, how):
    tokens, admit = [], Host._admit
    monkeypatch.setattr(Host, "_admit", lambda *given: (tokens.append(given[-1].token), admit(*given)))
    host = open_table()
    phone = new_phone().sit(page_of(host), "Ann")
    phone.tap(".menu")
    if how == "left":
        for name in ("Players", "Leave", "Leave"):
            phone.press(name)
    else:
        host.evening.obey(Remove("Ann"))
    phone.sees(how, ".door")
    phone.lacks("dialog")
    phone.reload()
    phone.wait_for('[data-screen="join"]')
    hellos = len(tokens)
    assert not host.evening.who.visitors
    phone.press("Sit down")
    phone.do(lambda page: page.wait_for_selector(".seat, .door .bad:not(:empty)"))
    assert (len(tokens), len(set(tokens))) == (hellos + 1, 1)


@pytest.mark.parametrize(
    ("code", "text"),
    [("shut", "This table is closed to newcomers."), ("rude_name", "Please choose another name.")],
)
def test_a_refused_newcomer_is_back_at_the_name_form(open_table, new_phone, monkeypatch, code, text):
    phone = new_phone().open(page_of(open_table()))
    phone.fill("input", "Ann")
    with monkeypatch.context() as patch:
        patch.setattr(Host, "_admit", lambda _host, connection, _hello: connection.dismiss(code, ""))
        phone.press("Sit down")
        phone.sees(text, "form")
    phone.fill("input", "Anna")
    phone.press("Sit down")
    phone.sees("Anna", ".seat")


def test_lines_are_taken_back_and_the_chat_is_turned_off(open_table, new_phone):
    host, lines = open_table(), []
    host.chatted.connect(lines.append)
    phone = new_phone().sit(page_of(host), "Ann")
    for text in ("Rude", "Kind"):
        host.say("Ben", text)
    phone.press("Unread in the chat: 2")
    phone.run(_DELIVER, [{"type": "unsay", "ids": [lines[0].id]}])
    assert phone.do(lambda page: page.locator(".chat p, #voice p").all_text_contents()) == [
        "Ben Kind",
        "Ben: Kind",
    ]
    room, evening = phone.run(
        "async () => { const { table } = await import('/game.js'); return [table.room, table.evening]; }"
    )
    phone.run(_DELIVER, [room | {"chat": False}, evening])
    phone.lacks(".say")
    phone.run(_DELIVER, [room | {"chat": True}, evening])
    phone.wait_for(".say")
