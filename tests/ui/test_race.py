from dataclasses import replace

import pytest

from probe_desktop.table.attendance import Visitor
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.race.racer import RacerScreen
from probe_desktop.ui.race.report import ReportModel, ReportScreen
from probe_desktop.ui.race.stage import RaceStage
from tests.race.racing import Classroom
from tests.ui.driver import Key
from tests.ui.tables import sit_down


@pytest.fixture
def tables(launch, tmp_path):
    host, guest = (
        launch(pace=replace(NO_PAUSES, question=20)),
        launch(data_folder=tmp_path / "guest", name="<b>Ben"),
    )
    host.together("With phones")
    sit_down(host, guest)
    host.until(lambda: "<b>Ben" in host.texts())
    host.click("Race")
    return host, guest


def begin(host, guest):
    host.click("Start")
    host.click("Go on")
    guest.until(lambda: guest.on(RacerScreen) and guest.window.page.page.field.isVisible())
    return host.window.page.evening.meet.course.race


def test_people_stay_when_the_lobby_turns_to_a_race_and_back(tables):
    host, guest = tables
    guest.until(lambda: any("Pick letters" in text for text in guest.texts()))
    host.click("+ Computer")
    host.click("Deal teams")
    assert {"<b>Ben", "Tilda"} <= set(host.texts()) and any("Red team" in text for text in host.texts())
    host.open_person("<b>Ben")
    host.answer("Ben")
    guest.until(lambda: "Ben" in guest.texts())
    host.click("Probe")
    guest.until(lambda: "The host will start the game." in guest.texts())


def lobby_of(app, count):
    app.together("With phones")
    app.click("Race")
    evening = app.window.page.evening
    for name in map(str, range(count)):
        evening.arrive(Visitor(name, f"Pupil {name}", id=name))
    return evening


def test_a_full_class_can_be_dealt_into_teams(app):
    evening = lobby_of(app, 60)
    app.click("Deal teams")
    assert list(evening.meet.roster.teams.values()) == [15] * 4


def test_the_right_racer_is_removed_though_another_left_while_the_dialog_was_open(app):
    evening = lobby_of(app, 3)
    app.open_person("Pupil 1")
    evening.depart("0", for_good=True)
    app.click("Remove")
    assert [entrant.name for entrant in evening.meet.roster.entrants] == ["Pupil 2"]


def test_one_enter_too_many_does_not_leave_the_podium(launch):
    app = launch(pace=replace(NO_PAUSES, question=20))
    evening = lobby_of(app, 1)
    app.window.page.races.count.number.setValue(1)
    app.click("Start")
    app.button("Go on").setFocus()
    for _ in range(4):  # to the word, its reveal and the podium, and once more
        app.press(Key.Key_Return)
    assert evening.meet.course.record.over and app.on(RaceStage)


def test_a_large_report_reads_only_the_cells_on_show(app, monkeypatch):
    room = Classroom(*map(str, range(60)), words=["TURTLE"] * 40, count=40).start()
    room.wait(6000)
    (path := app.data_folder.parent / "class.probe").write_bytes(room.meet.course.record.to_bytes())
    read, data = set(), ReportModel.data

    def note(model, index, *role):
        read.add((index.row(), index.column()))
        return data(model, index, *role)

    monkeypatch.setattr(ReportModel, "data", note)
    app.navigator.open_record(path)
    app.window.grab()
    assert app.window.page.model.columnCount() == 40 and 0 < len(read) < 300


def test_a_guest_races_by_keyboard_and_the_race_is_continued_reported_and_deleted(tables):
    host, guest = tables
    race = begin(host, guest)
    word = race.word.letters
    guest.type(word[0].lower())
    guest.press(Key.Key_Return)
    guest.until(lambda: guest.window.page.page.rack.face[0] == word[0])
    guest.type(word[:3].lower())

    host.press(Key.Key_Escape)
    host.click("Home")
    host.click("Continue")
    host.until(lambda: host.on(RaceStage) and host.window.page.evening.meet.present)
    guest.until(lambda: guest.window.page.guest.connected)
    guest.type(word[3:].lower())
    guest.press(Key.Key_Return)
    guest.until(lambda: any("You got it!" in text for text in guest.texts()))
    for _ in range(2):
        host.click("End the race")
    host.until(lambda: host.window.page.page.spotlight.accessibleName() == "<b>Ben wins!")
    host.click("Home")

    host.click("History")
    host.click("Races")
    host.until(lambda: host.sheet.races.current)
    host.click("Report")
    model = host.window.page.model
    assert isinstance(host.window.page, ReportScreen) and model.data(model.index(0, 0)) == "Beat 2"
    host.click("Race the hardest again")
    assert [again.cards for again in host.window.page.evening.meet.next_words] == [word]
    host.click("Back")
    host.click("History")
    host.click("Races")
    host.until(lambda: host.sheet.races.current)
    for _ in range(2):
        host.click("Delete")
    assert not list((host.data_folder / "races").rglob("*.probe*"))


def test_a_spelling_test_is_said_on_the_stage_and_sent_to_nobody(tables, monkeypatch):
    host, guest = tables
    said, context = [], host.navigator.context
    monkeypatch.setattr(context.voice, "speaks", lambda _: True)
    monkeypatch.setattr(context.voice, "say", lambda text, _: said.append(str(text)))
    host.click("Everyday words…")
    for switch in ("Read the game aloud", "Spelling test: the voice says each word"):
        host.click(switch)
    host.click("Done")
    word = begin(host, guest).word.letters
    host.click("Say it again")
    assert said.count(word.lower()) == 2
    assert word not in str(guest.window.page.guest.room)
