"""Namesakes, phones that are put down, people who leave, and a room with children in it."""

import json

import pytest

pytestmark = pytest.mark.slow


def lock(phone, seen_by):
    seat = phone.room["your_seat"]
    phone.socket.close()
    seen_by.until(lambda: seen_by.room["seats"][seat]["away"])


def end_the_game(*phones):
    for phone in phones:
        phone.send("vote", agree=True)
    for phone in phones:
        phone.until(lambda phone=phone: phone.room["over"])


def score(asker, other):
    """Whoever's turn it is finds an E, in slot 2 or 4."""
    asker, other = (asker, other) if asker.update["public"]["turn"] == asker.player else (other, asker)
    asker.play(do="ask", player=asker.player, target=other.player, card="E")
    other.until(lambda: other.update["hands"][0]["choices"])
    other.play(do="expose", player=other.player, slot=other.update["hands"][0]["choices"][0][1])
    asker.until(lambda: any(asker.update["public"]["scores"]))


def names(phone):
    return [seat["name"] for seat in phone.room["seats"] if seat["name"]]


@pytest.mark.parametrize("is_them", [True, False])
def test_a_namesake_is_asked_and_gets_a_sleepers_seat_only_if_the_lead_confirms(place, is_them):
    place.open(players=4)
    ann, sam = place.seated("Ann", "Sam")
    watcher = place.phone("Sam", watch=True)
    watcher.expect("room")
    lock(sam, ann)
    other = place.phone("Sam")
    other.press("Yes, I am Sam")
    ann.offered("Yes, give it back")
    assert (other.room["your_seat"], names(ann)) == (None, ["Ann", "Sam"])
    ann.press("Yes, give it back" if is_them else "No, someone else")
    other.until(lambda: other.room["your_seat"] is not None)
    assert (other.room["your_seat"], watcher.room["your_seat"]) == (1 if is_them else 2, None)
    assert is_them or place.phone("Sam", like=sam).room["your_seat"] == 1


def test_namesakes_who_return_in_the_other_order_keep_their_totals(place):
    place.open(rounds=2)
    first, second = place.game("Sam", "Sam")
    score(first, second)
    end_the_game(first, second)
    earned = [phone.update["public"]["scores"][phone.player] for phone in (second, first)]
    lock(first, second)
    second.socket.close()
    phones = [place.phone("Sam", like=phone) for phone in (second, first)]
    for phone in phones:
        phone.press("Ready for round 2")
    for phone in phones:
        phone.until(lambda phone=phone: not phone.room["over"])
    assert [phone.room["seats"][phone.room["your_seat"]]["earlier"] for phone in phones] == earned


def test_with_the_host_file_lost_a_namesake_gets_their_own_word(place):
    place.open()
    _, second = place.game("Sam", "Sam")
    place.restart_without_its_host_file()
    second, stranger = place.phone("Sam", like=second), place.phone("Sam")
    second.reach(2)
    stranger.reach(2)
    assert (second.update["hands"][0]["racks"], "ZEBRA" in json.dumps(second.heard + stranger.heard)) == (
        ["TIGER"],
        False,
    )


def test_a_removed_guests_name_wins_nobody_their_word_after_a_restart(place):
    place.open()
    ann, sam = place.game("Ann", "Sam")
    ann.send("remove", name="Sam")
    sam.expect("bye", code="removed")
    place.restart_without_its_host_file()
    (stranger := place.phone("Sam")).reach(2)
    assert (stranger.update["hands"], "Sam" in json.dumps(stranger.expect("began")["header"]["players"])) == (
        [],
        False,
    )


def test_when_time_is_up_a_valid_draft_is_laid_and_any_other_player_is_told(place):
    place.open(timer=1)
    ann, ben = place.seated("Ann", "Ben")
    place.start()
    for phone, cards in ((ann, ".QUILT"), (ben, "QXZZY")):
        phone.reach(0)
        phone.send("check", cards=cards)
    for phone in (ann, ben):
        phone.until(lambda phone=phone: phone.all("story")[-1:] and phone.update["public"]["number"] >= 2)
    ben.until(lambda: "the game picked your word" in json.dumps(ben.all("story")[-1]["bulletin"]))
    assert (ann.update["hands"][0]["racks"], ann.update["picked_for"]) == ([".QUILT"], [])


def test_ending_waits_only_for_people_who_are_there_and_the_lead_can_overrule(place):
    place.open(players=4)
    ann, ben, cleo = place.seated("Ann", "Ben", "Cleo")
    (program := place.phone("Program", features=[], person="")).expect("room")
    place.start()
    for guest, word in zip((ann, ben, cleo, program), ("ZEBRA", "TIGER", "HORSE", "MOUSE"), strict=True):
        guest.lay(word)
    ann.reach(4)
    lock(cleo, ann)
    ann.press("End now and score")
    ann.offered("End it anyway")
    assert ann.all("story")[-1]["bulletin"]["text"] == "Waiting for Ben to agree to end the game."
    ann.press("End it anyway")
    ben.expect("finished")


def test_the_others_have_the_computer_move_for_a_silent_player(place):
    place.open()
    phones = place.game("Ann", "Ben")
    [waiting] = [phone for phone in phones if phone.player != phone.update["public"]["turn"]]
    waiting.press("Let the computer make this move")
    waiting.reach(3)
    assert [
        event["player"] for u in waiting.all("update") for event in u["events"] if event["event"] == "asked"
    ] == [1 - waiting.player]


def test_a_leaver_is_not_awaited_nor_dealt_in_and_may_sit_down_again(place):
    place.open(players=3, rounds=3)
    ann, ben, cleo = place.game("Ann", "Ben", "Cleo")
    cleo.send("leave")
    ann.until(lambda: ann.room["seats"][2]["stand_in"])
    assert not ann.update["paused"]
    end_the_game(ann, ben)
    for phone in (ann, ben):
        phone.press("Ready for round 2")
    assert len(ann.expect("began", game=2)["header"]["players"]) == 2
    cleo = place.phone("Cleo", like=cleo)
    cleo.until(lambda: "You get a seat in the next game." in json.dumps(cleo.all("eveningstory")))


def test_a_latecomer_and_a_watcher_who_sits_down_play_the_next_round_and_a_phone_ends_the_match(place):
    place.open(rounds=3)
    ann, ben = place.game("Ann", "Ben")
    late, watcher = place.phone("Late"), place.phone("Watcher", watch=True)
    watcher.press("Sit down")
    ann.until(lambda: ann.room["latecomers"] == 2)
    end_the_game(ann, ben)
    assert ben.room["starts_in"]  # and nobody says that they are ready
    phones = ann, ben, late, watcher
    for phone, word in zip(phones, ("ZEBRA", "TIGER", "HORSE", "MOUSE"), strict=True):
        phone.expect("began", game=2)
        phone.until(lambda phone=phone: not phone.update["public"]["winners"])
        phone.lay(word)
    ann.reach(4)
    end_the_game(*phones)
    ann.press("End the match")
    late.until(lambda: "champions" in late.room)
    assert len(late.room["match"]["totals"]) == 4


def test_a_phone_that_was_locked_at_the_end_gets_the_results(place, qtbot):
    place.open()
    ann, ben = place.game("Ann", "Ben")
    lock(ben, ann)
    ann.send("vote", agree=True)
    ann.expect("finished")
    ann.send("leave")
    qtbot.wait(1500)
    assert place.phone("Ben", like=ben).expect("story")["results"]


def test_an_offensive_name_is_refused_and_one_that_only_holds_such_a_word_is_not(place):
    place.open(players=3)
    assert place.phone("Fuck").expect("bye")["code"] == "rude_name"
    assert [phone.room["your_seat"] for phone in place.seated("Cassandra", "Dickens")] == [0, 1]


def test_a_removed_guest_takes_their_lines_along_and_stays_out_until_let_back(place):
    place.open(players=4)
    ann, pest = place.seated("Ann", "Pest")
    ann.send("say", text="Hello")
    pest.send("say", text="Boo")
    line = ann.expect("chat", text="Boo")
    ann.press("Remove")
    assert ann.expect("unsay")["ids"] == [line["id"]]
    if hasattr(place, "app"):
        assert [line.text for line in place.app.window.page.chat.rows] == ["Hello"]
    for again in (place.phone("Pest", like=pest), place.phone("Angel", person=f"{pest.device} angel")):
        again.expect("bye", code="removed")
    ann.press("Let the removed come back")
    ann.until(lambda: not ann.room["keeps_out"])
    assert place.phone("Pest", like=pest).room["your_seat"] == 1


def test_the_table_closes_to_newcomers_but_not_its_own_and_chat_turns_off(place):
    place.open(players=4)
    ann, ben = place.seated("Ann", "Ben")
    ben.send("say", text="Rude")
    line = ann.expect("chat")
    ann.press("Keep newcomers out")
    ann.press("Turn chat off")
    assert ann.expect("unsay")["ids"] == [line["id"]]
    ben.until(lambda: ben.room["shut"] and not ben.room["chat"])
    place.phone("Cleo").expect("bye", code="shut")
    lock(ben, ann)
    ben = place.phone("Ben", like=ben)
    assert ben.room["your_seat"] == 1
    ben.send("say", text="Unheard")
    ben.send("hello", protocol=1, name="Ben", token=ben.token)
    ben.expect("refused")
    ann.press("Turn chat on")
    ann.send("say", text="Heard")
    assert ann.expect("chat")["text"] == "Heard"


def test_a_closed_table_keeps_its_latecomer_and_seats_no_false_claimant(place):
    place.open()
    ann, sam = place.game("Ann", "Sam")
    (late := place.phone("Late")).expect("room")
    ann.press("Keep newcomers out")
    late.until(lambda: late.room["shut"])
    late.socket.close()
    place.phone("Late", like=late).expect("room")
    lock(sam, ann)
    (stranger := place.phone("Sam")).press("Yes, I am Sam")
    ann.press("No, someone else")
    stranger.expect("bye", code="shut")


def test_the_draft_of_a_phone_that_was_put_down_is_laid_when_the_computer_steps_in(place):
    place.open()
    ann, ben = place.seated("Ann", "Ben")
    place.start()
    ben.reach(0)
    ben.send("check", cards="QUILT")
    ben.expect("checked")
    lock(ben, ann)
    ann.reach(1)
    (ben := place.phone("Ben", like=ben)).reach(1)
    assert ben.update["hands"][0]["racks"] == ["QUILT"]
