"""Every screen at every size. With PROBE_SCREENSHOTS set to a folder, each is also saved there."""

import os

import pytest

from probe_desktop.game.rules import MAX_PLAYERS, Rules
from probe_desktop.storage.header import TableOptions
from probe_desktop.ui.kit.theme.palette import DAYLIGHT, FELT
from tests.desktops.desktop import require
from tests.web.browser import AXE
from tests.web.peers import page_of

NAMES = ["Wolfgang-Maximilian Roth", "Cleo", "Dev", "Émilie", "Femi"][: MAX_PLAYERS - 1]
LOOKS = {
    "320-de": {"size": (320, 568), "locale": "de-DE", "color_scheme": "light"},
    "390-en": {"size": (390, 780), "locale": "en-GB"},
    "820-de": {"size": (820, 1100), "locale": "de-AT"},
    "sideways-fr": {"size": (568, 320), "locale": "fr-FR"},
}


@pytest.mark.parametrize("look", LOOKS)
def test_no_screen_has_a_flaw(open_table, new_phone, connect, look):
    require(str(AXE))
    language, word = ("de_DE", "LATERNE") if look.endswith("de") else ("en_US", "LANTERN")
    options = TableOptions(hints=True, turn_seconds=900, insist=True)
    host = open_table(language=language, rules=Rules(max_blanks=4), options=options)
    phone, flaws = new_phone(reduced_motion="reduce", **LOOKS[look]), {}

    def inspect(name, selector):
        phone.wait_for(selector)
        if folder := os.environ.get("PROBE_SCREENSHOTS"):
            phone.do(lambda page: page.screenshot(path=f"{folder}/{look}-{len(flaws):02}-{name}.png"))
        flaws[name] = phone.flaws()

    phone.open(page_of(host))
    inspect("join", "input")
    phone.sit(page_of(host), "Ann")
    others = []
    for name in NAMES:
        others.append(connect(host).hello(name))
        others[-1].expect("room")
    others[0].send("say", text="Good luck, everyone! " * 4)
    inspect("lobby", ".count")
    phone.tap(".portrait")
    inspect("faces", ".faces img")
    phone.tap(".sheet-head button")
    phone.tap(".seat button")
    inspect("seat", "dialog .switch")
    phone.tap(".sheet-head button")
    phone.tap(".actions.even button")
    inspect("choice", "dialog .scroller")
    phone.tap(".sheet-head button")
    phone.tap(".dock .actions:last-child button")
    inspect("how", ".lessons li")
    phone.tap(".sheet-page > button")
    inspect("rules", ".prose h3")
    phone.tap(".sheet-head button")

    host.evening.start()
    script = Script(host.evening.table, others, word)
    phone.spell(word[:-2] + word[-1] + word[-2])
    inspect("misspelt", ".offers button + button")
    phone.spell(["BACKSPACE", "BACKSPACE", *word[-2:]])
    inspect("laying", ".about .accent")
    phone.tap(".primary")
    script.lay()
    script.run_until_our_question(phone)
    phone.spell("X")
    inspect("asking", ".key[aria-pressed=true]")
    phone.tap(".alarm")
    phone.wait_for(".cursor")
    phone.spell("LA")
    inspect("guessing", ".pencilled")
    phone.tap(".actions button")
    script.run_until_asked_for(word[1], phone)
    inspect("choosing", ".offer")
    assert phone.run("() => document.querySelector('h1').scrollHeight") < phone.box("h1")["height"] + 4
    phone.tap(".offer")
    phone.tap(".drawn")
    inspect("waiting", ".activity")
    phone.tap(".menu")
    for tab in (1, 2, 3):
        phone.tap(f".tabs :nth-child({tab})")
        inspect(f"menu{tab}", ".scroller")
    phone.tap(".sheet-head button")
    script.run_to_the_end(phone)
    inspect("results", ".sources")
    assert {name: found for name, found in flaws.items() if found} == {}


class Script:
    """Plays the other seats, which all hide the phone's word behind a blank, and the phone where it must."""

    def __init__(self, table, others, word):
        self._game, self._word = table.record.game, word
        self._guests = {guest.expect("began")["players"][0]: guest for guest in others}
        [self._me] = set(self._game.public.players) - set(self._guests)

    def lay(self):
        for player, guest in self._guests.items():
            guest.reach(0)
            guest.play(do="lay", player=player, cards=f".{self._word}")
        guest.until(lambda: self._game.public.phase != "lay")

    def run_until_our_question(self, phone):
        while not (self._awaited().phase == "ask" and self._game.public.turn == self._me):
            self._step(phone, "Q")

    def run_until_asked_for(self, card, phone):
        while not (self._awaited().demand and self._game.public.waiting_for == self._me):
            self._step(phone, card)

    def run_to_the_end(self, phone):
        while (public := self._awaited()).phase != "over":
            open_to = [(p, *place) for p in self._guests for place in public.interruptible(p)]
            if open_to and public.phase == "ask":
                player, owner, _ = open_to[0]
                self._guests[player].send("buzz", player=player)
                self._play(player, do="interrupt", target=owner, cards=self._game.hand(owner).racks[0])
            else:
                self._step(phone, "Q")

    def _awaited(self):
        next(iter(self._guests.values())).until(lambda: self._game.public.phase != "draw")
        return self._game.public

    def _step(self, phone, card):
        public = self._game.public
        player = public.waiting_for
        if player == self._me:
            phone.wait_for(f'[data-move="{public.number}"]')
            for selector in [".offer"] if public.demand else ['[data-key="X"]', ".primary"]:
                phone.tap(selector)
            next(iter(self._guests.values())).reach(public.number + 1)
        elif public.demand:
            self._play(player, do="expose", slot=self._game.hand(player).choices[0].slot)
        else:
            askable = public.askable(player)
            self._play(player, do="ask", target=self._me if self._me in askable else askable[0], card=card)

    def _play(self, player, **move):
        guest, number = self._guests[player], self._game.public.number
        guest.send("play", move={"player": player, **move}, number=number)
        guest.reach(number + 1)


@pytest.mark.parametrize(("scheme", "palette"), [("dark", FELT), ("light", DAYLIGHT)])
def test_each_player_has_the_windows_colours(open_table, new_phone, scheme, palette):
    phone = new_phone(color_scheme=scheme).open(page_of(open_table()))
    script = """badge => {
        document.body.dataset.badge = badge;
        return ["--badge", "--back"].map((name) => getComputedStyle(document.body).getPropertyValue(name));
    }"""
    colours = [tuple(phone.run(script, badge)) for badge in range(len(palette.badges))]
    assert colours == list(zip(palette.badges, palette.card_backs, strict=True))
