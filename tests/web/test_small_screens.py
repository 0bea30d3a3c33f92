"""Nothing covers the keys, hides a notice or cuts a name."""

import pytest
from msgspec.structs import replace

from probe_desktop.game.moves import Lay
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from tests.desktops.desktop import require
from tests.web.browser import AXE
from tests.web.peers import page_of

NAMES = ["Du", "Wolfgang-Maximilian Roth", "Wolfgang-Maximilian Rust"]
SIZES = [(802, 293), (640, 280), (568, 320), (320, 568), (390, 780)]
DOCK = ".dock button, .menu"


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_keys_blanks_notices_and_names_stay_in_sight(open_table, new_phone, connect, size):
    header = Header(language="de_DE", players=tuple(map(Player, NAMES)), rules=Rules(activity_deck=False))
    record = Record.new(replace(header, table=TableOptions(hints=True)))
    for player in (1, 2):
        record.game.apply(Lay(player, "LATERNE"))
    host = open_table(record)
    phone = new_phone(size=size, locale="de-DE", reduced_motion="reduce").sit(page_of(host), NAMES[0])
    others = [connect(host).hello(name, features=["end"]) for name in NAMES[1:]]

    def check(name, awaited, in_sight):
        phone.wait_for(awaited)
        phone.picture(f"{size[0]}-{name}")
        assert phone.covered(in_sight) == [], name

    phone.wait_for(".verdict .note")
    phone.sees("Deutsch", "header")
    blanks = phone.box(".blanks")
    phone.spell("LATEREN")
    check("laying", ".offers button", f"{DOCK}, .stepper button")
    assert phone.box(".offers button")["bottom"] <= phone.box(".body")["bottom"]
    assert phone.box(".blanks") == blanks  # or the next tap would miss
    phone.press("LATERNE")
    phone.wait_for(".meaning")
    assert phone.box(".blanks") == blanks
    phone.tap(".primary")
    phone.wait_for('[data-screen="table"]')
    phone.spell("G")
    check("asking", ".whom", DOCK)
    names = """() => Array.from(document.querySelectorAll(".who h2"),
        (name) => [name.textContent, name.scrollWidth <= name.clientWidth, name.nextSibling.textContent])"""
    assert phone.run(names) == [[NAMES[1], True, ""], [NAMES[2], True, ""], ["Du", True, "Du"]]
    others[0].send("vote", agree=True)
    check("proposal", ".bulletin button", f"{DOCK}, .bulletin button")
    phone.tap(".menu")
    check("sheet", "dialog", "dialog .bulletin button, .say > *")
    phone.go_offline()
    check("lost", "dialog .banner p", "dialog .banner p")


@pytest.mark.parametrize("size", [(640, 280), (320, 568)], ids=str)
def test_a_junior_among_six_at_a_stage_has_every_choice_in_sight(open_table, new_phone, connect, size):
    require(str(AXE))
    names = [*NAMES, "Dev", "Émilie", "Femi"]
    rules = Rules(activity_deck=False, juniors=(0,))
    record = Record.new(Header(players=tuple(map(Player, names)), rules=rules))
    for player in range(1, len(names)):
        record.game.apply(Lay(player, "WHEELBARROWS"))
    host = open_table(record)
    host.evening.has_screen = True
    phone = new_phone(size=size, locale="de-DE", reduced_motion="reduce").sit(page_of(host), names[0])
    for name in names[1:]:
        connect(host).hello(name)

    def check(name, awaited, in_sight):
        phone.wait_for(awaited)
        phone.picture(f"{size[0]}-{name}")
        assert phone.covered(f"{in_sight}, .dock .actions button, .bar button") + phone.flaws() == [], name

    phone.tap(".tiles button")
    check("picking", ".tiles [aria-pressed=true]", ".tiles button")
    phone.tap(".primary")
    check("glowing", ".glowing", ".key, .targets .face > img, .aimed")
    phone.spell("Q")
    phone.tap(".primary")
    phone.tap(".workable .cover")
    phone.spell("WH")
    check("pencilling", ".pencilled", ".key, .rack, .arrows button")


def test_the_chat_stays_above_a_keyboard_that_lies_over_the_page(open_table, new_phone):
    phone = new_phone(reduced_motion="reduce").sit(page_of(open_table()), "Ann")
    phone.tap(".menu")
    phone.run("""() => {
        Object.defineProperty(visualViewport, "height", { value: 400 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    assert (phone.box("dialog")["top"], phone.box("dialog")["bottom"]) == (0, 400)


def test_the_name_form_can_be_scrolled_to_its_top_where_it_does_not_fit(open_table, new_phone):
    phone = new_phone(size=(320, 330)).open(page_of(open_table(code="moon")))
    phone.wait_for("input")
    assert phone.box(".logo")["top"] >= 0
    assert phone.box(".door")["bottom"] <= 330
