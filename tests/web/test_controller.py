"""What a phone offers beside its moves: a face, reactions, a pencil, a voice, and a cue to look up."""

import re

import pytest

from probe_desktop.game.moves import Lay
from probe_desktop.game.rules import Rules
from probe_desktop.pictures import FACES, picture_file
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from probe_desktop.table.commands import SetJunior
from probe_desktop.table.seat import Shown, Update
from tests.lan.peers import close
from tests.support import find, record_with
from tests.web.peers import page_of

_LISTEN = """window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);"""


def face_in(phone, within):
    script = "within => document.querySelector(`${within} .face img`).src.split('/').pop()"
    shown = phone.run(script, within)
    return next(face for face in FACES if picture_file(face).name == shown)


def test_pencilled_letters_stay_on_the_phone_outlive_a_reload_and_fill_a_buzz(seated):
    game, phone, ben = seated("ZEBRA", "BANANA")
    phone.spell("Q")
    phone.tap(".primary")
    phone.press("Pencil into the rack of Ben")
    requests = []
    phone.do(lambda page: page.on("request", lambda request: requests.append(request.url)))
    phone.spell(["B", "A", "X", "BACKSPACE", "N"])
    phone.do(lambda page: [page.keyboard.press(key) for key in ("ArrowRight", "n")])
    phone.sees("Card 6: hidden", ".body [role=status]")
    phone.press("Done")
    assert [url for url in requests if "/poll/" not in url] == []
    phone.reload()
    phone.wait_for(f'.rack[aria-label^="Rack: {", ".join(["hidden"] * 6)}. Pencilled in: B, A, N, hidden"]')
    assert phone.cards(".workable") == "BAN?N?"
    phone.press("Buzz")
    phone.wait_for(".cursor")
    assert phone.cards(".aimed .pencilled") == "BAN"
    assert phone.cards(".aimed") == "BAN?N?"
    phone.spell("ANA")
    assert any("/send/" in url for url in requests)
    phone.press("That’s the word!")
    ben.reach(4)
    assert game.public.racks[1] == ("BANANA",)


def test_a_buzz_never_starts_with_pencilled_letters_in_the_wrong_place(seated):
    _, phone, ben = seated("ZEBRA", "BANANA")
    phone.spell("N")
    phone.tap(".primary")
    ben.reach(3)
    ben.play(do="expose", player=1, slot=5)
    phone.wait_for(".up")
    phone.spell("Q")
    phone.tap(".primary")
    phone.press("Pencil into the rack of Ben")
    phone.spell("BAN")
    phone.press("Buzz")
    phone.wait_for('[data-screen="guessing"]')
    assert phone.cards(".aimed") == "BAN?N?"


@pytest.mark.parametrize("stage", [False, True])
def test_a_reaction_floats_on_the_stage_or_else_on_every_phone(open_table, new_phone, connect, stage):
    host, reactions = open_table(record_with("ZEBRA", "BANANA", activity_deck=False)), []
    host.evening.has_screen = stage
    host.reacted.connect(reactions.append)
    ann = connect(host).hello("Ann")
    phone = new_phone().sit(page_of(host), "Ben")
    phone.wait_for('.reactions [aria-disabled="false"]')
    resting = phone.run("""async () => {
        const button = document.querySelector('[aria-label="Applause"]');
        await button.click();
        await button.click();
        return [button.ariaDisabled, !!document.querySelector(".floating")];
    }""")
    assert resting == ["true", True]
    phone.press("Laughter")
    ann.until(lambda: len(reactions) == 2)
    assert [(it.emoji, it.face) for it in reactions] == [(it, face_in(phone, ".bar")) for it in "👏😂"]
    ann.send("react", emoji="😮")
    ann.send("say", text="Oh!")
    phone.sees("Oh!", "#voice")
    surprise = f'.floating [src$="{picture_file("😮").name}"]'
    assert phone.do(lambda page: page.locator(surprise).count()) == (not stage)


def test_a_chosen_face_shows_to_all_is_nobody_elses_and_comes_to_the_next_table(open_table, new_phone):
    host = open_table()
    ann, ben = (new_phone().sit(page_of(host), name) for name in ("Ann", "Ben"))
    face = next(face for face in FACES if face not in (face_in(ann, ".bar"), face_in(ben, ".bar")))
    name = FACES[face].template
    ann.press("Change my animal")
    ann.press(name)
    ben.press("Change my animal")
    ben.wait_for(f'[aria-label="{name}"][aria-disabled="true"]')
    ann.wait_for(f'.bar [src$="{picture_file(face).name}"]')
    assert face_in(ben, ".seat") == face
    close(host)
    ann.open("about:blank").sit(page_of(open_table(port=host.port)), "Ann")
    assert face_in(ann, ".bar") == face


def test_phones_look_up_until_the_stage_has_told_the_ending(open_table, new_phone, connect):
    host = open_table(record_with("ZEBRA", "BANANA", activity_deck=False))
    host.evening.has_screen = True
    table = host.evening.table
    stage = table.seat(())
    stage.listen(lambda it: isinstance(it, Update) and not table.over and stage.send(Shown(it.public.number)))
    phone = new_phone().sit(page_of(host), "Ann")
    ben = connect(host).hello("Ben", features=["end"])
    phone.wait_for(".keys")
    heard = []
    phone.do(lambda page: page.on("response", lambda it: "/poll/" in it.url and heard.append(it)))
    ben.send("vote", agree=True)
    phone.press("Agree")
    phone.sees("Look at the big screen!", "h1")
    assert "BANANA" not in phone.do(lambda _: "".join(response.text() for response in heard[:]))
    phone.reload()
    phone.sees("Look at the big screen!", "h1")
    phone.lacks(".rack")
    stage.send(Shown(table.record.game.public.number))
    phone.wait_for('[data-screen="results"]')
    assert "BANANA" in phone.cards(".body")


def test_a_lists_word_is_padded_until_its_blanks_are_taken_away(open_table, new_phone):
    options = TableOptions(words="JINX LANTERN", only_words=True)
    host = open_table(options=options, rules=Rules(activity_deck=False))
    ann, ben = (new_phone().sit(page_of(host), name) for name in ("Ann", "Ben"))
    host.evening.start()
    for phone in (ann, ben):
        phone.spell("JINX")
        phone.sees("Blanks were added")
    padded = ben.cards(".body")
    before, after = map(len, ann.cards(".body").split("JINX"))
    for name in ["Less: Blanks before"] * before + ["Less: Blanks after"] * after:
        ann.press(name)
    ann.reload()
    ann.sees("Its cards are worth")
    for phone in (ann, ben):
        phone.tap(".primary")
    ann.wait_for('[data-screen="table"]')
    ben.wait_for('[data-screen="table"]')
    game, names = host.evening.table.record.game, host.evening.table.header.names
    assert [game.hand(names.index(name)).racks for name in ("Ann", "Ben")] == [("JINX",), (padded,)]
    assert padded != "JINX"


def test_a_juniors_phone_does_not_tell_the_room_the_word_that_a_hint_names(open_table, new_phone, connect):
    record = record_with("CAT", "QUIXOTICALLY", activity_deck=False, juniors=(0,))
    find(record.game, 0, 1, "QUIXOT")
    host, phone = open_table(record), new_phone()
    phone.do(lambda page: page.add_init_script(_LISTEN))
    phone.sit(page_of(host), "Ann")
    connect(host).hello("Ben")
    phone.wait_for(".glowing")
    phone.press("Read aloud")
    phone.tap("button:has-text('Hint')")
    phone.sees("QUIXOTICALLY", "header")
    spoken = " ".join(phone.run("() => spoken"))
    assert "Ask Ben" in spoken and "QUIXOTICALLY" not in spoken


def test_a_juniors_phone_reads_instructions_aloud_and_never_a_hidden_card(open_table, new_phone, connect):
    record = Record.new(
        Header(players=(Player("Ann"), Player("Ben")), rules=Rules(activity_deck=False, juniors=(0,)))
    )
    record.game.apply(Lay(1, "BANANA"))
    host, phone = open_table(record), new_phone()
    phone.do(lambda page: page.add_init_script(_LISTEN))
    phone.sit(page_of(host), "Ann")
    ben = connect(host).hello("Ben")
    phone.tap(".tiles button")
    assert phone.run("() => spoken") == []
    phone.press("Read aloud")
    pictured = phone.do(lambda page: page.locator(".tiles b").all_text_contents())
    phone.type_a_word()
    phone.lay("JINX")
    phone.wait_for(".glowing")
    phone.tap(".menu")
    phone.press("Players")
    phone.tap("dialog .switch")
    phone.press("Close")
    phone.spell("Q")
    phone.tap(".primary")
    phone.tap(".actions [aria-pressed]")
    assert phone.cards(".own").strip(".") == "JINX"
    ben.reach(3)
    ben.play(do="ask", player=1, target=0, card="J")
    phone.wait_for(".offer")
    spoken = " ".join(phone.run("() => spoken"))
    for instruction in ("Pick a secret word", "Ask Ben for a letter.", "glowing", "Choose which card"):
        assert instruction in spoken
    capitals = set(re.findall(r"\b[A-Z]+\b", spoken))
    assert capitals == {"Q"}  # which was asked aloud
    assert not [word for word in [*pictured, "JINX"] if re.search(rf"\b{word}\b", spoken, re.IGNORECASE)]


def test_the_page_stays_under_200_kb_until_the_first_move(open_table, new_phone, connect):
    """At its heaviest: a junior among six, in German, who looks at every animal and at how to play."""
    host, phone, sizes = open_table(rules=Rules(activity_deck=False)), new_phone(locale="de-DE"), []

    def weigh(page):
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.on("Network.loadingFinished", lambda answer: sizes.append(answer["encodedDataLength"]))

    def await_pictures(selector):
        phone.wait_for(selector)
        phone.run("() => Promise.all(Array.from(document.images, (image) => image.decode()))")

    phone.do(weigh)
    phone.sit(page_of(host), "Ann")
    others = [connect(host).hello(name) for name in ("Ben", "Cleo", "Dev", "Eve", "Finn")]
    phone.wait_for(".seat:nth-child(6)")
    host.evening.obey(SetJunior(0, True))
    for button, shown in ((".portrait", ".faces img"), (".dock .actions:last-child button", ".lessons li")):
        phone.tap(button)
        await_pictures(shown)
        phone.tap(".sheet-head button")
    host.evening.start()
    await_pictures(".tiles img")
    phone.tap(".tiles button")
    phone.tap(".primary")
    for other in others:
        other.reach(0)
        other.play(do="lay", player=other.expect("began")["players"][0], cards="JINX")
    await_pictures('[data-screen="table"][data-move="6"]')
    assert 100_000 < sum(sizes) < 200_000
