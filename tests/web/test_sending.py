"""What is tapped as the link stalls takes effect once, or the player is told."""

import pytest

from tests.web.peers import page_of

# Spoils the first send of one kind of message, or with `never` all of them.
_SPOIL = """([kind, fault]) => {
    const [real, decide] = [window.fetch, {
        never: () => "request",
        request: (count) => count === 1 && "request",
        answer: (count) => count === 1 && "answer",
        connection: (count) => count === 1 && "connection",
        stall: (count) => count === 1 && "stall",
    }[fault]];
    let [count, deadKey] = [0, null];
    window.mend = () => { window.fetch = real; };
    window.fetch = async (path, options) => {
        if (deadKey && path.includes(deadKey)) throw new TypeError();
        const lost = options?.body?.includes(`"type":"${kind}"`) && decide(++count);
        if (lost === "request") throw new TypeError();
        if (lost === "stall") await new Promise((_, fail) => options.signal.addEventListener("abort", fail));
        if (lost === "connection") deadKey = path.split("/")[2];
        const response = await real(path, options);
        if (lost || (deadKey && path.includes(deadKey))) throw new TypeError();
        return response;
    };
}"""


@pytest.fixture
def chatting(open_table, new_phone):
    host, said = open_table(), []
    host.chatted.connect(lambda chat: said.append(chat.text))
    phone = new_phone().sit(page_of(host), "Ann")
    phone.tap(".menu")
    return host, phone, said


def say(phone, text):
    phone.fill(".say input", text)
    phone.press("Send")


@pytest.mark.parametrize("fault", ["request", "answer", "connection", "stall"])
def test_a_line_is_said_once_and_in_order_whatever_is_lost(chatting, fault):
    _, phone, said = chatting
    phone.run(_SPOIL, ["say", fault])
    say(phone, "One")
    say(phone, "Two")
    phone.sees("Two", ".chat")
    assert said == ["One", "Two"]
    phone.lacks(".banner p")


def test_lines_that_are_finally_lost_come_back_as_the_draft(chatting):
    _, phone, said = chatting
    phone.run(_SPOIL, ["say", "never"])
    say(phone, "One")
    say(phone, "Two")
    phone.run("() => { const now = Date.now; Date.now = () => now() + 60_000; }")
    phone.sees("That may not have reached the host.", "dialog .banner")
    assert phone.do(lambda page: page.input_value(".say input")) == "One Two"
    phone.run("() => mend()")
    phone.press("Send")
    phone.sees("One Two", ".chat")
    assert said == ["One Two"]
    phone.lacks(".banner p")


def test_a_line_that_is_still_on_its_way_outlives_a_reload(chatting):
    _, phone, _ = chatting
    phone.run(_SPOIL, ["say", "never"])
    say(phone, "One")
    phone.reload()
    phone.tap(".menu")
    assert phone.do(lambda page: page.input_value(".say input")) == "One"


def test_a_move_survives_a_closed_socket(seated):
    game, phone, ben = seated("ZEBRA", "BANANA")
    phone.run(_SPOIL, ["play", "request"])
    phone.spell("Q")
    phone.tap(".primary")
    ben.reach(3)
    assert game.public.misses[1] == "Q"


def test_a_hello_survives_a_closed_socket(open_table, new_phone):
    phone = new_phone().open(page_of(open_table()))
    phone.run(_SPOIL, ["hello", "request"])
    phone.fill("input", "Ann")
    phone.press("Sit down")
    phone.sees("Ann", ".seat")


def test_someone_who_leaves_as_the_link_breaks_stays_gone(chatting):
    host, phone, _ = chatting
    phone.run(_SPOIL, ["leave", "connection"])
    for name in ("Players", "Leave", "Leave"):
        phone.press(name)
    phone.sees("You have left the table")
    assert host.evening.plan.occupants == {}
