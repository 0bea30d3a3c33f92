"""Matches, juniors, breaks and early ends, on phones."""

import os

import pytest

from probe_desktop.game.moves import End
from probe_desktop.storage.header import Feat, Header, Match, Player, TableOptions, Total
from probe_desktop.storage.records import Record, read_record
from probe_desktop.table.commands import SetJunior
from probe_desktop.table.match import after_round, champions
from tests.desktops.desktop import require
from tests.lan.peers import port_of
from tests.support import game_with, record_with
from tests.web.browser import AXE
from tests.web.peers import page_of
from tests.web.playing import from_the_menu, play_until

FEATURES = ["end", "matches"]


def totals_on(phone):
    return phone.run("""() => Array.from(document.querySelectorAll(".standings li"), (row) =>
        [row.children[1].textContent, Number(row.lastChild.textContent.replace("−", "-"))])""")


@pytest.fixture
def seated(open_table, new_phone, connect):
    """Ann on a phone, and Ben as a program."""

    def seated(*racks, **options):
        host = open_table(record_with(*racks, activity_deck=False, **options))
        phone = new_phone().sit(page_of(host), "Ann")
        ben = connect(host).hello("Ben", features=FEATURES)
        phone.sees(" for a letter.", "h1")
        ben.reach(len(racks))
        return host.evening.table.record.game, phone, ben

    return seated


def test_six_play_three_rounds_with_a_junior_a_leaver_and_a_killed_host(run, tmp_path, new_phone):
    path, words = tmp_path / "match.probe", {"Ben": "JINX", "Cleo": "CAT", "Dev": "QUIZ"}
    serve = ["serve", "--players", 6, "--rounds", 3, "--junior", "Cleo", "--record", path]
    serve += ["--pause", 0, "--wait", 600, "--port", 0]
    server = run(*serve)
    port = port_of(server)
    address = server.stdout.readline().split()[-1]
    ben, cleo, dev = phones = [new_phone(reduced_motion="reduce").sit(address, name) for name in words]
    for name in ("Eve", "Finn", "Gus"):
        run("join", f"127.0.0.1:{port}", "--name", name, "--computer", "easy")
        ben.sees(name if name != "Gus" else "Hide your word")
    expected = {}

    def restart():
        nonlocal server
        server.kill()
        server.wait()
        for phone in phones:
            phone.sees("The host is out of reach.")
        server = run(*serve)
        for phone in phones:
            phone.lacks(".banner p")

    def lay(number):
        for phone, word in zip(phones, words.values(), strict=False):
            phone.sees(f"Round {number} of 3", ".round")
            if phone is cleo:
                phone.type_a_word()
            phone.lay(word)
        play_until(lambda seen: seen["move"] >= 5, phones, {})

    def finish(screen):
        record = read_record(path)
        known = {p.name: "".join(record.game.hand(at).racks) for at, p in enumerate(record.header.players)}
        play_until(lambda seen: seen["screen"] == screen, phones, known)
        record = read_record(path)
        for player, score in zip(record.header.players, record.game.public.scores, strict=True):
            expected[player.name] = expected.get(player.name, 0) + score
        for phone in phones:
            phone.wait_for(".standings")
            assert dict(totals_on(phone)) == expected
        return record

    lay(1)
    finish("results")
    restart()
    ben.press("Ready for round 2")
    dev.press("Ready for round 2")
    ben.sees("Waiting for Cleo.")
    cleo.press("Ready for round 2")

    lay(2)
    play_until(lambda seen: seen["screen"] == "table" and seen["totals"] == 6, phones, {})
    from_the_menu(dev, "Let the computer play")
    dev.sees("Take my seat back")
    from_the_menu(dev, "Leave")
    dev.tap("dialog .alarm")
    dev.sees("You have left the table")
    phones.remove(dev)
    restart()
    finish("results")
    for phone in phones[::-1]:
        phone.press("Ready for round 3")

    lay(3)
    record = finish("champion")
    match = after_round(record.header, record.game.public, record.game.history)
    assert (match.round, len(expected), "Dev" in record.header.names) == (3, 6, False)
    assert [read_record(tmp_path / f"match-round-{n}.probe").header.match.round for n in (1, 2)] == [1, 2]
    assert [record.header.players[junior].name for junior in record.header.rules.juniors] == ["Cleo"]
    for phone in phones:
        phone.sees(champions(match)[0].name, "h1")
        phone.sees(match.toughest.word, ".feat")


def test_a_junior_lays_a_short_word_with_no_timer(open_table, new_phone, connect):
    host = open_table(options=TableOptions(turn_seconds=600))
    phone = new_phone().sit(page_of(host), "Ann")
    connect(host).hello("Ben", features=FEATURES).expect("room")
    host.evening.obey(SetJunior(0, True))
    phone.sees("You · Leads the table · Junior", ".seat")
    host.evening.start()
    phone.type_a_word()
    phone.press("Pictures")
    phone.type_a_word()
    phone.sees("3 to 12 letters")
    phone.lacks(".clock")
    phone.spell("CAT")
    phone.tap(".primary")
    phone.sees("to hide a word.")


def test_a_junior_has_hints_and_loses_nothing(seated):
    game, phone, _ = seated("CAT", "BANANA.", juniors=(0,))
    phone.spell(".")
    phone.sees("that costs you nothing.")
    phone.press("Hint Hints left: 3")
    phone.sees("2", ".allowance")
    phone.wait_for("header .good")
    assert "%" not in phone.run("() => document.querySelector('header').textContent")
    phone.press("Buzz")
    phone.sees("A wrong one costs nothing")
    phone.spell("BANANA")
    phone.press("That’s the word!")
    phone.wait_for('[data-screen="table"]')
    assert game.public.racks[1] == ("BANANA.",)


def test_a_slip_is_doubted_before_it_costs_anything(seated):
    game, phone, _ = seated("ZEBRA", "BANANA")
    phone.spell(".")
    phone.sees("that costs you 50 points.")
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.spell("BANANS")
    phone.press("That’s the word!")
    phone.sees("Guess it anyway?")
    phone.spell(["BACKSPACE", "X"])
    phone.press("That’s the word!")
    phone.sees("Guess it anyway?")
    assert game.public.scores == (0, 0)
    phone.press("Guess it anyway")
    phone.sees("guessed that Ben hides BANANX. Wrong! · That wrong guess costs")


def test_ending_is_refused_and_then_agreed(seated):
    game, phone, ben = seated("ZEBRA", "BANANA")
    from_the_menu(phone, "End now and score")
    phone.tap("dialog .alarm")
    phone.sees("Waiting for Ben to agree")
    ben.send("vote", agree=False)
    phone.sees("Not everyone agreed")
    ben.send("vote", agree=True)
    phone.sees("Ben would like to end the game now")
    phone.press("Agree")
    phone.sees("The table agreed to end the game here")
    assert isinstance(game.moves[-1], End)
    phone.press("Rematch")
    phone.sees("Ann is ready. Waiting for Ben.")
    phone.press("Start anyway")
    phone.sees("Hide your word")


def test_rematches_keep_a_tally(open_table, new_phone, connect):
    host = open_table(record_with("ZEBRA", "BANANA", activity_deck=False))
    phone = new_phone().sit(page_of(host), "Ann")
    ben = connect(host).hello("Ben", features=FEATURES)
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.spell("BANANA")
    phone.wait_for('[data-key="A"][aria-disabled="true"]')
    phone.press("That’s the word!")
    ben.reach(3)
    ben.send("vote", agree=True)
    phone.press("Agree")
    phone.wait_for(".next")
    phone.lacks(".standings")
    host.evening.start()
    phone.lay("JINX")
    phone.sees("Total 160", ".own")


def test_the_computer_plays_a_seat_and_gives_it_back(seated):
    game, phone, ben = seated("ZEBRA", "BANANA")
    from_the_menu(phone, "Let the computer play")
    phone.sees("The computer plays for Ann")
    ben.reach(3)
    phone.press("Take my seat back")
    phone.wait_for(".own")
    assert game.public.number >= 3


def test_chat_keeps_the_keyboard_while_the_screen_changes_under_it(seated):
    _, phone, ben = seated("ZEBRA", "BANANA")
    phone.spell("Q")
    phone.tap(".primary")
    ben.reach(3)
    phone.tap(".menu")
    phone.tap(".say input")
    phone.do(lambda page: page.keyboard.type("well "))
    ben.play(do="ask", player=1, target=0, card="Z")
    ben.send("vote", agree=True)
    phone.wait_for('[data-screen="choosing"] .bulletin button')
    phone.do(lambda page: page.keyboard.type("played\n"))
    assert ben.expect("chat")["text"] == "well played"


LOOKS = {
    "320-de": {"size": (320, 568), "locale": "de-DE", "color_scheme": "light"},
    "390-en": {"size": (390, 780)},
    "820-de": {"size": (820, 1100), "locale": "de-DE"},
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("rounds", [2, 3])
def test_no_screen_of_a_match_has_a_flaw(open_table, new_phone, connect, look, rounds):
    require(str(AXE))
    names = ["Ann", "Wolfgang-Maximilian Roth", "Cleo", "Dev", "Émilie", "Femi"]
    game = game_with(
        "CAT", "BANANA", "LEVEL", "..WALRUS", "QUIZ", "LANTERN", activity_deck=False, juniors=(0,)
    )
    match = Match(
        round=2,
        rounds=rounds,
        totals=tuple(Total(name, 1200 - 250 * at, int(at == 0)) for at, name in enumerate(names[::-1])),
        toughest=Feat(names[1], "WHEELBARROWS", 14),
        best_interrupt=Feat("Cleo", "JINX", 145),
    )
    host = open_table(Record(Header(players=tuple(map(Player, names)), rules=game.rules, match=match), game))
    phone, flaws = new_phone(reduced_motion="reduce", **LOOKS[look]).sit(page_of(host), "Ann"), {}
    others = [connect(host).hello(name, features=FEATURES) for name in names[1:]]

    def inspect(name, selector):
        phone.wait_for(selector)
        if folder := os.environ.get("PROBE_SCREENSHOTS"):
            phone.do(lambda page: page.screenshot(path=f"{folder}/{look}-match-{name}.png"))
        flaws[name] = phone.flaws()

    phone.spell("E")
    if match.goes_on:
        inspect("junior", ".key[aria-pressed=true]")
        phone.tap(".alarm")
        phone.wait_for(".cursor")
        phone.spell("BANANX")
        phone.tap(".primary")
        inspect("doubt", ".anyway")
        phone.tap(".actions button")
    for other in others:
        other.send("vote", agree=True)
    if match.goes_on:
        inspect("proposal", ".bulletin button")
    phone.tap(".bulletin button")
    others[1].expect("finished")
    others[1].send("ready", ready=True)
    phone.sees("Cleo", ".dock")
    inspect("interval" if match.goes_on else "champion", ".standings")
    if not match.goes_on:
        phone.tap(".actions:last-child button")
        inspect("last-round", ".meaning")
    assert {name: found for name, found in flaws.items() if found} == {}
