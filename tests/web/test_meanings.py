from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import TableOptions
from tests.web.peers import open_lobby, scan
from tests.web.playing import play_out

GOOSE = "goose, a large water bird with a long neck"
SPELL = "cast a spell"


def test_a_phone_explains_its_own_word_and_at_the_end_everyones(app, new_phone):
    open_lobby(app).change_plan(rules=Rules(activity_deck=False), options=TableOptions())
    words = {"Ben": "GEESE", "Cleo": "JINX"}
    ben, cleo = phones = [new_phone().sit(scan(app.window), name) for name in words]
    app.click("Start")
    for phone, word, meaning in ((ben, "GEESE", GOOSE), (cleo, "JINX", SPELL)):
        phone.spell(word)
        phone.sees(meaning)
        phone.press("Lay it face down")
    ben.wait_for("[data-screen=table]")
    ben.lacks(".meaning")
    play_out(phones, words)
    for phone in phones:
        phone.sees(GOOSE)
        phone.sees(SPELL)
