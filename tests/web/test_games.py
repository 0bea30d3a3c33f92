"""Whole games by taps, from the address in a screenshot of the lobby."""

from dataclasses import replace

from probe_desktop.game.moves import Ask
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.records import read_record
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.table.plan import Computer
from probe_desktop.ui.results.screen import ResultsScreen
from tests.lan.peers import port_of
from tests.ui.tables import sit_down
from tests.web.peers import open_lobby, scan
from tests.web.playing import from_the_menu, play_out, play_until

WORDS = {"Ben": "JINX", "Cleo": "TOOT", "Dev": "QUIZ"}


def ranked(scores):
    return sorted(scores, reverse=True)


def test_three_phones_and_a_junior_among_them_play_a_match_with_nobody_at_the_stage(launch, new_phone):
    app = launch(pace=replace(NO_PAUSES, opening=600))
    evening = open_lobby(app)
    evening.change_plan(name="Kitchen", code="Blue & Moon")
    ben, cleo, dev = phones = [
        new_phone(reduced_motion="reduce").sit(scan(app.window), name) for name in WORDS
    ]
    ben.press("Change the seat of Dev")
    ben.tap("dialog .switch")
    for button in ("Rules…", "Rounds in the match", "2 rounds", "Start"):
        ben.press(button)
    dev.sees("Look at the big screen!", "h1")
    dev.lacks(".dock .action")
    ben.press("Skip")
    asked_by_dev = []
    for number, last_screen in ((1, "results"), (2, "champion")):
        for phone in phones:
            phone.sees(f"Round {number} of 2")
        ben.lay(WORDS["Ben"])
        cleo.lay(WORDS["Cleo"])
        dev.tap(".tiles button")
        pictured = dev.run("() => document.querySelector('.tiles [aria-pressed=true]').textContent")
        dev.press(f"Hide {pictured}")
        game, junior = evening.table.record.game, evening.table.header.names.index("Dev")
        app.until(lambda game=game: all(game.public.racks))
        [cards] = game.hand(junior).racks
        assert cards.strip(".") == pictured
        known = WORDS | {"Dev": cards}
        play_until(lambda seen, last=last_screen: seen["screen"] == last, phones, known, child=dev)
        for phone in phones[::-1] if number == 1 else ():
            phone.press("Ready for round 2")
        asked_by_dev += [move for move in game.moves if isinstance(move, Ask) and move.player == junior]
    assert asked_by_dev
    assert all(phone.run("() => vibrations") > 1 for phone in phones)
    crowned = ben.run("() => document.querySelector('h1').textContent")
    assert evening.rounds.match.totals[0].name in crowned


def test_phones_play_with_a_desktop_guest_and_a_computer(launch, tmp_path, new_phone):
    app, guest = launch(), launch(data_folder=tmp_path / "guest", name="Dev")
    evening = open_lobby(app)
    evening.change_plan(rules=Rules(), options=TableOptions(words=" ".join(WORDS.values()), only_words=True))
    phones = [new_phone().sit(scan(app.window), name) for name in ("Ben", "Cleo")]
    sit_down(app, guest)
    phones[0].sees("Dev")
    evening.seat(Computer("Computer", "easy"))
    evening.start()
    guest.until(lambda: guest.window.page.play)
    guest.lay("quiz")
    phones[0].lay("JINX")
    phones[1].press("Pick from the list")
    phones[1].press("TOOT")
    phones[1].tap(".primary")

    def guest_moves():
        guest.come_forward()
        guest.make_a_move(mouse=False)

    game = evening.table.record.game
    app.until(lambda: all(game.public.racks))
    words = {player.name: game.hand(at).racks[0] for at, player in enumerate(evening.table.header.players)}
    scores = play_out(phones, words, guest_moves)
    guest.until(lambda: guest.on(ResultsScreen))
    assert scores == [ranked(guest.public.scores)] * 2


def test_phones_outlast_a_killed_host(run, tmp_path, new_phone):
    path = tmp_path / "game.probe"
    serve = ["serve", "--players", 2, "--record", path, "--pause", 0, "--port", 0]
    server = run(*serve)
    port_of(server)
    address = server.stdout.readline().split()[-1]
    phones = [new_phone().sit(address, name) for name in ("Ben", "Cleo")]

    def restart():
        nonlocal server
        server.kill()
        server.wait()
        phones[0].sees("The host is out of reach.")
        server = run(*serve)
        phones[0].lacks(".banner p")

    phones[0].spell("JI")
    restart()
    phones[0].lay("NX")
    phones[1].lay("TOOT")
    play_until(lambda seen: seen["move"] >= 6, phones, WORDS)
    restart()
    scores = play_out(phones, WORDS)
    phones[0].reload()
    phones[0].wait_for('[data-screen="results"]')
    phones[0].lacks(".banner p")
    for phone in phones:
        assert server.poll() is None
        from_the_menu(phone, "Leave")
        phone.tap("dialog .alarm")
    assert server.wait(60) == 0
    record = read_record(path)
    assert scores == [ranked(record.game.public.scores)] * 2
    assert {words[0].cards for words in record.game.public.words} == {"JINX", "TOOT"}
