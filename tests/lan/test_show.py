"""What a guest's connection gets of the show: reactions, the wait for a stage, and a junior's help."""

from types import SimpleNamespace

import pytest

from probe_desktop.lan.host.advice import adviser
from probe_desktop.lan.protocol.limits import REACTION_PAUSE
from probe_desktop.pictures import picture_file
from probe_desktop.storage.records import Record
from probe_desktop.table.seat import Shown
from tests.support import record_with
from tests.table.sitting import Sitter


def heard_out(speaker, *listeners):
    """Messages keep their order, so whatever was to come before this line of chat has come."""
    speaker.send("say", text="over")
    for listener in listeners:
        listener.expect("chat", text="over")


def test_each_guest_has_one_known_reaction_a_second_under_their_own_face(open_table, connect, monkeypatch):
    host = open_table()
    ann, ben = connect(host).hello("Ann", face="🦊"), connect(host).hello("Ben", face="🦉")
    assert ann.room and ben.room
    now = host.evening.runtime.now()
    for later, guest, emojis in ((0, ann, "x👏😂"), (0, ben, "😮"), (REACTION_PAUSE + 0.01, ann, "😂👏")):
        monkeypatch.setattr(host.evening.runtime, "now", lambda later=later: now + later)
        for emoji in emojis:
            guest.send("react", emoji=emoji, face="🐼")
        heard_out(guest, ann, ben)
    assert [each["emoji"] + each["face"] for each in ben.all("react")] == ["👏🦊", "😮🦉", "😂🦊"]


def test_with_a_stage_a_reaction_goes_there_alone(open_table, connect):
    host, shown = open_table(), []
    host.evening.has_screen = True
    host.reacted.connect(shown.append)
    ann = connect(host).hello("Ann")
    ann.send("react", emoji="👏")
    heard_out(ann, ann)
    assert ([reaction.emoji for reaction in shown], ann.all("react")) == (["👏"], [])


def test_no_message_of_any_kind_tells_a_phone_the_end_before_the_stage(open_table, connect):
    host = open_table(record_with("ZEBRA", "BANANA", activity_deck=False))
    stage = Sitter(host.evening.table)
    ann, ben = (connect(host).hello(name, features=["advice", "sleeps", "end"]) for name in ("Ann", "Ben"))
    ann.until(lambda: ann.all("update") and not ann.update["paused"])
    stage.watching = False
    for guest in (ann, ben):
        guest.send("vote", agree=True)
    ann.until(lambda: host.evening.table.over and ann.room.get("in_suspense"))
    late = connect(host).hello("Gran", watch=True, features=["advice", "sleeps"])
    assert late.room
    heard_out(ann, ann, late)
    for guest in (ann, late):
        assert "BANANA" not in str(guest.heard) and not guest.all("finished") and not guest.room.get("over")
    stage.send(Shown(stage.update.public.number))
    for guest in (ann, late):
        guest.until(lambda guest=guest: "BANANA" in str(guest.all("update")) and guest.room.get("over"))


@pytest.fixture
def junior_and_adult(open_table, connect):
    def sit(*, laid):
        record = record_with("CAT", "GARDEN", activity_deck=False, juniors=(0,))
        host = open_table(record if laid else Record.new(record.header))
        guests = [connect(host).hello(name, features=["advice"]) for name in ("Ann", "Ben")]
        for guest in guests:
            guest.until(lambda guest=guest: guest.all("update") and not guest.update["paused"])
        return guests

    return sit


def test_a_junior_is_shown_pictures_whose_words_can_be_laid(junior_and_adult):
    junior, adult = junior_and_adult(laid=False)
    junior.send("showpictures")
    words, pictures, racks = zip(*junior.expect("pictures")["words"], strict=True)
    assert len(set(words)) == 4 and all(picture_file(picture).is_file() for picture in pictures)
    junior.lay(racks[0])
    junior.until(lambda: junior.update["hands"][0]["racks"] == [racks[0]])
    assert not adult.all("pictures")


def test_a_word_is_padded_only_on_request_and_alike_each_time(junior_and_adult, monkeypatch):
    monkeypatch.setattr(adviser, "secrets", SimpleNamespace(token_hex=lambda: "salt"))
    junior, _ = junior_and_adult(laid=False)

    def padded(cards, **fields):
        junior.send("check", cards=cards, **fields)
        return junior.expect("checked", cards=cards).get("padded")

    word, rack = next(
        (word, rack) for word in ("CAT", "DOG", "HEN", "PIG") if (rack := padded(word, pad=True))
    )
    assert rack != word == rack.strip(".")
    assert (padded(word, pad=True), padded(word), padded(word + ".", pad=True)) == (rack, None, None)


def test_keys_glow_for_a_juniors_question_and_for_nobody_elses(junior_and_adult):
    junior, adult = junior_and_adult(laid=True)
    glowing = junior.expect("glowing")
    assert (glowing["target"], glowing["number"]) == (1, junior.update["public"]["number"])
    assert 1 < len(glowing["cards"]) < 6
    junior.play(do="ask", player=0, target=1, card="Q")
    adult.until(lambda: adult.update["public"]["turn"] == 1)
    adult.play(do="ask", player=1, target=0, card="Q")
    junior.expect("glowing", number=glowing["number"] + 2)
    assert not adult.all("glowing")
