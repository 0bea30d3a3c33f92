"""What a phone can do, beside playing a game through."""

from random import Random

import pytest

from probe_desktop.game.moves import Draw
from probe_desktop.storage.header import TableOptions
from probe_desktop.ui.board.guess import fill_in, has_room, with_its_blanks
from tests.support import record_with
from tests.web.peers import page_of


def test_laying_with_spellings_blanks_and_a_suggestion(open_table, new_phone, connect):
    host = open_table(options=TableOptions(hints=True, turn_seconds=600))
    phone = new_phone().sit(page_of(host), "Ann")
    connect(host).hello("Ben").expect("room")
    host.evening.start()
    phone.spell("ZEBAR")
    phone.sees("Not in the dictionary.")
    phone.wait_for('.primary[aria-disabled="true"]')
    phone.press("ZEBRA")
    for name in ("More: Blanks before", "More: Blanks after", "More: Blanks after", "Less: Blanks after"):
        phone.press(name)
    phone.sees("Its cards are worth 65 points.")
    phone.sees("to guess")
    phone.press("Erase")
    assert phone.cards(".body") == ".ZEBR."
    phone.press("Suggest")
    phone.sees("This word is allowed.")
    phone.sees(" s", ".clock")
    phone.wait_for('.primary[aria-disabled="false"]')
    cards = phone.cards(".body")
    phone.tap(".primary")
    phone.sees("to hide a word.")
    game = host.evening.table.record.game
    assert [rack for player in (0, 1) for rack in game.hand(player).racks] == [cards]


def test_someone_elses_activity_card_names_them_and_hides_no_rack(open_table, new_phone, connect):
    record = record_with("ZEBRA", "BANANA", "LEVEL")
    record.game.apply(Draw(0, "normal"))
    host = open_table(record)
    ann, ben = (new_phone(reduced_motion="reduce").sit(page_of(host), name) for name in ("Ann", "Ben"))
    connect(host).hello("Cleo")
    ann.sees("Ask Ben for a letter.")
    look = """() => new Promise((resolve) => {
        document.querySelector(".drawn").click();
        const card = () => document.querySelector(".activity");
        setTimeout(() => resolve([card().lastChild.textContent, card().getBoundingClientRect().top]));
    })"""
    ben.sees("It is Ann’s turn.")
    text, top = ben.run(look)
    assert text == ann.run(look)[0] == "Ann asks for a letter or a blank."
    assert top > ben.box(".racks")["bottom"]


def test_a_guess_shows_as_it_is_typed_and_its_score_is_spoken_once(seated):
    _, phone, _, _ = seated("ZEBRA", "BANANA", "LEVEL")
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.run("() => addEventListener('transitionrun', () => { window.flipped = true; })")
    phone.spell("BANANA")
    assert not phone.run("() => window.flipped")
    phone.press("That’s the word!")
    phone.sees("guessed that Ben hides BANANA. Right!", "#voice")
    spoken = phone.do(lambda page: page.locator("#voice p").all_text_contents())
    assert len(spoken) == len(set(spoken))


def test_aiming_a_hint_peeking_and_the_log(seated):
    game, phone, _, _ = seated("ZEBRA", "BANANA", "LEVEL", table=TableOptions(hints=True))
    phone.press("Hint")
    phone.sees("%", "header")
    assert phone.look()["selected"]
    phone.do(lambda page: (page.hover(".own"), page.mouse.down()))
    assert phone.cards(".own") == "ZEBRA"
    phone.do(lambda page: page.mouse.up())
    assert phone.cards(".own") == "?????"
    phone.press("Ask Cleo")
    phone.spell("Q")
    assert game.public.number == 3
    phone.press("Ask Cleo for Q")
    phone.sees("no: Q", ".player:nth-child(2)")
    phone.sees("Ann asked Cleo for “Q”. No.", "#voice")
    phone.tap(".menu")
    phone.press("Moves")
    phone.sees("asked Cleo for “Q”. No.", "dialog")


def test_a_keyboard_alone_plays_and_nothing_is_offered_for_download(seated):
    game, phone, ben = seated("ZEBRA", "BANANA")

    def press(*keys):
        phone.do(lambda page: [page.keyboard.press(key) for key in keys])

    def choose(selector):
        phone.do(lambda page: page.press(f'{selector}[aria-disabled="false"]', "Enter"))

    press("q", "Enter")
    ben.reach(3)
    ben.play(do="ask", player=1, target=0, card="Z")
    choose(".offer")
    choose(".alarm")
    phone.wait_for(".cursor")
    press(*"banx", "Backspace", *"ana", "Enter")
    for card in "EBRA":
        ben.until(lambda: ben.update["public"]["phase"] == "ask" and not ben.update["floor"])
        ben.reach(game.public.number)
        number = game.public.number
        ben.play(do="ask", player=1, target=0, card=card)
        choose(f'.offer:has(:text-is("{card}"))')  # the last question's offer may still show
        ben.reach(number + 2)
    phone.sees("You win!")
    phone.lacks(".body button")  # Chrome warns about any download over plain HTTP


def test_the_choice_of_card_can_be_left_to_the_host_for_good(seated):
    _, phone, ben = seated("ZEBRA", "BANANA")
    phone.spell("Q")
    phone.tap(".primary")
    ben.reach(3)
    ben.play(do="ask", player=1, target=0, card="Z")
    phone.press("Always choose for me")
    ben.reach(5)
    phone.reload()
    phone.tap(".menu")
    phone.press("Players")
    phone.wait_for('[role="switch"][aria-checked="false"]')
    ben.play(do="ask", player=1, target=0, card="E")
    ben.reach(7)
    assert ben.update["public"]["racks"][0] == ["ZE???"]


def test_a_code_names_and_chat_stay_text_and_leaving_frees_the_seat(open_table, new_phone, connect):
    host = open_table(code="moon")
    phone = new_phone().open(f"{page_of(host)}#code=sun")
    phone.fill("input", "<i>Ann</i>")
    phone.press("Sit down")
    phone.sees("That is not this table’s code.")
    phone.fill("label:nth-child(2) input", "Moon")
    phone.do(lambda page: page.wait_for_timeout(1100))  # a wrong code costs a second
    phone.press("Sit down")
    phone.sees("<i>Ann</i>", ".seat")
    ben = connect(host).hello("<b>Ben", code="moon")
    ben.send("say", text="<img src=x> {name}")
    phone.press("Unread in the chat: 1")
    phone.sees("<b>Ben <img src=x> {name}", ".chat")
    phone.fill(".say input", "Hello")
    phone.press("Send")
    assert ben.expect("chat", text="Hello")["name"] == "<i>Ann</i>"
    phone.lacks("img:not(.picture), i")
    phone.press("Players")
    phone.press("Leave")
    phone.press("Leave")
    phone.sees("You have left the table")
    assert [seat.name for seat in host.evening.plan.occupants.values()] == ["<b>Ben"]


def test_a_spectator_is_shown_no_keys_and_no_secret(open_table, new_phone):
    host = open_table(record_with("ZEBRA", "BANANA"))
    phone = new_phone().open(page_of(host))
    phone.fill("input", "Ann")
    phone.press("Watch")
    phone.sees("You are watching")
    assert phone.do(lambda page: page.locator(".dock :not(.reactions) > button").all_inner_texts()) == [
        "Sit down"
    ]
    assert phone.cards(".body") == "?" * 11


def test_an_interrupter_may_type_the_whole_word_over_the_cards_that_are_up(seated):
    game, phone, ben = seated("ZEBRA", "BANANA")
    phone.spell("B")
    phone.tap(".primary")
    ben.reach(3)
    ben.play(do="expose", player=1, slot=1)
    phone.wait_for(".up")
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.spell("XANANA")
    phone.sees("“XANANA” does not fit this rack.")
    phone.wait_for('.primary[aria-disabled="true"]')
    phone.spell(["BACKSPACE"] * 6)
    phone.do(lambda page: page.dispatch_event("h1", "keydown", {"key": "b"}))
    phone.do(lambda page: page.dispatch_event("h1", "keydown", {"key": "á"}))
    phone.spell("NANA")
    phone.press("That’s the word!")
    ben.reach(5)
    assert game.public.racks[1] == ("BANANA",)


@pytest.mark.parametrize("cards", [".GARDEN", ".GARDEN.", "GARDEN.."])
def test_blanks_that_were_left_out_are_filled_in_and_shown_before_they_count(seated, cards):
    game, phone, ben = seated("ZEBRA", cards)
    phone.spell("R")
    phone.tap(".primary")
    ben.reach(3)
    ben.play(do="expose", player=1, slot=cards.index("R") + 1)
    phone.wait_for(".up")
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.spell("GARDEN")
    phone.press("That’s the word!")
    phone.sees("The blanks are filled in. Is that your guess?", "header [role=alert]")
    assert (phone.cards(".aimed"), game.public.number) == (cards, 4)
    phone.press("That’s the word!")
    ben.reach(5)
    assert game.public.racks[1] == (cards,)


def test_half_a_guess_is_left_as_it_was_typed(seated):
    game, phone, ben = seated("ZEBRA", "BANANA")
    phone.spell("B")
    phone.tap(".primary")
    ben.reach(3)
    ben.play(do="expose", player=1, slot=1)
    phone.wait_for(".up")
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.spell("BANX")
    phone.press("That’s the word!")
    phone.wait_for("header .bad")
    assert phone.cards(".aimed") == "BANX??"
    phone.spell(["BACKSPACE", *"ANA"])
    phone.press("That’s the word!")
    ben.reach(5)
    assert game.public.racks[1] == ("BANANA",)


@pytest.mark.parametrize("old_browser", [False, True])
def test_only_the_chosen_card_flips_as_the_racks_come_back(seated, old_browser):
    game, phone, ben = seated("ZEBRA", "BANANA")
    if old_browser:
        phone.run("""() => {
            for (const sheet of document.styleSheets) {
                const conditions = Array.from(sheet.cssRules, (rule) => rule.conditionText);
                const at = conditions.indexOf("(content-visibility: hidden)");
                if (at >= 0) sheet.deleteRule(at);
            }
        }""")
    phone.run("""() => {
        window.flips = "";
        addEventListener("animationend", (event) => {
            if (event.animationName === "flip") flips += event.target.textContent;
        });
    }""")
    phone.spell("Q")
    phone.tap(".primary")
    ben.reach(3)
    for card in "ZE":
        ben.reach(game.public.number)
        ben.play(do="ask", player=1, target=0, card=card)
        phone.wait_for(".offer")
        assert phone.do(lambda page: page.get_by_role("listitem").count()) == 0
        phone.tap(".offer")
        ben.until(lambda card=card: card in phone.run("() => flips"))
    assert phone.run("() => flips") == "ZE"


def test_a_rack_that_was_named_flips_as_the_racks_come_back(seated):
    _, phone, _ = seated("ZEBRA", "BANANA")
    phone.press("Buzz")
    phone.wait_for(".cursor")
    phone.spell("BANANA")
    phone.press("That’s the word!")
    phone.wait_for(".racks .up")
    assert phone.run("() => document.querySelectorAll('.racks .up:not([data-dealt])').length") == 6


def test_a_guess_is_fitted_to_its_rack_just_as_in_the_window(open_table, new_phone):
    random, cases = Random(1), []
    for _ in range(2000):
        word = "".join(random.choices("ABC", k=random.randint(3, 7)))
        cards = "." * random.randint(0, 2) + word + "." * random.randint(0, 2)
        face = "".join(random.choice([card, "?"]) for card in cards[:-1]) + "?"
        typed = random.choice([word, cards, cards[::-1]])[: random.randint(0, 12)]
        cases.append((face, typed, random.random() < 0.5))
    script = """async (cases) => {
        const { fillIn, withItsBlanks } = await import("/parts/guess.js");
        return cases.map((given) => [...Object.values(fillIn(...given)), withItsBlanks(...given)]);
    }"""
    assert new_phone().open(page_of(open_table())).run(script, [list(case) for case in cases]) == [
        [fit(face, typed, names_blanks=names_blanks) for fit in (fill_in, has_room)]
        + [with_its_blanks(face, typed)]
        for face, typed, names_blanks in cases
    ]
